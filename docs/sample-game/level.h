/* The game's own level: tiles a meter wide, with its own paths and line of sight. */
#pragma once

#include <stdbool.h>

enum {
  LEVEL_WIDTH = 22,
  LEVEL_HEIGHT = 9
};

typedef struct Tile {
  int x, y;
} Tile;

/* What is drawn there. Outside the level is wall. */
char level_at (Tile tile);
bool level_is_floor (Tile tile);
bool level_is_dark (Tile tile);
bool level_is_clear (Tile from, Tile to);
/* The first tile of the shortest way. False if there is no way. */
bool level_find_way (Tile from, Tile to, Tile *out_next);
