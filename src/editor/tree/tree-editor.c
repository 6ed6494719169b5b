#include "config.h"

#include "editor/tree/tree-editor.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/form/form.h"
#include "editor/tree/node-choices.h"
#include "editor/tree/node-item.h"
#include "editor/tree/outline.h"

struct _MwTreeEditor {
  GtkWidget parent_instance;

  GtkWidget *content, *add_button, *more_button, *empty, *form_side, *kind_help;
  GtkWidget *placement, *inside, *ending_button;
  GtkLabel *empty_help;
  AdwBin *outline_slot, *form_slot;
  MwCatalog *catalog;

  MwWorkspace *workspace;
  MwRowId task;
  const MwField *list; /* of the task */
  MwOutline *outline;
  MwForm *form;
};

G_DEFINE_FINAL_TYPE (MwTreeEditor, mw_tree_editor, GTK_TYPE_WIDGET)

static gboolean
is_ending (MwTreeEditor *self)
{
  return g_str_equal (self->list->key, "on_end");
}

static void
follow_selection (MwTreeEditor *self)
{
  const MwRow *node = mw_outline_get_selected (self->outline);
  int kind = node ? mw_row_get_choice (node, "node") : -1;

  gtk_widget_set_visible (self->empty, node == NULL);
  gtk_widget_set_visible (self->form_side, node != NULL);
  gtk_label_set_text (GTK_LABEL (self->kind_help),
                      kind < 0 ? "" : _ (mw_row_get_field (node, "node")->options[kind].help));
  if (mw_form_get_row (self->form) != mw_row_get_id (node))
    mw_form_set_row (self->form, mw_row_get_id (node));
}

/* --- Adding --- */

static void
fill_catalog (MwTreeEditor *self)
{
  const MwRow *node = mw_outline_get_selected (self->outline);

  gtk_widget_set_visible (self->placement, node && mw_outline_get_nested_list (node));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->inside), TRUE);
  mw_node_choices_fill (self->catalog, is_ending (self));
}

static MwOutlinePlace
choose_place (MwTreeEditor *self)
{
  const MwRow *node = mw_outline_get_selected (self->outline);

  if (!node)
    return (MwOutlinePlace){ self->task, self->list, MW_AT_END };
  if (mw_outline_get_nested_list (node)
      && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->inside)))
    return mw_outline_place_inside (node, MW_AT_END);
  return mw_outline_place_after (node);
}

static void
kind_picked (MwTreeEditor *self, int kind)
{
  const MwRow *task = mw_workspace_get_row (self->workspace, self->task);

  if (!task)
    return;
  mw_outline_insert (self->outline, choose_place (self), mw_node_choices_new_node (task, kind));
  gtk_widget_grab_focus (GTK_WIDGET (self->outline));
}

static gboolean
open_catalog (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (MW_TREE_EDITOR (widget)->add_button));
  return TRUE;
}

/* --- The type --- */

static void
mw_tree_editor_dispose (GObject *object)
{
  MwTreeEditor *self = MW_TREE_EDITOR (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_TREE_EDITOR);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_tree_editor_parent_class)->dispose (object);
}

static void
mw_tree_editor_class_init (MwTreeEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_tree_editor_dispose;
  g_type_ensure (MW_TYPE_CATALOG);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Insert, 0, open_catalog, NULL);
  /* An empty tree has no line to take the key. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "outline.paste",
                                       NULL);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "treeeditor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/tree-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, content);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, more_button);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, empty);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, form_side);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, kind_help);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, placement);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, inside);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, ending_button);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, empty_help);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, outline_slot);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, form_slot);
  gtk_widget_class_bind_template_child (widget_class, MwTreeEditor, catalog);
  gtk_widget_class_bind_template_callback (widget_class, fill_catalog);
  gtk_widget_class_bind_template_callback (widget_class, kind_picked);
}

static void
mw_tree_editor_init (MwTreeEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_catalog_set_extra (self->catalog, self->placement);
}

GtkWidget *
mw_tree_editor_new (MwWorkspace *workspace, const char *list)
{
  MwTreeEditor *self = g_object_new (MW_TYPE_TREE_EDITOR, NULL);

  self->workspace = g_object_ref (workspace);
  self->list = mw_schema_get_field (MW_ROW_TASK, list);
  if (is_ending (self)) {
    gtk_widget_set_visible (self->ending_button, FALSE);
    gtk_label_set_text (
      self->empty_help,
      _ ("These run at once, however the task ends: to stand up again, or to put something back."));
  }
  self->outline = MW_OUTLINE (mw_outline_new (
    workspace, self->list, (MwOutlineItems){ mw_node_item_new, mw_node_item_show }));
  adw_bin_set_child (self->outline_slot, GTK_WIDGET (self->outline));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "outline",
                                  mw_outline_get_actions (self->outline));
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->more_button),
                                  mw_outline_get_menu (self->outline));

  self->form = MW_FORM (mw_form_new (workspace));
  mw_form_set_compact (self->form, TRUE);
  mw_form_leave_out (self->form, "children enabled");
  adw_bin_set_child (self->form_slot, GTK_WIDGET (self->form));

  g_signal_connect_swapped (self->outline, "selection-changed", G_CALLBACK (follow_selection),
                            self);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_selection), self,
                           G_CONNECT_SWAPPED);
  follow_selection (self);
  return GTK_WIDGET (self);
}

void
mw_tree_editor_set_row (MwTreeEditor *self, MwRowId row)
{
  self->task = row;
  mw_outline_set_owner (self->outline, row);
}

void
mw_tree_editor_reveal (MwTreeEditor *self, MwRowId row, const MwField *field)
{
  const MwRow *revealed = mw_workspace_get_row (self->workspace, row);

  if (revealed)
    mw_outline_select (self->outline, mw_row_get_id (mw_row_get_ancestor (revealed, MW_ROW_NODE)));
  if (field && !mw_form_reveal (self->form, row, field))
    gtk_widget_grab_focus (GTK_WIDGET (self->outline));
}
