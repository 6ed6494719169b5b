/* Speeds up pictures that are painted more often than they change.
 *
 * GTK records what a widget draws with Cairo, and its software renderer plays that again whenever
 * anything near it changes. Between these two calls, drawing goes to an image instead. With any
 * other renderer they do nothing. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives the context to draw the whole widget with, in place of `cr`. */
cairo_t *mw_raster_begin (GtkWidget *widget, cairo_t *cr);
/* Frees `raster`, and puts its picture into `cr`. */
void mw_raster_end (cairo_t *raster, cairo_t *cr);

G_END_DECLS
