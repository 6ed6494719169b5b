/* What a table's buttons, menu and shortcuts do. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/starter.h"
#include "editor/form/offers.h"
#include "editor/table/row-edits.h"
#include "editor/table/table-private.h"

static const MwRow *
get_current_row (MwTable *self)
{
  return mw_document_get_row (self->document, mw_sheet_get_current_row (self->sheet));
}

/* Opens the first cell of a new row, if that says what the row is. */
static void
start_filling_in (MwTable *self)
{
  const MwField *first = &mw_schema_get_type (self->list->kind)->fields[0];

  gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
  if (mw_sheet_go_to_field (self->sheet, first)
      && ((first->flags & MW_FIELD_NAME) || mw_field_has_offers (get_current_row (self), first)))
    mw_sheet_edit (self->sheet, NULL);
}

static void
add_row (MwTable *self)
{
  g_autoptr (GError) error = NULL;
  MwRow *draft = mw_starter_new_row (mw_document_get_row (self->document, self->owner), self->list);

  if (mw_sheet_get_folder (self->sheet))
    mw_row_set_text (draft, "folder", mw_sheet_get_folder (self->sheet));

  MwRowId row =
    mw_document_insert (self->document, self->owner, self->list, MW_AT_END, draft, &error);

  mw_workspace_report (self->workspace, error);
  if (!row)
    return;
  mw_table_select_new_rows (self, &row, 1);
  start_filling_in (self);
}

static void
duplicate_rows (MwTable *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rows = mw_sheet_dup_selection (self->sheet);
  g_autoptr (GArray) copies = mw_rows_duplicate (self->document, rows, &error);

  mw_workspace_report (self->workspace, error);
  if (!copies)
    return;
  mw_table_select_new_rows (self, (const MwRowId *) copies->data, copies->len);
  gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
}

static void
delete_rows (MwTable *self)
{
  g_autoptr (GArray) rows = mw_sheet_dup_selection (self->sheet);
  g_autofree char *warning = mw_rows_remove (self->document, rows);

  gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
  mw_sheet_update (self->sheet);
  if (warning)
    mw_workspace_offer_undo (self->workspace, warning);
}

static void
switch_rows (MwTable *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rows = mw_sheet_dup_selection (self->sheet);

  mw_rows_set (self->document, rows, mw_schema_get_field (self->list->kind, "enabled"),
               mw_value_boolean (!mw_row_is_enabled (get_current_row (self))), &error);
  mw_workspace_report (self->workspace, error);
}

static void
move_up (MwTable *self)
{
  mw_sheet_move_rows (self->sheet, -1);
}

static void
move_down (MwTable *self)
{
  mw_sheet_move_rows (self->sheet, 1);
}

static void
copy (MwTable *self)
{
  mw_sheet_copy (self->sheet);
}

static void
paste (MwTable *self)
{
  mw_sheet_paste (self->sheet, FALSE);
}

static void
paste_rows (MwTable *self)
{
  mw_sheet_paste (self->sheet, TRUE);
}

static void
import_rows (MwTable *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.import-list", "(us)", self->owner,
                              self->list->key);
}

static void
export_rows (MwTable *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.export-list", "(us)", self->owner,
                              self->list->key);
}

static void
reset_cells (MwTable *self)
{
  mw_sheet_reset_cells (self->sheet);
}

static void
sort_ascending (MwTable *self)
{
  mw_sheet_sort (self->sheet, GTK_SORT_ASCENDING);
}

static void
sort_descending (MwTable *self)
{
  mw_sheet_sort (self->sheet, GTK_SORT_DESCENDING);
}

static void
unsort (MwTable *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
  mw_sheet_unsort (self->sheet);
}

static void
start_filtering (MwTable *self)
{
  gtk_widget_set_visible (self->filter, TRUE);
  gtk_widget_grab_focus (self->filter);
}

static const MwRow *
get_current_target (MwTable *self)
{
  const MwRow *row = get_current_row (self);
  const MwField *field = mw_sheet_get_current_field (self->sheet);

  if (!row || !mw_field_refers (field) || !mw_row_applies (row, field))
    return NULL;
  return mw_row_get_target (row, field->key);
}

static void
go_to_target (MwTable *self)
{
  mw_workspace_reveal (self->workspace, mw_row_get_id (get_current_target (self)), NULL);
}

