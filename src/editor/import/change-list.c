#include "config.h"

#include "editor/import/change-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "drawing/curve-plot.h"

struct _MwChangeList {
  AdwBin parent_instance;

  GtkListView *view;
  GtkSizeGroup *verbs;
  MwImportReport *report;
  MwDocument *outcome;
};

G_DEFINE_FINAL_TYPE (MwChangeList, mw_change_list, ADW_TYPE_BIN)

/* Where each widget is in an item's grid. */
enum {
  VERB_COLUMN,
  TEXT_COLUMN,
  PICTURE_COLUMN
};

static GtkWidget *
new_label (const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "yalign", 0.0F, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item, MwChangeList *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "margin-start", 10,
                                "margin-end", 10, "margin-top", 4, "margin-bottom", 4, NULL);
  GtkWidget *verb = new_label ("heading"), *title = new_label ("heading");
  GtkWidget *detail = new_label ("numeric");

  gtk_size_group_add_widget (self->verbs, verb);
  g_object_set (title, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  g_object_set (detail, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_grid_attach (grid, verb, VERB_COLUMN, 0, 1, 1);
  gtk_grid_attach (grid, title, TEXT_COLUMN, 0, 1, 1);
  gtk_grid_attach (grid, detail, TEXT_COLUMN, 1, 1, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 72, "content-height", 44,
                                 "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                   PICTURE_COLUMN, 0, 1, 2);
  gtk_list_item_set_child (item, GTK_WIDGET (grid));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
draw_curve (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer curve)
{
  mw_curve_draw_thumbnail (
    curve, NAN, adw_style_manager_get_dark (adw_style_manager_get_default ()), cr, width, height);
}

static void
bind_item (GtkListItemFactory *factory, GtkListItem *item, MwChangeList *self)
{
  static const char *const colors[] = {
    [MW_IMPORT_ADDED] = "success", [MW_IMPORT_CHANGED] = "accent", [MW_IMPORT_REMOVED] = "error"
  };
  const MwImportChange *change =
    &g_array_index (self->report->changes, MwImportChange, gtk_list_item_get_position (item));
  const MwRow *row = mw_document_get_row (self->outcome, change->row);
  GtkGrid *grid = GTK_GRID (gtk_list_item_get_child (item));
  GtkWidget *verb = gtk_grid_get_child_at (grid, VERB_COLUMN, 0);
  GtkWidget *detail = gtk_grid_get_child_at (grid, TEXT_COLUMN, 1);
  GtkWidget *picture = gtk_grid_get_child_at (grid, PICTURE_COLUMN, 0);
  gboolean is_curve = row && mw_row_get_kind (row) == MW_ROW_CURVE;
  g_autoptr (GString) fields = g_string_new (change->detail);

  /* A new row's fields would fill the page at one a line. */
  if (change->kind == MW_IMPORT_ADDED)
    g_string_replace (fields, "\n", " · ", 0);

  gtk_label_set_text (GTK_LABEL (verb), mw_import_change_get_verb (change));
  gtk_widget_set_css_classes (verb, (const char *[]){ "heading", colors[change->kind], NULL });
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, TEXT_COLUMN, 0)), change->title);
  gtk_label_set_text (GTK_LABEL (detail), fields->str);
  gtk_widget_set_visible (detail, fields->len > 0);
  gtk_widget_set_visible (picture, is_curve);
  if (is_curve)
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_curve, mw_curve_new (row),
                                    (GDestroyNotify) mw_curve_free);
}

void
mw_change_list_show (MwChangeList *self, MwImportReport *report, MwDocument *outcome)
{
  /* The items only hold places; what they show comes from the report. */
  GtkStringList *items = gtk_string_list_new (NULL);

  for (guint i = 0; i < report->changes->len; i++)
    gtk_string_list_append (items, "");
  gtk_list_view_set_model (self->view, NULL);
  g_clear_pointer (&self->report, mw_import_report_free);
  self->report = report;
  g_set_object (&self->outcome, outcome);

  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (items));
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (model));
}

static void
mw_change_list_finalize (GObject *object)
{
  MwChangeList *self = MW_CHANGE_LIST (object);

  g_clear_pointer (&self->report, mw_import_report_free);
  g_clear_object (&self->outcome);
  g_clear_object (&self->verbs);
  G_OBJECT_CLASS (mw_change_list_parent_class)->finalize (object);
}

static void
mw_change_list_class_init (MwChangeListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_change_list_finalize;
}

static void
mw_change_list_init (MwChangeList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_item), self);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), self);
  self->verbs = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->view = GTK_LIST_VIEW (gtk_list_view_new (NULL, factory));
  gtk_list_view_set_show_separators (self->view, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("What will change"), -1);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->view, NULL));
}
