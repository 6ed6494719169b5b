/* The sheet's selected rows, and the current cell among them. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/wording.h"
#include "editor/form/widgets.h"
#include "editor/table/sheet-private.h"

MwRowId
mw_sheet_get_current_row (MwSheet *self)
{
  return self->current;
}

const MwField *
mw_sheet_get_current_field (MwSheet *self)
{
  return self->column < self->fields->len ? self->fields->pdata[self->column] : NULL;
}

guint
mw_sheet_get_position (MwSheet *self)
{
  return self->current ? mw_row_list_find (self->rows, self->current) : 0;
}

GArray *
mw_sheet_dup_selection (MwSheet *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position)) {
    MwRowId row = mw_row_list_get_id (self->rows, position);

    if (mw_document_get_row (self->document, row))
      g_array_append_val (rows, row);
  }
  return rows;
}

static guint
count_selected (MwSheet *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  return gtk_bitset_get_size (selected);
}

/* The first column stands for the whole row, as a spreadsheet's row header does. */
static gboolean
marks_whole_rows (MwSheet *self)
{
  return self->all_columns || (self->column == 0 && self->anchor_column == 0);
}

void
mw_sheet_get_marked_columns (MwSheet *self, guint *out_first, guint *out_count)
{
  gboolean whole = marks_whole_rows (self);

  *out_first = whole ? 0 : MIN (self->column, self->anchor_column);
  *out_count = whole ? self->fields->len : MAX (self->column, self->anchor_column) - *out_first + 1;
}

void
mw_sheet_mark_cell (MwSheet *self, MwTableCell *cell)
{
  MwRowId row = mw_table_cell_get_row (cell);
  guint column = G_MAXUINT;
  guint first;
  guint count;

  g_ptr_array_find (self->fields, mw_table_cell_get_field (cell), &column);
  mw_sheet_get_marked_columns (self, &first, &count);
  mw_widget_set_css_class (GTK_WIDGET (cell), "current",
                           row == self->current && column == self->column);
  mw_widget_set_css_class (
    GTK_WIDGET (cell), "marked",
    !marks_whole_rows (self) && column >= first && column < first + count
      && gtk_selection_model_is_selected (self->selection, mw_row_list_find (self->rows, row)));
}

/* The sheet has the focus, so it is the sheet that tells a screen reader about the current cell. */
static void
describe_current_cell (MwSheet *self)
{
  const MwRow *row = mw_document_get_row (self->document, self->current);
  const MwField *field = mw_sheet_get_current_field (self);
  g_autofree char *description = NULL;

  if (row) {
    g_autofree char *title = mw_row_dup_title (row);
    g_autofree char *value = mw_cell_dup_display (row, field);

    /* Translators: a cell of a table, as its row, its column and its value. */
    description = g_strdup_printf (_ ("%s, %s: %s"), title, _ (field->label), value);
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description ? description : "", -1);
}

static void
mark_cells (MwSheet *self)
{
  GHashTableIter iter;
  gpointer cell;

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &cell, NULL))
    mw_sheet_mark_cell (self, cell);
  describe_current_cell (self);
}

void
mw_sheet_scroll_to (MwSheet *self, guint position)
{
  if (position < mw_sheet_count_rows (self))
    mw_row_port_scroll_to (self->port, position);
}

/* Scrolls sideways, and scrolls the form that a compact sheet is in. */
static gboolean
bring_current_into_view (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MwSheet *self = MW_SHEET (widget);
  GtkAdjustment *across =
    gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (self->scroller));
  double left = gtk_adjustment_get_value (across);
  GdkRectangle area;

  self->scroll_tick = 0;
  if (mw_sheet_locate_current (self, &area))
    gtk_adjustment_clamp_page (across, self->column == 0 ? 0 : left + area.x,
                               left + area.x + area.width);
  if (self->compact && (gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget)))
    mw_widget_scroll_into_view (widget);
  return G_SOURCE_REMOVE;
}

/* Every change of selection ends here. */
static void
apply_selection (MwSheet *self, GtkBitset *selected, MwRowId current)
{
  g_autoptr (GtkBitset) old = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GtkBitset) everything = gtk_bitset_new_range (0, mw_sheet_count_rows (self));
  gboolean changed = current != self->current || !gtk_bitset_equals (old, selected);

  self->current = current;
  gtk_selection_model_set_selection (self->selection, selected, everything);
  mark_cells (self);
  if (changed)
    g_signal_emit_by_name (self, "selection-changed");
}

