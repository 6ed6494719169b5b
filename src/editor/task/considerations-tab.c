#include "config.h"

#include "editor/task/considerations-tab.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/curve/curve-source.h"
#include "editor/preview/preview.h"
#include "editor/task/brain-button.h"
#include "editor/task/consideration-card.h"
#include "editor/task/consideration-editor.h"
#include "editor/task/input-choices.h"
#include "editor/task/score-words.h"
#include "editor/tree/outline.h"
#include "editor/wrapping.h"

/* The catalog's code for a shared consideration, apart from those of the inputs. */
#define SHARED_CODE (-1)

struct _MwConsiderationsTab {
  GtkWidget parent_instance;

  AdwBin *cards_slot, *editor_slot, *brain_slot;
  GtkWidget *content, *add_button, *more_button, *score_lines, *sum, *outcome, *empty;
  MwCatalog *catalog;

  MwWorkspace *workspace;
  MwRowId task;
  MwOutline *cards;
  MwConsiderationEditor *editor;
  MwBrainButton *brain_button;
};

G_DEFINE_FINAL_TYPE (MwConsiderationsTab, mw_considerations_tab, GTK_TYPE_WIDGET)

static const MwField *
get_list (void)
{
  return mw_schema_get_field (MW_ROW_TASK, "considerations");
}

/* --- Showing --- */

static void
show_line (GtkWidget *label, const char *text)
{
  gtk_widget_set_visible (label, text != NULL);
  gtk_label_set_text (GTK_LABEL (label), text);
}

static void
follow_preview (MwConsiderationsTab *self)
{
  const MwWhy *why = mw_curve_source_get_why (self->workspace);
  const MwWhyCandidate *candidate = why ? mw_why_find_task (why, self->task) : NULL;
  g_autofree char *sum = mw_score_dup_sum (candidate);
  g_autofree char *outcome = why ? mw_score_dup_outcome (why, candidate) : NULL;

  show_line (self->sum, sum);
  show_line (self->outcome, outcome);
}

static void
follow_selection (MwConsiderationsTab *self)
{
  const MwRow *selected = mw_outline_get_selected (self->cards);

  mw_consideration_editor_set_row (self->editor, mw_row_get_id (selected));
  gtk_widget_set_visible (GTK_WIDGET (self->cards_slot), selected != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->editor_slot), selected != NULL);
  gtk_widget_set_visible (self->empty, selected == NULL);
}

/* --- Adding --- */

static void
fill_catalog (MwConsiderationsTab *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);

  mw_catalog_start_group (self->catalog, _ ("Shared Considerations"));
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_SHARED_CONSIDERATION); i++) {
    const MwRow *shared = mw_document_get_record (document, MW_ROW_SHARED_CONSIDERATION, i);
    mw_catalog_add (self->catalog, mw_row_get_name (shared), NULL, SHARED_CODE,
                    mw_row_get_id (shared));
  }
  mw_input_choices_fill (self->catalog, document);
}

static gboolean
give_input (MwWorkspace *workspace, MwRowId row, int code, MwRowId picked, GError **error)
{
  if (code == SHARED_CODE)
    return mw_document_set (mw_workspace_get_document (workspace), row,
                            mw_schema_get_field (MW_ROW_CONSIDERATION, "shared"),
                            mw_value_row (picked), error);
  return mw_input_choices_apply (workspace, row, code, picked, error);
}

static void
input_picked (MwConsiderationsTab *self, int code, MwRowId picked)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  g_autoptr (GError) error = NULL;

  mw_document_begin_step (document);
  MwRowId row = mw_document_insert (document, self->task, get_list (), MW_AT_END,
                                    mw_row_new (MW_ROW_CONSIDERATION), &error);
  if (!row || !give_input (self->workspace, row, code, picked, &error)) {
    mw_document_cancel_step (document);
    mw_workspace_report (self->workspace, error);
    return;
  }
  mw_document_end_step (document);
  mw_outline_select (self->cards, row);
  gtk_widget_grab_focus (GTK_WIDGET (self->cards));
}

static gboolean
open_catalog (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (MW_CONSIDERATIONS_TAB (widget)->add_button));
  return TRUE;
}

/* --- The type --- */

static void
mw_considerations_tab_dispose (GObject *object)
{
  MwConsiderationsTab *self = MW_CONSIDERATIONS_TAB (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_CONSIDERATIONS_TAB);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_considerations_tab_parent_class)->dispose (object);
}

static void
mw_considerations_tab_class_init (MwConsiderationsTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_considerations_tab_dispose;
  g_type_ensure (MW_TYPE_CATALOG);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Insert, 0, open_catalog, NULL);
  /* An empty list has no card to take the key. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "outline.paste",
                                       NULL);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "considerationstab");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/considerations-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, content);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, add_button);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, more_button);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, score_lines);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, sum);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, outcome);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, empty);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, cards_slot);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, editor_slot);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, brain_slot);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationsTab, catalog);
  gtk_widget_class_bind_template_callback (widget_class, fill_catalog);
  gtk_widget_class_bind_template_callback (widget_class, input_picked);
}

static void
mw_considerations_tab_init (MwConsiderationsTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->score_lines, mw_wrapping_layout_new ());
}

GtkWidget *
mw_considerations_tab_new (MwWorkspace *workspace)
{
  MwConsiderationsTab *self = g_object_new (MW_TYPE_CONSIDERATIONS_TAB, NULL);
  MwOutlineItems items = { mw_consideration_card_new, mw_consideration_card_show };

  self->workspace = g_object_ref (workspace);
  self->cards = MW_OUTLINE (mw_outline_new (workspace, get_list (), items));
  adw_bin_set_child (self->cards_slot, GTK_WIDGET (self->cards));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "outline",
                                  mw_outline_get_actions (self->cards));
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->more_button),
                                  mw_outline_get_menu (self->cards));
  self->editor = MW_CONSIDERATION_EDITOR (mw_consideration_editor_new (workspace));
  adw_bin_set_child (self->editor_slot, GTK_WIDGET (self->editor));
  self->brain_button = mw_brain_button_new (workspace);
  adw_bin_set_child (self->brain_slot, GTK_WIDGET (self->brain_button));

  g_signal_connect_swapped (self->cards, "selection-changed", G_CALLBACK (follow_selection), self);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame",
                           G_CALLBACK (follow_preview), self, G_CONNECT_SWAPPED);
  follow_selection (self);
  return GTK_WIDGET (self);
}

void
mw_considerations_tab_set_row (MwConsiderationsTab *self, MwRowId row)
{
  self->task = row;
  mw_outline_set_owner (self->cards, row);
  mw_brain_button_set_task (self->brain_button, row);
  follow_preview (self);
}

void
mw_considerations_tab_reveal (MwConsiderationsTab *self, MwRowId row, const MwField *field)
{
  const MwRow *revealed = mw_workspace_get_row (self->workspace, row);
  const MwRow *consideration =
    revealed ? mw_row_get_ancestor (revealed, MW_ROW_CONSIDERATION) : NULL;

  if (consideration) {
    mw_outline_select (self->cards, mw_row_get_id (consideration));
    mw_consideration_editor_reveal (self->editor, row, field);
  } else if (field) {
    gtk_widget_grab_focus (self->add_button);
  }
}
