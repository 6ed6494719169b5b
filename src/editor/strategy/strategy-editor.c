#include "config.h"

#include "editor/strategy/strategy-editor.h"

#include <glib/gi18n.h>

#include "document/reading.h"
#include "document/trial.h"
#include "editor/form/form.h"
#include "editor/preview/preview.h"
#include "editor/strategy/detour.h"
#include "editor/strategy/phrase.h"
#include "editor/strategy/step-card.h"
#include "editor/tree/outline.h"

struct _MwStrategyEditor {
  GtkBox parent_instance;

  GtkStack *pages, *parts;
  GtkWidget *own_page, *details_page;
  GtkLabel *title, *reading;
  MwPhrase *goal, *append;
  GtkToggleButton *details_button;
  GtkMenuButton *more_button;
  AdwBin *outline_slot, *form_slot;

  MwWorkspace *workspace;
  MwRowId strategy;
  MwOutline *outline;
  MwForm *form;
  MwDetour *detour;
  GWeakRef place; /* the widget that had the focus before a detour */
};

G_DEFINE_FINAL_TYPE (MwStrategyEditor, mw_strategy_editor, GTK_TYPE_BOX)

static void
follow_document (MwStrategyEditor *self)
{
  const MwRow *strategy = mw_workspace_get_row (self->workspace, self->strategy);

  gtk_widget_set_visible (GTK_WIDGET (self->pages), strategy != NULL);
  if (!strategy)
    return;

  g_autofree char *reading = mw_strategy_dup_reading (strategy);

  gtk_label_set_text (self->title, mw_row_get_name (strategy));
  gtk_label_set_text (self->reading,
                      mw_row_get_n_children (strategy, "steps") > 0
                        ? reading
                        : _ ("No steps yet. Choose Append Step for the first thing to do or say to "
                             "the objective, who is whoever the goal is about."));
  mw_phrase_show (self->goal, self->workspace, strategy, "goal");
  mw_phrase_show (self->append, self->workspace, strategy, "steps");
}

static void
details_toggled (MwStrategyEditor *self)
{
  gboolean shown = gtk_toggle_button_get_active (self->details_button);

  gtk_stack_set_visible_child (self->parts,
                               shown ? self->details_page : GTK_WIDGET (self->outline_slot));
}

static void
come_back (MwStrategyEditor *self)
{
  g_autoptr (GtkWidget) place = g_weak_ref_get (&self->place);

  gtk_stack_set_visible_child (self->pages, self->own_page);
  if (place)
    gtk_widget_grab_focus (place);
}

static void
select_step (MwStrategyEditor *self, MwRowId step)
{
  gtk_toggle_button_set_active (self->details_button, FALSE);
  mw_outline_select (self->outline, step);
  gtk_widget_grab_focus (GTK_WIDGET (self->outline));
}

/* --- Commands --- */

static void
show_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwStrategyEditor *self = MW_STRATEGY_EDITOR (widget);
  const MwRow *row = mw_workspace_get_row (self->workspace, g_variant_get_uint32 (parameter));

  if (mw_row_get_kind (row) == MW_ROW_STEP) {
    select_step (self, mw_row_get_id (row));
    return;
  }
  g_weak_ref_set (&self->place, gtk_root_get_focus (gtk_widget_get_root (widget)));
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->detour));
  mw_detour_open (self->detour, row);
}

static void
try_it (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwStrategyEditor *self = MW_STRATEGY_EDITOR (widget);
  MwPreview *preview = mw_workspace_get_preview (self->workspace);
  g_autoptr (GError) error = NULL;
  MwTrial trial;

  if (!mw_trial_prepare (mw_workspace_get_document (self->workspace), self->strategy, &trial,
                         &error)) {
    mw_workspace_report (self->workspace, error);
    return;
  }
  mw_preview_set_scene (preview, trial.scene);
  mw_preview_set_agent (preview, trial.doer);
  mw_preview_restart (preview);
  mw_preview_set_playing (preview, TRUE);
  if (trial.needs_past)
    mw_workspace_say (
      self->workspace,
      _ ("This strategy waits for an earlier deed, which the trial does not stage"));
}

