#include "editor/wrapping.h"

#define LEAST_TEXT_WIDTH 40 /* pixels */

static GtkSizeRequestMode
get_text_request_mode (GtkWidget *holder)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_text (GtkWidget *holder, GtkOrientation orientation, int for_size, int *minimum,
              int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = LEAST_TEXT_WIDTH;
  else
    gtk_widget_measure (gtk_widget_get_first_child (holder), orientation,
                        for_size > LEAST_TEXT_WIDTH ? for_size : G_MAXSHORT, minimum, natural, NULL,
                        NULL);
}

static void
allocate_text (GtkWidget *holder, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (holder), width, height, -1, NULL);
}

GtkLayoutManager *
mw_wrapping_layout_new (void)
{
  return gtk_custom_layout_new (get_text_request_mode, measure_text, allocate_text);
}
