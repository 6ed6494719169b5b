/* Affine maps of the plane, whose y points down. */
#pragma once

#include <math.h>

#include "formats/level/level.h"

/* (x, y) becomes (xx·x + xy·y + dx, yx·x + yy·y + dy). */
typedef struct MwTransform {
  double xx, xy, dx;
  double yx, yy, dy;
} MwTransform;

static inline MwLevelPoint
mw_transform_apply (MwTransform t, MwLevelPoint point)
{
  return (MwLevelPoint){ t.xx * point.x + t.xy * point.y + t.dx,
                         t.yx * point.x + t.yy * point.y + t.dy };
}

/* Does `a`, and then `b`. */
static inline MwTransform
mw_transform_then (MwTransform a, MwTransform b)
{
  MwLevelPoint shift = mw_transform_apply (b, (MwLevelPoint){ a.dx, a.dy });

  return (MwTransform){ b.xx * a.xx + b.xy * a.yx, b.xx * a.xy + b.xy * a.yy, shift.x,
                        b.yx * a.xx + b.yy * a.yx, b.yx * a.xy + b.yy * a.yy, shift.y };
}

static inline MwTransform
mw_transform_then_move (MwTransform t, double x, double y)
{
  t.dx += x;
  t.dy += y;
  return t;
}

static inline MwTransform
mw_transform_scaling (double x, double y)
{
  return (MwTransform){ .xx = x, .yy = y };
}

/* Clockwise. */
static inline MwTransform
mw_transform_turning (double degrees)
{
  double cosine = cos (degrees * G_PI / 180), sine = sin (degrees * G_PI / 180);

  return (MwTransform){ .xx = cosine, .xy = -sine, .yx = sine, .yy = cosine };
}

/* From an isometric grid, where a cell is `height` long on both axes, to its picture, where a cell
 * is a diamond of `width` by `height` and the origin is the top corner of the first. */
static inline MwTransform
mw_transform_isometric (double width, double height)
{
  return (MwTransform){ .xx = width / height / 2, .xy = -width / height / 2, .yx = 0.5, .yy = 0.5 };
}
