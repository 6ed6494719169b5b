/* Go to Anything: a search entry over a list, which floats above the window and blocks nothing.
 *
 * It shows only while it has the focus. Escape or a choice hands that back.
 *
 * Signals:
 *   chosen (const MwDestination *destination)    once it has closed
 */
#pragma once

#include <adwaita.h>

#include "editor/navigate/destinations.h"

G_BEGIN_DECLS

#define MW_TYPE_PALETTE (mw_palette_get_type ())
G_DECLARE_FINAL_TYPE (MwPalette, mw_palette, MW, PALETTE, AdwBin)

/* Takes `destinations`. */
void mw_palette_open (MwPalette *self, MwDestinations *destinations);
/* Does nothing unless it is open. */
void mw_palette_close (MwPalette *self);

G_END_DECLS