static gboolean
has_list (MwTable *self)
{
  return mw_document_get_row (self->document, self->owner) != NULL;
}

static gboolean
has_row (MwTable *self)
{
  return get_current_row (self) != NULL;
}

static gboolean
has_enabled_row (MwTable *self)
{
  return has_row (self) && mw_row_is_enabled (get_current_row (self));
}

static gboolean
has_disabled_row (MwTable *self)
{
  return has_row (self) && !mw_row_is_enabled (get_current_row (self));
}

static gboolean
has_target (MwTable *self)
{
  return get_current_target (self) != NULL;
}

typedef struct Action {
  const char *name;
  const char *keys; /* may be NULL */
  void (*run) (MwTable *self);
  gboolean (*is_possible) (MwTable *self);
} Action;

static const Action actions[] = {
  { "table.new", "Insert|<Control>Return", add_row, has_list },
  { "table.duplicate", "<Control>d", duplicate_rows, has_row },
  { "table.delete", "Delete|KP_Delete", delete_rows, has_row },
  { "table.enable", "<Control>slash", switch_rows, has_disabled_row },
  { "table.disable", "<Control>slash", switch_rows, has_enabled_row },
  { "table.move-up", "<Alt>Up", move_up, has_row },
  { "table.move-down", "<Alt>Down", move_down, has_row },
  { "table.copy", "<Control>c", copy, has_row },
  { "table.paste", "<Control>v", paste, has_list },
  { "table.paste-rows", "<Control><Shift>v", paste_rows, has_list },
  { "table.import", NULL, import_rows, has_list },
  { "table.export", NULL, export_rows, has_list },
  { "table.reset", "BackSpace", reset_cells, has_row },
  { "table.find-uses", "<Control>u", mw_table_find_uses, has_row },
  { "table.go-to", "<Control>j", go_to_target, has_target },
  { "table.filter", "<Control>f", start_filtering, has_list },
  { "table.folders", "<Control><Shift>f", mw_table_choose_folder, mw_table_has_folders },
  { "table.move-to-folder", "<Control>m", mw_table_move_to_folder, mw_table_is_at_record },
  { "table.rename-folder", NULL, mw_table_rename_folder, mw_table_is_in_folder },
  { "table.columns", NULL, mw_table_choose_columns, has_list },
  { "table.sort-ascending", NULL, sort_ascending, has_row },
  { "table.sort-descending", NULL, sort_descending, has_row },
  { "table.unsort", NULL, unsort, has_list },
};

static gboolean
run_action (MwTable *self, const Action *action)
{
  mw_sheet_finish_editing (self->sheet);
  if (!action->is_possible (self))
    return FALSE;
  action->run (self);
  return TRUE;
}

static void
on_activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (name, actions[i].name))
      run_action (MW_TABLE (widget), &actions[i]);
}

void
mw_table_install_actions (GtkWidgetClass *klass)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (klass, actions[i].name, NULL, on_activate);
}

/* Keys that an entry or a popover lets through are not meant for the rows. */
static gboolean
on_shortcut (GtkWidget *widget, GVariant *arguments, gpointer action)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (!focus || GTK_IS_EDITABLE (focus) || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER))
    return FALSE;
  return run_action (MW_TABLE (widget), action);
}

void
mw_table_add_shortcuts (MwTable *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].keys)
      gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                          gtk_callback_action_new (on_shortcut, (gpointer) &actions[i], NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
mw_table_update_actions (MwTable *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name,
                                   actions[i].is_possible (self));
}

/* A form can have many small tables, so those speak up only while they have the focus. */
static const char *
list_commands (MwCommander *commander, GMenu *menu)
{
  MwTable *self = MW_TABLE (commander);

  if (!self->list || (self->compact && !gtk_widget_get_focus_child (GTK_WIDGET (self))))
    return NULL;
  g_menu_append_section (menu, NULL, self->menu);
  g_menu_append_section (menu, NULL, self->toolbar_commands);
  return _ (self->list->label);
}

static gboolean
can_do (MwCommander *commander, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (name, strchr (actions[i].name, '.') + 1))
      return actions[i].is_possible (MW_TABLE (commander));
  return FALSE;
}

void
mw_table_init_commander (MwCommanderInterface *interface)
{
  interface->list = list_commands;
  interface->can = can_do;
}
