#include "editor/curve/curve-keys.h"

#include <math.h>
#include <string.h>

/* Finer than the engine can tell, and coarse enough to drop the noise of 1 − 0.7. */
static double
tidy (double number)
{
  return mw_round_to_decimals (number, 9);
}

void
mw_curve_keys_move (MwCurveValue *curve, guint key, double x, double y)
{
  MwKeyValue *moved = &curve->keys[key];
  double least = key > 0 ? MAX (moved[-1].x + MW_KEY_GAP, 0) : 0;
  double most = key + 1 < curve->n_keys ? MIN (moved[1].x - MW_KEY_GAP, 1) : 1;

  if (x != moved->x && least <= most)
    moved->x = tidy (CLAMP (x, least, most));
  if (y != moved->y)
    moved->y = tidy (CLAMP (y, 0, 1));
}

int
mw_curve_keys_add (MwCurveValue *curve, double x, double y)
{
  guint at = 0;

  if (curve->n_keys == MW_MAX_CURVE_KEYS)
    return -1;
  x = tidy (CLAMP (x, 0, 1));
  for (guint i = 0; i < curve->n_keys; i++) {
    if (fabs (curve->keys[i].x - x) < MW_KEY_GAP / 2)
      return -1;
    at += curve->keys[i].x < x;
  }

  MwKeyMode mode = curve->n_keys == 0 ? MW_KEY_LINEAR : curve->keys[at > 0 ? at - 1 : 0].mode;
  memmove (&curve->keys[at + 1], &curve->keys[at], (curve->n_keys - at) * sizeof (MwKeyValue));
  curve->keys[at] = mw_key_value (x, tidy (CLAMP (y, 0, 1)), mode);
  curve->n_keys++;
  return (int) at;
}

void
mw_curve_keys_remove (MwCurveValue *curve, guint key)
{
  curve->n_keys--;
  memmove (&curve->keys[key], &curve->keys[key + 1], (curve->n_keys - key) * sizeof (MwKeyValue));
}

/* --- Tangents --- */

gboolean
mw_curve_keys_has_tangent (const MwCurveValue *curve, guint key, MwKeySide side)
{
  if (side == MW_SIDE_ARRIVE)
    return key > 0 && curve->keys[key - 1].mode == MW_KEY_CUBIC;
  return key + 1 < curve->n_keys && curve->keys[key].mode == MW_KEY_CUBIC;
}

static double
get_stored_slope (const MwCurveValue *curve, guint key, MwKeySide side)
{
  return side == MW_SIDE_ARRIVE ? curve->keys[key].arrive : curve->keys[key].leave;
}

gboolean
mw_curve_keys_is_automatic (const MwCurveValue *curve, guint key, MwKeySide side)
{
  return isnan (get_stored_slope (curve, key, side)) != 0;
}

double
mw_curve_keys_get_slope (const MwCurveValue *curve, guint key, MwKeySide side)
{
  double slope = get_stored_slope (curve, key, side);

  return isnan (slope) ? mw_curve_value_get_automatic_slope (curve, key) : slope;
}

void
mw_curve_keys_set_slope (MwCurveValue *curve, guint key, MwKeySide side, double slope,
                         gboolean joined)
{
  if (joined || side == MW_SIDE_ARRIVE)
    curve->keys[key].arrive = slope;
  if (joined || side == MW_SIDE_LEAVE)
    curve->keys[key].leave = slope;
}

gboolean
mw_curve_keys_is_joined (const MwCurveValue *curve, guint key)
{
  const MwKeyValue *value = &curve->keys[key];

  return value->arrive == value->leave || (isnan (value->arrive) && isnan (value->leave));
}

/* --- Turning over --- */

static void
append (MwCurveValue *curve, MwKeyValue key)
{
  curve->keys[curve->n_keys++] = key;
}

/* A constant segment holds its left key's score, which in the mirror is the right key's. So the key
 * that starts it takes that score, and one more key ends whatever came before the jump. */
static void
append_jump (MwCurveValue *curve, MwKeyValue key, double held, gboolean has_room)
{
  const MwKeyValue *previous = curve->n_keys > 0 ? &curve->keys[curve->n_keys - 1] : NULL;
  MwKeyValue before = key;

  before.x = previous ? tidy (MAX (key.x - MW_KEY_GAP, (previous->x + key.x) / 2)) : 0;
  if (has_room && before.x < key.x && (!previous || previous->mode != MW_KEY_CONSTANT))
    append (curve, before);
  key.y = held;
  append (curve, key);
}

/* Automatic tangents go by neighboring keys, and mirroring a jump moves those. */
static void
fix_tangents_beside_jumps (MwCurveValue *curve)
{
  for (guint i = 0; i < curve->n_keys; i++) {
    gboolean beside_jump = FALSE;
    for (guint j = i > 2 ? i - 2 : 0; j <= i + 1 && j + 1 < curve->n_keys; j++)
      beside_jump |= curve->keys[j].mode == MW_KEY_CONSTANT;

    for (MwKeySide side = MW_SIDE_ARRIVE; beside_jump && side <= MW_SIDE_LEAVE; side++)
      if (mw_curve_keys_has_tangent (curve, i, side))
        mw_curve_keys_set_slope (curve, i, side,
                                 mw_round_to_decimals (mw_curve_keys_get_slope (curve, i, side), 4),
                                 FALSE);
  }
}

void
mw_curve_keys_mirror (MwCurveValue *curve)
{
  fix_tangents_beside_jumps (curve);

  const MwCurveValue old = *curve;

  curve->n_keys = 0;
  for (guint i = old.n_keys; i-- > 0;) {
    const MwKeyValue *key = &old.keys[i];
    MwKeyMode mode = old.keys[i > 0 ? i - 1 : old.n_keys - 1].mode;
    MwKeyValue mirrored = { tidy (1 - key->x), key->y, mode, -key->leave, -key->arrive };

    if (i > 0 && mode == MW_KEY_CONSTANT)
      append_jump (curve, mirrored, key[-1].y, curve->n_keys + i + 2 <= MW_MAX_CURVE_KEYS);
    else if (i > 0 || old.n_keys == 1 || key->mode != MW_KEY_CONSTANT)
      append (curve, mirrored);
  }
}

void
mw_curve_keys_invert (MwCurveValue *curve)
{
  for (guint i = 0; i < curve->n_keys; i++) {
    MwKeyValue *key = &curve->keys[i];
    *key = (MwKeyValue){ key->x, tidy (1 - key->y), key->mode, -key->arrive, -key->leave };
  }
}
