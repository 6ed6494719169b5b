/* Settles who goes first where two bodies cannot pass, as in a door. The one created later backs
 * off until it can stand aside, and so do those behind it. One that cannot back off takes the right
 * of way for itself. */
#pragma once

#include "engine/space/surroundings.h"

#define MW_ORDINARY_RANK 0x80000000u /* plus its number; after all that insist */
/* Seconds stalled, before making way for one that is not itself doing so. */
#define MW_PATIENCE 0.35f

/* Updates the body's rank. If it has to make way, moves it and gives true. */
bool mw_make_way (MwSurroundings *around, float seconds);

/* The same for a body with nowhere to go, which makes way for any that it holds up. */
bool mw_stand_aside (MwSurroundings *around, float seconds);
