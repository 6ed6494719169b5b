#include "config.h"

#include "editor/society/stats-item.h"

#include <glib/gi18n.h>

#include "editor/form/field-editor.h"
#include "editor/form/widgets.h"
#include "editor/society/slider.h"

#define TRUE_CHARS 4
#define SEEMED_CHARS 7

enum {
  NAME_COLUMN,
  TRUE_COLUMN,
  SEEMED_COLUMN,
  SLIDER_COLUMN,
  N_COLUMNS
};

enum {
  MINDSET_LINE,
  TITLES_LINE,
  FIRST_STAT_LINE
};

static const struct {
  const char *value, *seemed;
} keys[] = {
  { "meanness", "seemed_meanness" },
  { "wealth", "seemed_wealth" },
  { "intelligence", "seemed_intelligence" },
  { "beauty", NULL },
  { "courage", NULL },
  { "wickedness", NULL },
  { "anarchy", NULL },
};

typedef struct Entry {
  const MwField *field;
  GtkWidget *editor;
} Entry;

struct _MwStatsItem {
  GtkGrid parent_instance;

  MwWorkspace *workspace;
  Entry entries[1 + 2 * G_N_ELEMENTS (keys)];
  guint n_entries;
  MwSlider *sliders[G_N_ELEMENTS (keys)];
  GtkWidget *problem;
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwStatsItem, mw_stats_item, GTK_TYPE_GRID,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

static const MwField *
get_field (const char *key)
{
  return key ? mw_schema_get_field (MW_ROW_CHARACTER, key) : NULL;
}

static void
show_row (MwFormItem *item, const MwRow *row)
{
  MwStatsItem *self = MW_STATS_ITEM (item);
  MwDocument *document = mw_workspace_get_document (self->workspace);
  const MwProblem *problem = NULL;

  for (guint i = 0; i < self->n_entries; i++) {
    mw_field_editor_set_row (MW_FIELD_EDITOR (self->entries[i].editor), mw_row_get_id (row));
    if (row && !problem)
      problem = mw_document_find_problem (document, mw_row_get_id (row), self->entries[i].field);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    const MwField *field = get_field (keys[i].value);

    mw_slider_show_row (self->sliders[i], row, (int) field->min, (int) field->max);
  }
  gtk_widget_set_visible (self->problem, problem != NULL);
  gtk_label_set_text (GTK_LABEL (self->problem), problem ? problem->message : "");
}

static gboolean
reveal (MwFormItem *item, const MwRow *row, const MwField *field)
{
  MwStatsItem *self = MW_STATS_ITEM (item);

  for (guint i = 0; i < self->n_entries; i++) {
    if (self->entries[i].field == field) {
      gtk_widget_grab_focus (self->entries[i].editor);
      mw_widget_scroll_into_view (self->entries[i].editor);
      return TRUE;
    }
  }
  return FALSE;
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
  iface->reveal = reveal;
}

static void
mw_stats_item_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_stats_item_parent_class)->dispose (object);
  g_clear_object (&MW_STATS_ITEM (object)->workspace);
}

static void
mw_stats_item_class_init (MwStatsItemClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_stats_item_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "statsitem");
}

static void
mw_stats_item_init (MwStatsItem *self)
{
  GtkGrid *grid = GTK_GRID (self);

  self->problem = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "css-classes",
                                (const char *[]){ "caption", "error", NULL }, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "dense");
  gtk_grid_attach (grid, mw_caption_new (C_ ("stat", "True")), TRUE_COLUMN, TITLES_LINE, 1, 1);
  gtk_grid_attach (grid, mw_caption_new (C_ ("stat", "Seems")), SEEMED_COLUMN, TITLES_LINE, 1, 1);
  gtk_grid_attach (grid, self->problem, 0, FIRST_STAT_LINE + G_N_ELEMENTS (keys), N_COLUMNS, 1);
}

static void
add_name (MwStatsItem *self, const MwField *field, int line)
{
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", _ (field->label), "xalign", 0.0,
                                  "tooltip-text", _ (field->help), NULL);

  gtk_grid_attach (GTK_GRID (self), name, NAME_COLUMN, line, 1, 1);
}

static MwFieldEditor *
add_entry (MwStatsItem *self, const MwField *field, int column, int line, int n_columns)
{
  GtkWidget *editor = mw_field_editor_new (self->workspace, field);

  self->entries[self->n_entries++] = (Entry){ field, editor };
  gtk_widget_set_tooltip_text (editor, _ (field->help));
  gtk_grid_attach (GTK_GRID (self), editor, column, line, n_columns, 1);
  return MW_FIELD_EDITOR (editor);
}

static MwSlider *
add_stat (MwStatsItem *self, const MwField *value, const MwField *seemed, int line)
{
  MwSlider *slider = mw_slider_new_level (self->workspace, value, seemed);

  add_name (self, value, line);
  mw_field_editor_set_width_chars (add_entry (self, value, TRUE_COLUMN, line, 1), TRUE_CHARS);
  if (seemed)
    mw_field_editor_set_width_chars (add_entry (self, seemed, SEEMED_COLUMN, line, 1),
                                     SEEMED_CHARS);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (slider), SLIDER_COLUMN, line, 1, 1);
  return slider;
}

MwFormItem *
mw_stats_item_new (MwWorkspace *workspace)
{
  MwStatsItem *self = g_object_new (MW_TYPE_STATS_ITEM, NULL);

  self->workspace = g_object_ref (workspace);
  add_name (self, get_field ("mindset"), MINDSET_LINE);
  add_entry (self, get_field ("mindset"), TRUE_COLUMN, MINDSET_LINE, N_COLUMNS - TRUE_COLUMN);
  for (int i = 0; i < (int) G_N_ELEMENTS (keys); i++)
    self->sliders[i] =
      add_stat (self, get_field (keys[i].value), get_field (keys[i].seemed), FIRST_STAT_LINE + i);
  return MW_FORM_ITEM (self);
}
