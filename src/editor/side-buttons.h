/* The back and forward buttons of a mouse. */
#pragma once

#include <gtk/gtk.h>

#define MW_BUTTON_BACK 8
#define MW_BUTTON_FORWARD 9

/* Newer GTK ends the grab that a press began only if the release lists one button as held, and on
 * X11 it lists none beyond the third. The next click would go to where the side button was pressed.
 * Does nothing on other kinds of display. */
void mw_side_buttons_end_their_grabs (GdkDisplay *display);
