#include "level.h"

#include <stdlib.h>

/* '#' is wall, and ':' is floor that lies in the dark. */
static const char *const rows[LEVEL_HEIGHT] = {
  "######################", /**/
  "#......#.......::::::#", /**/
  "#......#.......::::::#", /**/
  "#......#...##..::::::#", /**/
  "#......#...##..::::::#", /**/
  "#......#.......::::::#", /**/
  "#..............::::::#", /**/
  "#......#.......::::::#", /**/
  "######################",
};

char
level_at (Tile tile)
{
  if (tile.x < 0 || tile.x >= LEVEL_WIDTH || tile.y < 0 || tile.y >= LEVEL_HEIGHT)
    return '#';
  return rows[tile.y][tile.x];
}

bool
level_is_floor (Tile tile)
{
  return level_at (tile) != '#';
}

bool
level_is_dark (Tile tile)
{
  return level_at (tile) == ':';
}

bool
level_is_clear (Tile from, Tile to)
{
  int dx = to.x - from.x, dy = to.y - from.y, parts = 2 * (abs (dx) + abs (dy));

  for (int i = 1; i < parts; i++) {
    Tile on_the_way = { (from.x * parts + dx * i + parts / 2) / parts,
                        (from.y * parts + dy * i + parts / 2) / parts };

    if (!level_is_floor (on_the_way))
      return false;
  }
  return true;
}

/* Floods outward from the goal until it meets the start. */
bool
level_find_way (Tile from, Tile to, Tile *out_next)
{
  static const Tile sides[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  Tile queue[LEVEL_WIDTH * LEVEL_HEIGHT] = { to };
  bool is_reached[LEVEL_HEIGHT][LEVEL_WIDTH] = { { false } };

  if (!level_is_floor (to))
    return false;
  is_reached[to.y][to.x] = true;
  for (int first = 0, end = 1; first < end; first++) {
    for (int side = 0; side < 4; side++) {
      Tile tile = { queue[first].x + sides[side].x, queue[first].y + sides[side].y };

      if (tile.x == from.x && tile.y == from.y) {
        *out_next = queue[first];
        return true;
      }
      if (level_is_floor (tile) && !is_reached[tile.y][tile.x]) {
        is_reached[tile.y][tile.x] = true;
        queue[end++] = tile;
      }
    }
  }
  return false;
}
