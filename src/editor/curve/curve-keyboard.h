/* Selecting and nudging the handles of a curve from the keyboard. */
#pragma once

#include "editor/curve/curve-state.h"

/* Listens on `widget`, which keeps `state` alive. */
void mw_curve_keyboard_attach (GtkWidget *widget, MwCurveState *state);
