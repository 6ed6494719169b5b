#include "config.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/table/sheet-private.h"

#define LEAST_ENTRY_WIDTH 90

G_DEFINE_FINAL_TYPE (MwSheet, mw_sheet, GTK_TYPE_WIDGET)

/* What lies over the current cell has to move with it. */
static void
follow_cells (MwSheet *self)
{
  if (self->typing || (self->picker && gtk_widget_get_visible (GTK_WIDGET (self->picker))))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
mw_sheet_present_cell (MwSheet *self, MwTableCell *cell)
{
  mw_table_cell_refresh (cell, mw_table_cell_get_field (cell) == self->fields->pdata[0]);
  mw_sheet_mark_cell (self, cell);
  follow_cells (self);
}

static void
present_cells (MwSheet *self)
{
  GHashTableIter iter;
  gpointer cell;

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &cell, NULL))
    mw_sheet_present_cell (self, cell);
}

static void
fit_height_to_rows (MwSheet *self)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (self->scroller);
  gboolean fits = mw_sheet_count_rows (self) <= MW_SHEET_COMPACT_ROWS;

  /* Half a row shows that there is more. */
  gtk_scrolled_window_set_min_content_height (
    scroller,
    fits ? -1 : (MW_SHEET_COMPACT_ROWS + 1) * MW_SHEET_ROW_HEIGHT + MW_SHEET_ROW_HEIGHT / 2);
  gtk_scrolled_window_set_policy (scroller, GTK_POLICY_AUTOMATIC,
                                  fits ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
  mw_scroller_set_takes_wheel (scroller, !fits);
}

static void
update_keeping (MwSheet *self, MwRowId keep)
{
  if (!self->list)
    return;

  guint old_position = mw_sheet_get_position (self);
  MwRowQuery query = { .owner = mw_document_get_row (self->document, self->owner),
                       .list = self->list,
                       .filter = self->filter,
                       .folder = self->folder,
                       .fields = self->fields,
                       .keep = keep,
                       .sorter = gtk_column_view_get_sorter (self->view) };

  mw_row_list_update (self->rows, &query);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    present_cells (self);
  if (self->compact)
    fit_height_to_rows (self);

  mw_sheet_mend_selection (self, old_position);
  /* An edit can sort the current row far away. */
  if (mw_sheet_is_sorted (self) && mw_sheet_get_position (self) != old_position)
    mw_sheet_scroll_to (self, mw_sheet_get_position (self));
  g_signal_emit_by_name (self, "updated");
}

void
mw_sheet_update (MwSheet *self)
{
  mw_sheet_add_used_columns (self);
  /* The row being worked on does not vanish because an edit made it fail the filter. */
  update_keeping (self, self->current);
}

static void
on_sort_changed (MwSheet *self)
{
  mw_sheet_finish_editing (self);
  mw_sheet_update (self);
  mw_sheet_scroll_to (self, 0);
}

void
mw_sheet_set_list (MwSheet *self, MwRowId owner, const MwField *list)
{
  if (owner == self->owner && list == self->list)
    return;

  mw_sheet_finish_editing (self);
  if (list != self->list) {
    /* The old rows go first: they lack the new columns' fields. */
    self->owner = 0;
    g_clear_pointer (&self->folder, g_free);
    mw_sheet_update (self);
    self->list = list;
    mw_sheet_build_columns (self);
    mw_widget_set_label (GTK_WIDGET (self), _ (list->label));
  }
  self->owner = owner;
  self->current = 0;
  mw_sheet_update (self);
  if (!self->current)
    g_signal_emit_by_name (self, "selection-changed");
}

guint
mw_sheet_count_rows (MwSheet *self)
{
  return mw_row_list_get_length (self->rows);
}

void
mw_sheet_set_filter (MwSheet *self, const char *filter)
{
  g_free (self->filter);
  self->filter = g_strdup (filter);
  update_keeping (self, 0);
  mw_sheet_scroll_to (self, mw_sheet_get_position (self));
}

const char *
mw_sheet_get_folder (MwSheet *self)
{
  return self->folder;
}

void
mw_sheet_set_folder (MwSheet *self, const char *folder)
{
  g_autofree char *old = g_steal_pointer (&self->folder); /* which `folder` may be */

  self->folder = g_strdup (folder);
  update_keeping (self, 0);
  mw_sheet_scroll_to (self, mw_sheet_get_position (self));
}

gboolean
mw_sheet_is_sorted (MwSheet *self)
{
  return gtk_sorter_get_order (gtk_column_view_get_sorter (self->view)) != GTK_SORTER_ORDER_NONE;
}

void
mw_sheet_sort (MwSheet *self, GtkSortType direction)
{
  if (self->column < self->columns->len)
    gtk_column_view_sort_by_column (self->view, self->columns->pdata[self->column], direction);
}

void
mw_sheet_unsort (MwSheet *self)
{
  gtk_column_view_sort_by_column (self->view, NULL, GTK_SORT_ASCENDING);
}

gboolean
mw_sheet_locate_current (MwSheet *self, GdkRectangle *out_area)
{
  GHashTableIter iter;
  gpointer cell;
  graphene_rect_t bounds;

  g_hash_table_iter_init (&iter, self->cells);
  while (self->current && g_hash_table_iter_next (&iter, &cell, NULL)) {
    if (mw_table_cell_get_row (cell) != self->current
        || mw_table_cell_get_field (cell) != mw_sheet_get_current_field (self))
      continue;
    if (gtk_widget_get_width (cell) == 0
        || !gtk_widget_compute_bounds (cell, GTK_WIDGET (self), &bounds))
      return FALSE;
    *out_area =
      (GdkRectangle){ bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height };
    return TRUE;
  }
  return FALSE;
}

