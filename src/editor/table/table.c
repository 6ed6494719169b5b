#include "config.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/table/table-private.h"

G_DEFINE_FINAL_TYPE_WITH_CODE (MwTable, mw_table, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_COMMANDER, mw_table_init_commander))

static const char *
get_filter (MwTable *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->filter));
}

static void
clear_filter (MwTable *self)
{
  if (*get_filter (self))
    gtk_editable_set_text (GTK_EDITABLE (self->filter), "");
}

static void
show_subtitle (MwTable *self, guint n_listed, guint n_rows)
{
  g_autoptr (GArray) selection = mw_sheet_dup_selection (self->sheet);
  g_autofree char *text = NULL;

  if (selection->len > 1)
    text =
      g_strdup_printf (ngettext ("%u selected", "%u selected", selection->len), selection->len);
  else if (n_listed < n_rows)
    /* Translators: how many rows pass the filter, out of all. */
    text = g_strdup_printf (_ ("%u of %u"), n_listed, n_rows);
  else if (self->compact)
    text = g_strdup (_ (self->list->help));
  else
    text = n_rows > 0 ? g_strdup_printf ("%u", n_rows) : g_strdup ("");
  gtk_label_set_text (self->subtitle, text);
}

static void
show_compact_toolbar (MwTable *self, guint n_rows)
{
  const MwProblem *problem = mw_document_find_problem (self->document, self->owner, self->list);

  if (n_rows == 0 && gtk_widget_is_focus (GTK_WIDGET (self->sheet)))
    gtk_widget_grab_focus (self->new_button);
  gtk_widget_set_visible (GTK_WIDGET (self->body), n_rows > 0);
  gtk_widget_set_visible (self->delete_button, n_rows > 0);
  gtk_widget_set_visible (self->filter, n_rows > MW_SHEET_COMPACT_ROWS || *get_filter (self));

  /* A problem with one of its rows is marked there. */
  if (problem && problem->row != self->owner)
    problem = NULL;
  mw_image_show_problem (self->problem, problem);
  if (problem)
    gtk_label_set_text (self->subtitle, problem->message);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->subtitle), gtk_label_get_text (self->subtitle));
}

static void
refresh (MwTable *self)
{
  const MwRow *owner = mw_document_get_row (self->document, self->owner);
  guint n_rows = owner ? mw_row_count (owner, self->list) : 0;
  guint n_listed = mw_sheet_count_rows (self->sheet);

  show_subtitle (self, n_listed, n_rows);
  gtk_widget_set_visible (self->no_matches, n_listed == 0 && n_rows > 0);
  if (self->compact)
    show_compact_toolbar (self, n_rows);
  gtk_widget_set_visible (self->unsort_button, mw_sheet_is_sorted (self->sheet));
  mw_table_update_actions (self);
  mw_table_update_folders (self);
}

static void
on_selection_changed (MwTable *self)
{
  refresh (self);
  g_signal_emit_by_name (self, "selection-changed");
}

static void
on_filter_changed (MwTable *self)
{
  mw_sheet_set_filter (self->sheet, get_filter (self));
}

static gboolean
mw_table_grab_focus (GtkWidget *widget)
{
  MwTable *self = MW_TABLE (widget);

  return gtk_widget_grab_focus (
    gtk_widget_get_visible (GTK_WIDGET (self->body)) ? GTK_WIDGET (self->sheet) : self->new_button);
}

