#include "config.h"

#include "editor/preview/mind-pane.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "document/wording.h"
#include "editor/canvas/group-form.h"
#include "editor/form/form.h"
#include "editor/preview/log-view.h"
#include "editor/preview/preview.h"
#include "editor/preview/row-chooser.h"
#include "editor/preview/status-view.h"
#include "editor/preview/why-view.h"
#include "editor/runes/rules-view.h"

struct _MwMindPane {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;

  GtkWidget *box, *properties, *owner_button;
  GtkStack *tabs;
  GtkStackPage *status_page, *rules_page;
  AdwBin *status_slot, *rules_slot;
  MwRowChooser *agent_chooser;
  AdwBin *why_slot, *form_slot, *group_slot, *log_slot;
  GtkLabel *title, *owner_label;
};

G_DEFINE_FINAL_TYPE (MwMindPane, mw_mind_pane, GTK_TYPE_WIDGET)

static void
offer_agents (MwMindPane *self)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (MwRowName));

  for (guint i = 0; frame && i < frame->n_agents; i++)
    g_array_append_vals (names, &(MwRowName){ frame->agents[i].source, frame->agents[i].name }, 1);
  mw_row_chooser_offer (self->agent_chooser, names);
  mw_row_chooser_set_row (self->agent_chooser, mw_preview_get_agent (self->preview));
  gtk_widget_set_visible (GTK_WIDGET (self->agent_chooser), names->len > 0);
  if (!frame)
    return;
  gtk_stack_page_set_visible (self->status_page, mw_frame_has_society (frame));
  gtk_stack_page_set_visible (
    self->rules_page,
    frame->n_boards > 0
      || mw_document_get_n_records (mw_workspace_get_document (self->workspace), MW_ROW_EFFECT)
           > 0);
}

/* Why has nothing to say about an object or a board, and Rules has. */
static void
follow_selection (MwMindPane *self)
{
  const MwRow *row =
    mw_workspace_get_row (self->workspace, mw_preview_get_selection (self->preview));

  if (row && (mw_row_get_kind (row) == MW_ROW_OBJECT || mw_row_get_kind (row) == MW_ROW_BOARD)
      && gtk_stack_page_get_visible (self->rules_page)
      && gtk_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->why_slot))
    gtk_stack_set_visible_child (self->tabs, GTK_WIDGET (self->rules_slot));
}

static void
agent_chosen (MwMindPane *self, MwRowId agent)
{
  mw_preview_set_agent (self->preview, agent);
}

/* What is selected on the canvas, or else the scene itself. */
static const MwRow *
get_subject (MwMindPane *self)
{
  const MwRow *selection =
    mw_workspace_get_row (self->workspace, mw_preview_get_selection (self->preview));

  return selection ? selection
                   : mw_workspace_get_row (self->workspace, mw_preview_get_scene (self->preview));
}

static void
show_group (MwMindPane *self, guint count)
{
  g_autofree char *title = g_strdup_printf (ngettext ("%u Selected", "%u Selected", count), count);

  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (self->owner_button, FALSE);
  mw_group_form_update (MW_GROUP_FORM (adw_bin_get_child (self->group_slot)));
}

static void
show_subject (MwMindPane *self)
{
  MwForm *form = MW_FORM (adw_bin_get_child (self->form_slot));
  const MwRow *subject = get_subject (self);
  gboolean has_owner = subject && mw_row_get_record (subject) != subject;
  g_autofree char *title =
    subject ? mw_row_dup_title (subject) : g_strdup (_ ("Nothing is selected"));
  g_autofree char *owner =
    has_owner ? mw_row_dup_title (mw_row_get_owner (subject)) : g_strdup ("");

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->owner_label, owner);
  gtk_widget_set_visible (self->owner_button, has_owner);
  if (mw_form_get_row (form) != mw_row_get_id (subject))
    mw_form_set_row (form, mw_row_get_id (subject));
}

static void
show_properties (MwMindPane *self)
{
  if (!gtk_widget_get_mapped (self->properties))
    return;

  g_autoptr (GArray) selected = mw_preview_dup_selected (self->preview);

  gtk_widget_set_visible (GTK_WIDGET (self->form_slot), selected->len <= 1);
  gtk_widget_set_visible (GTK_WIDGET (self->group_slot), selected->len > 1);
  if (selected->len > 1)
    show_group (self, selected->len);
  else
    show_subject (self);
}

static void
select_owner (MwMindPane *self)
{
  const MwRow *owner = mw_row_get_owner (get_subject (self));

  mw_preview_set_selection (self->preview,
                            mw_row_get_kind (owner) == MW_ROW_SCENE ? 0 : mw_row_get_id (owner));
}

static void
mw_mind_pane_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_MIND_PANE);
  g_clear_object (&MW_MIND_PANE (object)->workspace);
  G_OBJECT_CLASS (mw_mind_pane_parent_class)->dispose (object);
}

static void
mw_mind_pane_class_init (MwMindPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_mind_pane_dispose;

  g_type_ensure (MW_TYPE_ROW_CHOOSER);
  gtk_widget_class_set_css_name (widget_class, "mindpane");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/mind-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, box);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, agent_chooser);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, why_slot);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, status_slot);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, status_page);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, rules_slot);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, rules_page);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, tabs);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, properties);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, owner_button);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, owner_label);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, title);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, form_slot);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, group_slot);
  gtk_widget_class_bind_template_child (widget_class, MwMindPane, log_slot);
  gtk_widget_class_bind_template_callback (widget_class, agent_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_properties);
  gtk_widget_class_bind_template_callback (widget_class, select_owner);
}

static void
mw_mind_pane_init (MwMindPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_mind_pane_new (MwWorkspace *workspace)
{
  MwMindPane *self = g_object_new (MW_TYPE_MIND_PANE, NULL);
  GtkWidget *form = mw_form_new (workspace);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  mw_form_set_compact (MW_FORM (form), TRUE);
  adw_bin_set_child (self->form_slot, form);
  adw_bin_set_child (self->group_slot, mw_group_form_new (workspace));
  adw_bin_set_child (self->why_slot, mw_why_view_new (workspace));
  adw_bin_set_child (self->log_slot, mw_log_view_new (workspace));
  adw_bin_set_child (self->status_slot, mw_status_view_new (workspace));
  adw_bin_set_child (self->rules_slot, mw_rules_view_new (workspace));

  g_signal_connect_object (self->preview, "frame", G_CALLBACK (offer_agents), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify", G_CALLBACK (show_properties), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::selection", G_CALLBACK (follow_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (show_properties), self,
                           G_CONNECT_SWAPPED);
  offer_agents (self);
  return GTK_WIDGET (self);
}