static void
mw_sheet_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (MW_SHEET (widget)->scroller, orientation, -1, minimum, natural, NULL, NULL);
}

static void
place_entry (MwSheet *self, int sheet_width)
{
  GdkRectangle area = { .y = -2 * MW_SHEET_ROW_HEIGHT };
  GtkRequisition least;

  mw_sheet_locate_current (self, &area);
  gtk_widget_get_preferred_size (self->entry, &least, NULL);
  area.width = MAX (area.width, MAX (least.width, LEAST_ENTRY_WIDTH));
  area.height = MAX (area.height, least.height);
  area.x = MAX (0, MIN (area.x, sheet_width - area.width));
  gtk_widget_size_allocate (self->entry, &area, -1);
}

void
mw_sheet_place_picker (MwSheet *self)
{
  GdkRectangle area = { .width = 1, .height = 1 };

  if (mw_sheet_locate_current (self, &area))
    area.y = MAX (0, MIN (area.y, gtk_widget_get_height (GTK_WIDGET (self)) - area.height));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->picker), &area);
}

static void
mw_sheet_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwSheet *self = MW_SHEET (widget);

  gtk_widget_allocate (self->scroller, width, height, -1, NULL);
  if (gtk_widget_get_visible (self->entry))
    place_entry (self, width);
  if (self->picker) {
    /* It may have opened on a new row, whose cell had no place yet. */
    mw_sheet_place_picker (self);
    gtk_popover_present (GTK_POPOVER (self->picker));
  }
  if (self->menu)
    gtk_popover_present (GTK_POPOVER (self->menu));
}

/* The sheet is one stop for the focus, whatever it holds. */
static gboolean
mw_sheet_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (GTK_IS_POPOVER (child))
    return gtk_widget_child_focus (child, direction);
  return !child && !gtk_widget_is_focus (widget) && gtk_widget_grab_focus (widget);
}

/* The cells of a hidden sheet are not kept up to date. */
static void
mw_sheet_map (GtkWidget *widget)
{
  present_cells (MW_SHEET (widget));
  GTK_WIDGET_CLASS (mw_sheet_parent_class)->map (widget);
}

static void
mw_sheet_unmap (GtkWidget *widget)
{
  mw_sheet_finish_editing (MW_SHEET (widget));
  GTK_WIDGET_CLASS (mw_sheet_parent_class)->unmap (widget);
}

static void
mw_sheet_dispose (GObject *object)
{
  MwSheet *self = MW_SHEET (object);

  if (self->workspace) {
    g_signal_handlers_disconnect_by_data (self->workspace, self);
    g_signal_handlers_disconnect_by_data (gtk_column_view_get_sorter (self->view), self);
    gtk_column_view_set_model (self->view, NULL);
  }
  self->list = NULL;
  self->typing = FALSE;
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  if (self->picker)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->picker)));
  g_clear_pointer (&self->entry, gtk_widget_unparent);
  g_clear_pointer (&self->scroller, gtk_widget_unparent);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_sheet_parent_class)->dispose (object);
}

static void
mw_sheet_finalize (GObject *object)
{
  MwSheet *self = MW_SHEET (object);

  g_clear_pointer (&self->edited_rows, g_array_unref);
  g_clear_object (&self->menu_model);
  g_object_unref (self->selection);
  g_ptr_array_unref (self->fields);
  g_ptr_array_unref (self->columns);
  g_hash_table_unref (self->cells);
  g_free (self->folder);
  g_free (self->filter);
  G_OBJECT_CLASS (mw_sheet_parent_class)->finalize (object);
}

static void
mw_sheet_class_init (MwSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_sheet_dispose;
  G_OBJECT_CLASS (klass)->finalize = mw_sheet_finalize;
  widget_class->measure = mw_sheet_measure;
  widget_class->size_allocate = mw_sheet_size_allocate;
  widget_class->focus = mw_sheet_focus;
  widget_class->map = mw_sheet_map;
  widget_class->unmap = mw_sheet_unmap;
  gtk_widget_class_set_css_name (widget_class, "sheet");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  g_signal_new ("selection-changed", MW_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("updated", MW_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mw_sheet_init (MwSheet *self)
{
  self->filter = g_strdup ("");
  self->fields = g_ptr_array_new ();
  self->columns = g_ptr_array_new ();
  self->cells = g_hash_table_new (NULL, NULL);
  self->rows = mw_row_list_new ();
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->rows)));

  self->view =
    g_object_new (GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE, "show-row-separators", TRUE, NULL);
  self->port = mw_row_port_new (self->view, GTK_MULTI_SELECTION (self->selection));
  self->list_view = mw_row_port_get_list_view (self->port);
  self->scroller =
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->port, "can-focus", FALSE, NULL);
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  GtkScrollable *view = GTK_SCROLLABLE (self->view);
  g_signal_connect_object (gtk_scrollable_get_hadjustment (view), "value-changed",
                           G_CALLBACK (follow_cells), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (view), "value-changed",
                           G_CALLBACK (follow_cells), self, G_CONNECT_SWAPPED);
  mw_sheet_init_editing (self);
  mw_sheet_init_input (self);
}

MwSheet *
mw_sheet_new (MwWorkspace *workspace, gboolean compact, GMenuModel *menu)
{
  MwSheet *self = g_object_new (MW_TYPE_SHEET, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = mw_workspace_get_document (workspace);
  self->compact = compact;
  self->menu_model = g_object_ref (menu);
  g_signal_connect_swapped (workspace, "refresh", G_CALLBACK (mw_sheet_update), self);
  g_signal_connect_swapped (gtk_column_view_get_sorter (self->view), "changed",
                            G_CALLBACK (on_sort_changed), self);
  return self;
}
