/* What the pointer and the keyboard of desktop.h are made of, for input that aims by itself. */
#pragma once

#include "support/desktop.h"

/* How long any wait may take before it fails the test. */
void mw_set_patience (int seconds);

/* Runs xdotool, and settles. The arguments are apart by spaces. */
void mw_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* From the widget's own pixels. Waits until it is laid out. */
graphene_point_t mw_locate_on_screen (GtkWidget *widget, double x, double y);

/* Scrolls until the widget's middle shows. Hold a reference: a list may drop it meanwhile. */
void mw_scroll_into_sight (GtkWidget *widget);
