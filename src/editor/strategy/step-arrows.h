/* The arrows of a strategy, in the slices that lie below and beside each card. They are drawn in
 * the source that `cr` has. */
#pragma once

#include <cairo.h>

#include "document/row.h"

/* Down to the next card, or to a bar if the strategy ends. */
void mw_step_arrows_draw_success (cairo_t *cr, const MwRow *step, double width, double height);
/* Those that leave, reach and pass this card, whose edge is at x = 0. */
void mw_step_arrows_draw_failures (cairo_t *cr, const MwRow *step, double height);
