#include "editor/form/field-grid.h"

#include "editor/form/widgets.h"

#define WIDE_CLASS "wide"
#define PAIRED_CLASS "paired"
#define USUAL_COLUMNS 3

struct _MwFieldGrid {
  GtkWidget parent_instance;
  int column_width; /* the least; all in pixels */
  int column_gap;
  int line_gap;
};

G_DEFINE_FINAL_TYPE (MwFieldGrid, mw_field_grid, GTK_TYPE_WIDGET)

static gboolean
is_wide (GtkWidget *child)
{
  return gtk_widget_has_css_class (child, WIDE_CLASS);
}

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

/* The least width of the widest child, among the wide ones or the others. */
static int
measure_widest (MwFieldGrid *self, gboolean wide)
{
  int widest = 0;

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (GTK_WIDGET (self))); child;
       child = get_next (child)) {
    int least = 0;

    if (is_wide (child) == wide)
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    widest = MAX (widest, least);
  }
  return widest;
}

/* The child after the line that starts with `first`. */
static GtkWidget *
find_line_end (GtkWidget *first, int n_columns)
{
  GtkWidget *child = get_next (first);

  for (int used = 1; !is_wide (first) && child && !is_wide (child); used++) {
    if (used + (gtk_widget_has_css_class (child, PAIRED_CLASS) ? 2 : 1) > n_columns)
      break;
    child = get_next (child);
  }
  return child;
}

/* As many as fit, but a few fields spread out rather than leave columns empty. */
static int
count_columns (MwFieldGrid *self, int width)
{
  int widest = measure_widest (self, FALSE);
  int fitting = (width + self->column_gap) / (MAX (self->column_width, widest) + self->column_gap);
  int wanted = USUAL_COLUMNS;
  int run = 0;

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (GTK_WIDGET (self))); child;
       child = get_next (child)) {
    run = is_wide (child) ? 0 : run + 1;
    wanted = MAX (wanted, run);
  }
  return CLAMP (fitting, 1, wanted);
}

/* Returns the height that it takes. */
static int
lay_out (MwFieldGrid *self, int width, gboolean allocate)
{
  int gap = self->column_gap;
  int n_columns = count_columns (self, width);
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (GTK_WIDGET (self)));
  int y = 0;

  while (first) {
    GtkWidget *end = find_line_end (first, n_columns);
    GtkAllocation place = { .y = y,
                            .width = is_wide (first) ? width : (width + gap) / n_columns - gap };
    int x = 0;

    for (GtkWidget *child = first; child != end; child = get_next (child)) {
      int height;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, &height, NULL, NULL, NULL);
      place.height = MAX (place.height, height);
    }
    for (GtkWidget *child = first; allocate && child != end; child = get_next (child)) {
      place.x = mirrored ? width - x - place.width : x;
      gtk_widget_size_allocate (child, &place, -1);
      x += place.width + gap;
    }
    y += place.height + (end ? self->line_gap : 0);
    first = end;
  }
  return y;
}

static void
mw_field_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  MwFieldGrid *self = MW_FIELD_GRID (widget);
  int least_wide = measure_widest (self, TRUE);
  int least_narrow = measure_widest (self, FALSE);
  int least = MAX (least_wide, least_narrow);
  int comfortable = MAX (least, USUAL_COLUMNS * (self->column_width + self->column_gap));

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = least;
    *natural = comfortable;
  } else if (for_size >= 0) {
    *minimum = *natural = lay_out (self, MAX (for_size, least), FALSE);
  } else {
    /* Without a width, GTK wants the least height that any width would need. */
    *minimum = *natural = lay_out (self, G_MAXSHORT, FALSE);
  }
}

static GtkSizeRequestMode
mw_field_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mw_field_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (MW_FIELD_GRID (widget), width, TRUE);
}

static void
mw_field_grid_dispose (GObject *object)
{
  mw_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mw_field_grid_parent_class)->dispose (object);
}

static void
mw_field_grid_class_init (MwFieldGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_field_grid_dispose;
  widget_class->measure = mw_field_grid_measure;
  widget_class->get_request_mode = mw_field_grid_get_request_mode;
  widget_class->size_allocate = mw_field_grid_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "fieldgrid");
}

static void
mw_field_grid_init (MwFieldGrid *self)
{
}

MwFieldGrid *
mw_field_grid_new (gboolean compact)
{
  MwFieldGrid *self = g_object_new (MW_TYPE_FIELD_GRID, NULL);

  self->column_width = compact ? 100 : 166;
  self->column_gap = compact ? 8 : 14;
  self->line_gap = compact ? 4 : 10;
  return self;
}

void
mw_field_grid_append (MwFieldGrid *self, GtkWidget *child, gboolean wide)
{
  mw_widget_set_css_class (child, WIDE_CLASS, wide);
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
mw_field_grid_keep_with_next (GtkWidget *child)
{
  gtk_widget_add_css_class (child, PAIRED_CLASS);
}
