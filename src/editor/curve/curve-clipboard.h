/* A curve editor's curve, to and from the clipboard as Unreal has it. */
#pragma once

#include "editor/curve/curve-state.h"

/* A formula goes as keys. `widget` says which clipboard. */
void mw_curve_clipboard_copy (GtkWidget *widget, MwCurveState *state);
/* Also takes a Godot resource's text, and a spreadsheet's rows of a time and a value. */
void mw_curve_clipboard_paste (GtkWidget *widget, MwCurveState *state);
