/* The colors of a scene's picture, on a light or a dark ground. */
#pragma once

#include "lab/frame.h"

typedef struct MwScenePalette {
  gboolean dark;
  MwColor ground, grid;
  MwColor wall, solid;
  MwColor card; /* behind speech and names */
  MwColor text, dim;
  MwColor accent;          /* what is being edited */
  MwColor good, wary, bad; /* liking; a noticed signal; alarm and dislike */
  MwColor noise;
} MwScenePalette;

const MwScenePalette *mw_scene_palette_get (gboolean dark);

/* A project's color, made lighter or darker if it would not stand out from the ground. */
MwColor mw_scene_palette_adapt (const MwScenePalette *palette, MwColor color);

/* One of a cycle of tints that are easy to tell apart, and on which text can be read. */
MwColor mw_scene_palette_pick (const MwScenePalette *palette, guint number);

/* From all `a` at 0 to all `b` at 1. */
MwColor mw_color_mix (MwColor a, MwColor b, double amount);
