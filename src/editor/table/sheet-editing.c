/* Changing the sheet's cells and the order of its rows. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "editor/form/offers.h"
#include "editor/form/widgets.h"
#include "editor/table/row-edits.h"
#include "editor/table/sheet-private.h"

/* Fixes the cells that an edit is for. Rows do not share a name, so that goes to one alone. */
static void
aim_edit (MwSheet *self)
{
  self->edited_field = mw_sheet_get_current_field (self);
  g_clear_pointer (&self->edited_rows, g_array_unref);
  self->edited_rows = mw_sheet_dup_selection (self);
  if (self->edited_field->flags & MW_FIELD_NAME) {
    g_array_set_size (self->edited_rows, 0);
    g_array_append_val (self->edited_rows, self->current);
  }
}

static gboolean
set_cells (MwSheet *self, const MwValue *value)
{
  g_autoptr (GError) error = NULL;
  gboolean ok = mw_rows_set (self->document, self->edited_rows, self->edited_field, *value, &error);

  mw_workspace_report (self->workspace, error);
  return ok;
}

void
mw_sheet_stop_typing (MwSheet *self)
{
  if (!self->typing)
    return;

  self->typing = FALSE;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == self->entry)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->entry, FALSE);
}

static gboolean
commit_typing (MwSheet *self)
{
  const MwRow *row = mw_document_get_row (self->document, self->current);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_auto (MwValue) value = mw_value_empty ();
  g_autoptr (GError) error = NULL;

  if (!row || !self->has_typed)
    return TRUE;
  if (mw_cell_parse (row, self->edited_field, text, &value, &error) && set_cells (self, &value))
    return TRUE;

  mw_workspace_report (self->workspace, error);
  gtk_widget_add_css_class (self->entry, "error");
  return FALSE;
}

void
mw_sheet_finish_editing (MwSheet *self)
{
  if (self->typing)
    commit_typing (self);
  mw_sheet_stop_typing (self);
}

/* Text that is refused stays, to be put right. */
static gboolean
accept_typing (MwSheet *self)
{
  if (!commit_typing (self)) {
    gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
    return FALSE;
  }
  mw_sheet_stop_typing (self);
  return TRUE;
}

static void
on_entry_changed (MwSheet *self)
{
  self->has_typed = TRUE;
}

/* Enter gives even untouched text to the other selected rows. */
static void
on_entry_activate (MwSheet *self)
{
  self->has_typed = TRUE;
  accept_typing (self);
}

static gboolean
on_entry_key (MwSheet *self, guint key, guint code, GdkModifierType modifiers)
{
  switch (key) {
  case GDK_KEY_Escape:
    mw_sheet_stop_typing (self);
    return GDK_EVENT_STOP;
  case GDK_KEY_Tab:
  case GDK_KEY_ISO_Left_Tab:
    if (accept_typing (self))
      mw_sheet_tab (self, (modifiers & GDK_SHIFT_MASK) != 0);
    return GDK_EVENT_STOP;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    if (accept_typing (self))
      mw_sheet_go_to (self, (int) mw_sheet_get_position (self) + (key == GDK_KEY_Up ? -1 : 1),
                      self->column, MW_REACH_ONLY);
    return GDK_EVENT_STOP;
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static void
on_entry_leave (MwSheet *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (focus && gtk_widget_is_ancestor (focus, self->entry)) {
    /* It is the whole window that has lost the focus. */
    mw_sheet_finish_editing (self);
  } else if (self->typing) {
    /* The focus is on its way elsewhere, and must not be taken back. */
    commit_typing (self);
    self->typing = FALSE;
    gtk_widget_set_visible (self->entry, FALSE);
  }
}

void
mw_sheet_init_editing (MwSheet *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->entry = g_object_new (GTK_TYPE_ENTRY, "visible", FALSE, "width-chars", 1, NULL);
  gtk_widget_set_parent (self->entry, GTK_WIDGET (self));
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_entry_changed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_entry_activate), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_entry_key), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_entry_leave), self);
  gtk_widget_add_controller (self->entry, keys);
  gtk_widget_add_controller (self->entry, focus);
}