static void
show_current (MwSheet *self)
{
  mw_sheet_scroll_to (self, mw_sheet_get_position (self));
  if (!self->scroll_tick)
    self->scroll_tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), bring_current_into_view, NULL, NULL);
}

void
mw_sheet_go_to (MwSheet *self, int wanted_position, int wanted_column, MwReach reach)
{
  int n_rows = mw_sheet_count_rows (self);
  if (n_rows == 0)
    return;

  guint position = CLAMP (wanted_position, 0, n_rows - 1);
  guint anchor = mw_row_list_find (self->rows, self->anchor);
  g_autoptr (GtkBitset) old = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GtkBitset) selected = gtk_bitset_copy (old);
  gboolean was_selected = gtk_bitset_contains (old, position);

  if (reach == MW_REACH_TOGGLE && was_selected && count_selected (self) > 1) {
    gtk_bitset_remove (selected, position);
    position = gtk_bitset_get_minimum (selected);
  } else if (reach == MW_REACH_TOGGLE || (reach == MW_REACH_KEEP && was_selected)) {
    gtk_bitset_add (selected, position);
  } else {
    guint other = reach == MW_REACH_EXTEND && anchor < (guint) n_rows ? anchor : position;

    gtk_bitset_remove_all (selected);
    gtk_bitset_add_range_closed (selected, MIN (other, position), MAX (other, position));
  }

  MwRowId row = mw_row_list_get_id (self->rows, position);
  self->column = CLAMP (wanted_column, 0, (int) self->fields->len - 1);
  self->all_columns = FALSE;
  if (reach != MW_REACH_EXTEND) {
    self->anchor = row;
    self->anchor_column = self->column;
  }
  apply_selection (self, selected, row);
  if (reach != MW_REACH_TOGGLE)
    show_current (self);
}

void
mw_sheet_select_all (MwSheet *self)
{
  g_autoptr (GtkBitset) everything = gtk_bitset_new_range (0, mw_sheet_count_rows (self));

  self->all_columns = TRUE;
  apply_selection (self, everything, self->current);
}

static gboolean
are_in_folder (MwSheet *self, const MwRowId *rows, guint n_rows)
{
  for (guint i = 0; self->folder && i < n_rows; i++) {
    const MwRow *row = mw_document_get_row (self->document, rows[i]);

    if (row && !g_str_equal (mw_row_get_text (row, "folder"), self->folder))
      return FALSE;
  }
  return TRUE;
}

gboolean
mw_sheet_select (MwSheet *self, const MwRowId *rows, guint n_rows)
{
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();

  if (!are_in_folder (self, rows, n_rows))
    mw_sheet_set_folder (self, NULL);

  mw_sheet_finish_editing (self);
  for (guint i = 0; i < n_rows; i++) {
    guint position = mw_row_list_find (self->rows, rows[i]);

    if (position != GTK_INVALID_LIST_POSITION)
      gtk_bitset_add (selected, position);
  }
  if (gtk_bitset_is_empty (selected))
    return FALSE;

  self->anchor = mw_row_list_get_id (self->rows, gtk_bitset_get_minimum (selected));
  self->anchor_column = self->column;
  self->all_columns = FALSE;
  apply_selection (self, selected, self->anchor);
  show_current (self);
  return TRUE;
}

gboolean
mw_sheet_go_to_field (MwSheet *self, const MwField *field)
{
  guint column;

  if (!g_ptr_array_find (self->fields, field, &column))
    return FALSE;
  mw_sheet_go_to (self, mw_sheet_get_position (self), column, MW_REACH_KEEP);
  return TRUE;
}

void
mw_sheet_mend_selection (MwSheet *self, guint old_position)
{
  guint n_rows = mw_sheet_count_rows (self);
  guint position = mw_row_list_find (self->rows, self->current);
  g_autoptr (GtkBitset) old = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GtkBitset) selected = gtk_bitset_copy (old);

  if (position == GTK_INVALID_LIST_POSITION) {
    /* What is being typed was meant for the row that has gone. */
    mw_sheet_stop_typing (self);
    position =
      gtk_bitset_is_empty (old) ? MIN (old_position, n_rows - 1) : gtk_bitset_get_minimum (old);
    self->anchor = mw_row_list_get_id (self->rows, position);
  }
  if (n_rows > 0)
    gtk_bitset_add (selected, position);
  apply_selection (self, selected, mw_row_list_get_id (self->rows, position));
}