static void
on_filter_stopped (MwTable *self)
{
  clear_filter (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
on_filter_key (MwTable *self, guint key)
{
  return (key == GDK_KEY_Down || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
         && gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
mw_table_hold_popover (MwTable *self, GtkWidget *anchor, GtkPopover *popover)
{
  graphene_rect_t bounds;

  /* GTK 4.8 closes a reopened popover that needs more room than it last had. */
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = GTK_WIDGET (popover);
  if (gtk_widget_compute_bounds (anchor, GTK_WIDGET (self), &bounds))
    gtk_popover_set_pointing_to (popover, &(GdkRectangle){ bounds.origin.x, bounds.origin.y,
                                                           bounds.size.width, bounds.size.height });
}

void
mw_table_show_popover (MwTable *self, GtkWidget *button, GtkWidget *content)
{
  GtkPopover *popover = g_object_new (GTK_TYPE_POPOVER, "child", content, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (popover), "table-popover");
  gtk_widget_set_parent (GTK_WIDGET (popover), GTK_WIDGET (self));
  mw_table_hold_popover (self, button, popover);
  gtk_popover_popup (popover);
}

static void
mw_table_dispose (GObject *object)
{
  MwTable *self = MW_TABLE (object);

  if (self->sheet)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->sheet), self);
  g_clear_pointer (&self->gauge, mw_gauge_column_free);
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  mw_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_table_parent_class)->dispose (object);
}

static void
mw_table_class_init (MwTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_table_dispose;
  widget_class->focus = mw_widget_focus_children;
  widget_class->grab_focus = mw_table_grab_focus;
  g_signal_new ("columns-changed", MW_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("selection-changed", MW_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "table");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/mindwright/Editor/ui/table.ui");
  gtk_widget_class_bind_template_child (widget_class, MwTable, menu);
  gtk_widget_class_bind_template_child (widget_class, MwTable, toolbar_commands);
  gtk_widget_class_bind_template_child (widget_class, MwTable, title);
  gtk_widget_class_bind_template_child (widget_class, MwTable, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MwTable, problem);
  gtk_widget_class_bind_template_child (widget_class, MwTable, folder_button);
  gtk_widget_class_bind_template_child (widget_class, MwTable, folder_label);
  gtk_widget_class_bind_template_child (widget_class, MwTable, filter);
  gtk_widget_class_bind_template_child (widget_class, MwTable, unsort_button);
  gtk_widget_class_bind_template_child (widget_class, MwTable, uses_button);
  gtk_widget_class_bind_template_child (widget_class, MwTable, duplicate_button);
  gtk_widget_class_bind_template_child (widget_class, MwTable, delete_button);
  gtk_widget_class_bind_template_child (widget_class, MwTable, new_button);
  gtk_widget_class_bind_template_child (widget_class, MwTable, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MwTable, body);
  gtk_widget_class_bind_template_child (widget_class, MwTable, no_matches);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_key);
  mw_table_install_actions (widget_class);
}

static void
mw_table_init (MwTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_table_add_shortcuts (self);
}

static MwTable *
table_new (MwWorkspace *workspace, gboolean compact)
{
  MwTable *self = g_object_new (MW_TYPE_TABLE, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = mw_workspace_get_document (workspace);
  self->compact = compact;
  self->sheet = mw_sheet_new (workspace, compact, self->menu);
  gtk_overlay_set_child (self->body, GTK_WIDGET (self->sheet));
  g_signal_connect_swapped (self->sheet, "updated", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->sheet, "selection-changed", G_CALLBACK (on_selection_changed),
                            self);
  return self;
}

GtkWidget *
mw_table_new (MwWorkspace *workspace)
{
  MwTable *self = table_new (workspace, FALSE);

  gtk_widget_set_vexpand (GTK_WIDGET (self->body), TRUE);
  return GTK_WIDGET (self);
}

GtkWidget *
mw_table_new_compact (MwWorkspace *workspace)
{
  MwTable *self = table_new (workspace, TRUE);

  gtk_widget_add_css_class (GTK_WIDGET (self), "compact");
  gtk_widget_set_visible (self->uses_button, FALSE);
  gtk_widget_set_visible (self->duplicate_button, FALSE);
  gtk_button_set_icon_name (GTK_BUTTON (self->new_button), "list-add-symbolic");
  return GTK_WIDGET (self);
}

static void
name_button (GtkWidget *button, char *owned_name)
{
  g_autofree char *name = owned_name;

  mw_widget_set_label (button, name);
  gtk_widget_set_tooltip_text (button, name);
}

static void
name_controls (MwTable *self)
{
  const char *list = _ (self->list->label);
  g_autofree char *add =
    /* Translators: %s is a kind of row, such as Task. */
    g_strdup_printf (_ ("New %s"), _ (mw_schema_get_type (self->list->kind)->label));

  gtk_label_set_text (self->title, list);
  /* Translators: in these three, %s is the name of a list, such as Tasks. */
  name_button (self->menu_button, g_strdup_printf (_ ("Menu of %s"), list));
  name_button (self->delete_button, g_strdup_printf (_ ("Delete from %s"), list));
  if (self->compact)
    name_button (self->new_button, g_strdup_printf (_ ("Add to %s"), list));
  else
    gtk_widget_set_tooltip_text (self->new_button, add);
}

void
mw_table_set_list (MwTable *self, MwRowId owner, const MwField *list)
{
  if (owner == self->owner && list == self->list)
    return;

  clear_filter (self);
  self->owner = owner;
  self->list = list;
  name_controls (self);
  mw_sheet_set_list (self->sheet, owner, list);
}

void
mw_table_set_records (MwTable *self, MwRowKind kind)
{
  mw_table_set_list (self, mw_row_get_id (mw_document_get_project (self->document)),
                     mw_schema_get_table (kind));
}

MwRowId
mw_table_get_selected (MwTable *self)
{
  return mw_sheet_get_current_row (self->sheet);
}

void
mw_table_select_new_rows (MwTable *self, const MwRowId *rows, guint n_rows)
{
  clear_filter (self);
  mw_sheet_update (self->sheet);
  mw_sheet_select (self->sheet, rows, n_rows);
}

void
mw_table_set_selected (MwTable *self, MwRowId row)
{
  if (row && !mw_sheet_select (self->sheet, &row, 1))
    mw_table_select_new_rows (self, &row, 1);
}

gboolean
mw_table_reveal (MwTable *self, MwRowId row, const MwField *field)
{
  mw_table_set_selected (self, row);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return mw_sheet_go_to_field (self->sheet, field);
}

gboolean
mw_table_shows_field (MwTable *self, const MwField *field)
{
  return mw_sheet_shows_field (self->sheet, field);
}

void
mw_table_set_gauge (MwTable *self, MwGaugeFunc read, gpointer user_data, GDestroyNotify destroy)
{
  g_return_if_fail (self->gauge == NULL);

  self->gauge = mw_gauge_column_new (read, user_data, destroy);
  mw_sheet_append_column (self->sheet, mw_gauge_column_get_column (self->gauge));
}

void
mw_table_refresh_gauge (MwTable *self, const char *title)
{
  if (self->gauge)
    mw_gauge_column_refresh (self->gauge, title);
}

void
mw_table_append_column (MwTable *self, GtkColumnViewColumn *column)
{
  mw_sheet_append_column (self->sheet, column);
  g_object_unref (column);
}