static void
start_typing (MwSheet *self, const MwRow *row, const char *typed)
{
  const MwField *field = self->edited_field;
  g_autofree char *text = typed ? g_strdup (typed) : mw_cell_dup_entry_text (row, field);

  self->typing = TRUE;
  mw_widget_set_label (self->entry, _ (field->label));
  gtk_widget_remove_css_class (self->entry, "error");
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), field->empty ? _ (field->empty) : "");
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  self->has_typed = typed != NULL;
  gtk_widget_set_visible (self->entry, TRUE);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
  gtk_editable_select_region (GTK_EDITABLE (self->entry), typed ? -1 : 0, -1);
}

static void
on_picked (MwSheet *self, const MwValue *value)
{
  set_cells (self, value);
}

/* The form scrolls to show a new row just as its list opens. */
static void
follow_form (GtkWidget *picker)
{
  if (gtk_widget_get_mapped (picker))
    gtk_widget_queue_allocate (gtk_widget_get_parent (picker));
}

static void
start_picking (MwSheet *self, const char *typed)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);

  if (self->picker)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->picker)));
  self->picker =
    mw_picker_new (self->workspace, GTK_WIDGET (self), self->current, self->edited_field);
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_picked), self);
  if (viewport)
    g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                             "value-changed", G_CALLBACK (follow_form), self->picker,
                             G_CONNECT_SWAPPED);
  mw_sheet_place_picker (self);
  mw_picker_open (self->picker, typed);
}

void
mw_sheet_edit (MwSheet *self, const char *typed)
{
  const MwRow *row = mw_document_get_row (self->document, self->current);
  const MwField *field = mw_sheet_get_current_field (self);

  if (!row)
    return;
  if (!mw_row_applies (row, field)) {
    g_autofree char *message =
      g_strdup_printf (_ ("“%s” does not apply to this row"), _ (field->label));

    mw_workspace_say (self->workspace, message);
    return;
  }

  mw_sheet_scroll_to (self, mw_sheet_get_position (self));
  aim_edit (self);
  if (field->type == MW_FIELD_LIST) {
    if (!typed)
      mw_workspace_reveal (self->workspace, self->current, field);
  } else if (field->type == MW_FIELD_BOOLEAN) {
    MwValue opposite = mw_value_boolean (!mw_row_get_boolean (row, field->key));

    if (!typed)
      set_cells (self, &opposite);
  } else if (mw_field_has_offers (row, field)) {
    start_picking (self, typed);
  } else {
    start_typing (self, row, typed);
  }
}

void
mw_sheet_reset_cells (MwSheet *self)
{
  MwValue empty = mw_value_empty ();

  if (!self->current || !mw_field_has_value (mw_sheet_get_current_field (self)))
    return;
  aim_edit (self);
  set_cells (self, &empty);
}

void
mw_sheet_drop_rows (MwSheet *self, guint position)
{
  g_autoptr (GArray) rows = mw_sheet_dup_selection (self);
  g_autoptr (GError) error = NULL;
  guint last = mw_sheet_count_rows (self) - 1;
  const MwRow *neighbor =
    mw_document_get_row (self->document, mw_row_list_get_id (self->rows, MIN (position, last)));

  if (mw_sheet_is_sorted (self)) {
    mw_workspace_say (self->workspace, _ ("Sorted rows cannot be moved. Choose Unsort first."));
    return;
  }
  if (!neighbor)
    return;

  mw_rows_move (self->document, rows, mw_row_get_position (neighbor) + (position > last), &error);
  mw_workspace_report (self->workspace, error);
  mw_sheet_update (self);
  mw_sheet_scroll_to (self, mw_sheet_get_position (self));
}

void
mw_sheet_move_rows (MwSheet *self, int direction)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  if (gtk_bitset_is_empty (selected))
    return;
  if (direction < 0)
    mw_sheet_drop_rows (self, MAX (gtk_bitset_get_minimum (selected), 1) - 1);
  else
    mw_sheet_drop_rows (self, gtk_bitset_get_maximum (selected) + 2);
}