static gboolean
open_append_menu (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GtkWidget *append = GTK_WIDGET (MW_STRATEGY_EDITOR (widget)->append);

  return gtk_widget_get_mapped (append) && gtk_widget_activate (append);
}

/* --- The type --- */

static void
mw_strategy_editor_finalize (GObject *object)
{
  g_weak_ref_clear (&MW_STRATEGY_EDITOR (object)->place);
  g_clear_object (&MW_STRATEGY_EDITOR (object)->workspace);
  G_OBJECT_CLASS (mw_strategy_editor_parent_class)->finalize (object);
}

static void
mw_strategy_editor_class_init (MwStrategyEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_strategy_editor_finalize;
  g_type_ensure (MW_TYPE_PHRASE);
  gtk_widget_class_install_action (widget_class, "strategy.show", "u", show_row);
  gtk_widget_class_install_action (widget_class, "strategy.try", NULL, try_it);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Insert, 0, open_append_menu, NULL);
  gtk_widget_class_set_css_name (widget_class, "strategyeditor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/strategy-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, pages);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, own_page);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, title);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, goal);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, append);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, more_button);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, details_button);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, parts);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, outline_slot);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, details_page);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, form_slot);
  gtk_widget_class_bind_template_child (widget_class, MwStrategyEditor, reading);
  gtk_widget_class_bind_template_callback (widget_class, details_toggled);
}

static void
mw_strategy_editor_init (MwStrategyEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_weak_ref_init (&self->place, NULL);
}

GtkWidget *
mw_strategy_editor_new (MwWorkspace *workspace)
{
  MwStrategyEditor *self = g_object_new (MW_TYPE_STRATEGY_EDITOR, NULL);

  self->workspace = g_object_ref (workspace);
  self->outline =
    MW_OUTLINE (mw_outline_new (workspace, mw_schema_get_field (MW_ROW_STRATEGY, "steps"),
                                (MwOutlineItems){ mw_step_card_new, mw_step_card_show }));
  mw_outline_set_footer (self->outline, GTK_WIDGET (self->reading));
  adw_bin_set_child (self->outline_slot, GTK_WIDGET (self->outline));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "outline",
                                  mw_outline_get_actions (self->outline));
  gtk_menu_button_set_menu_model (self->more_button, mw_outline_get_menu (self->outline));

  self->form = MW_FORM (mw_form_new (workspace));
  mw_form_leave_out (self->form, "goal steps");
  adw_bin_set_child (self->form_slot, GTK_WIDGET (self->form));

  self->detour = MW_DETOUR (mw_detour_new (workspace));
  gtk_stack_add_child (self->pages, GTK_WIDGET (self->detour));

  g_signal_connect_swapped (self->detour, "done", G_CALLBACK (come_back), self);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  follow_document (self);
  return GTK_WIDGET (self);
}

void
mw_strategy_editor_set_row (MwStrategyEditor *self, MwRowId row)
{
  self->strategy = row;
  gtk_stack_set_visible_child (self->pages, self->own_page);
  mw_outline_set_owner (self->outline, row);
  mw_form_set_row (self->form, row);
  follow_document (self);
}

void
mw_strategy_editor_reveal (MwStrategyEditor *self, MwRowId row, const MwField *field)
{
  const MwRow *revealed = mw_workspace_get_row (self->workspace, row);
  const MwRow *step = revealed ? mw_row_get_ancestor (revealed, MW_ROW_STEP) : NULL;

  gtk_stack_set_visible_child (self->pages, self->own_page);
  if (step)
    select_step (self, mw_row_get_id (step));
  if (field && !mw_phrase_focus_within (self->own_page, row, field) && !step) {
    gtk_toggle_button_set_active (self->details_button, TRUE);
    mw_form_reveal (self->form, row, field);
  }
}
