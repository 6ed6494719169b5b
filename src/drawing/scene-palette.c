#include "drawing/scene-palette.h"

#define RGB(hex)                                                                                   \
  {                                                                                                \
    ((hex) >> 16) / 255.0f, ((hex) >> 8 & 0xff) / 255.0f, ((hex) &0xff) / 255.0f                   \
  }

#define DARKEST_ON_DARK 0.4
#define LIGHTEST_ON_LIGHT 0.52

static const MwScenePalette light_palette = {
  .ground = RGB (0xfbfbfc),
  .grid = RGB (0xededf1),
  .wall = RGB (0x4a4a55),
  .solid = RGB (0xd8d8df),
  .card = RGB (0xffffff),
  .text = RGB (0x24242b),
  .dim = RGB (0x6f6f7a),
  .accent = RGB (0x1c71d8),
  .good = RGB (0x1f9254),
  .wary = RGB (0xd98a00),
  .bad = RGB (0xd0352b),
  .noise = RGB (0x8a4fd0),
};

static const MwScenePalette dark_palette = {
  .dark = TRUE,
  .ground = RGB (0x1c1c20),
  .grid = RGB (0x25252a),
  .wall = RGB (0xc9cad2),
  .solid = RGB (0x3b3b44),
  .card = RGB (0x34343b),
  .text = RGB (0xf0f0f3),
  .dim = RGB (0x9a9aa4),
  .accent = RGB (0x78aeed),
  .good = RGB (0x57c785),
  .wary = RGB (0xf6b73c),
  .bad = RGB (0xf0695f),
  .noise = RGB (0xb48cf0),
};

const MwScenePalette *
mw_scene_palette_get (gboolean dark)
{
  return dark ? &dark_palette : &light_palette;
}

MwColor
mw_scene_palette_adapt (const MwScenePalette *palette, MwColor color)
{
  double luma = 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue;

  if (palette->dark && luma < DARKEST_ON_DARK)
    return mw_color_mix (color, (MwColor){ 1, 1, 1 }, (DARKEST_ON_DARK - luma) / (1 - luma));
  if (!palette->dark && luma > LIGHTEST_ON_LIGHT)
    return mw_color_mix ((MwColor){ 0, 0, 0 }, color, LIGHTEST_ON_LIGHT / luma);
  return color;
}

MwColor
mw_scene_palette_pick (const MwScenePalette *palette, guint number)
{
  static const MwColor cycle[] = {
    RGB (0x4fbf7f), RGB (0xf0b03c), RGB (0xee675e), RGB (0xa583e8), RGB (0x5c9ce6),
    RGB (0x3cc0c4), RGB (0xe87fbb), RGB (0xa9c24a), RGB (0xee8a4a), RGB (0x9aa3b5),
  };

  return mw_color_mix (palette->ground, cycle[number % G_N_ELEMENTS (cycle)], 0.45);
}

MwColor
mw_color_mix (MwColor a, MwColor b, double amount)
{
  return (MwColor){ a.red + (b.red - a.red) * amount, a.green + (b.green - a.green) * amount,
                    a.blue + (b.blue - a.blue) * amount };
}
