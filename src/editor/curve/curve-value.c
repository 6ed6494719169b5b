#include "editor/curve/curve-value.h"

#include <math.h>

MwKeyValue
mw_key_value (double x, double y, MwKeyMode mode)
{
  return (MwKeyValue){ x, y, mode, NAN, NAN };
}

double
mw_round_to_decimals (double number, int decimals)
{
  double scale = pow (10, decimals);

  return round (number * scale) / scale + 0.0;
}

/* --- Reading --- */

static double
read_slope (const MwRow *key, const char *side)
{
  return mw_row_has (key, side) ? mw_row_get_number (key, side) : NAN;
}

static void
read_key (MwCurveValue *self, const MwRow *row)
{
  MwKeyValue key = {
    .x = mw_row_get_number (row, "x"),
    .y = mw_row_get_number (row, "y"),
    .mode = MAX (mw_row_get_choice (row, "mode"), 0),
    .arrive = read_slope (row, "arrive"),
    .leave = read_slope (row, "leave"),
  };
  guint at = self->n_keys++;

  for (; at > 0 && self->keys[at - 1].x > key.x; at--)
    self->keys[at] = self->keys[at - 1];
  self->keys[at] = key;
}

void
mw_curve_value_read (MwCurveValue *self, const MwRow *row)
{
  self->shape = MAX (mw_row_get_choice (row, "shape"), 0);
  self->slope = mw_row_get_number (row, "slope");
  self->exponent = mw_row_get_number (row, "exponent");
  self->x_shift = mw_row_get_number (row, "x_shift");
  self->y_shift = mw_row_get_number (row, "y_shift");
  self->n_keys = 0;
  for (guint i = 0; i < mw_row_get_n_children (row, "keys"); i++)
    if (mw_row_is_enabled (mw_row_get_child (row, "keys", i)))
      read_key (self, mw_row_get_child (row, "keys", i));
}

/* --- Writing --- */

static gboolean
write_choice (MwDocument *document, MwRowId row, const char *key, int choice, GError **error)
{
  const MwField *field = mw_row_get_field (mw_document_get_row (document, row), key);

  return mw_document_set_text (document, row, key, field->options[choice].key, error);
}

static gboolean
write_slope (MwDocument *document, MwRowId row, const char *side, double slope, GError **error)
{
  return mw_document_set (document, row, mw_schema_get_field (MW_ROW_KEY, side),
                          isnan (slope) ? mw_value_empty () : mw_value_number (slope), error);
}

static gboolean
write_key (const MwKeyValue *key, MwDocument *document, MwRowId row, GError **error)
{
  return mw_document_set_number (document, row, "x", key->x, error)
         && mw_document_set_number (document, row, "y", key->y, error)
         && write_choice (document, row, "mode", key->mode, error)
         && write_slope (document, row, "arrive", key->arrive, error)
         && write_slope (document, row, "leave", key->leave, error);
}

static gboolean
write_keys (const MwCurveValue *self, MwDocument *document, MwRowId row, GError **error)
{
  const MwRow *curve = mw_document_get_row (document, row);
  const MwField *list = mw_row_get_field (curve, "keys");
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  for (guint i = 0; i < mw_row_count (curve, list); i++) {
    MwRowId id = mw_row_get_id (mw_row_at (curve, list, i));
    if (mw_row_is_enabled (mw_row_at (curve, list, i)))
      g_array_append_val (rows, id);
  }
  for (guint i = self->n_keys; i < rows->len; i++)
    mw_document_remove (document, g_array_index (rows, MwRowId, i));

  for (guint i = 0; i < self->n_keys; i++) {
    MwRowId id = i < rows->len ? g_array_index (rows, MwRowId, i)
                               : mw_document_insert (document, row, list, MW_AT_END,
                                                     mw_row_new (MW_ROW_KEY), error);
    if (!id || !write_key (&self->keys[i], document, id, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
mw_curve_value_write (const MwCurveValue *self, MwDocument *document, MwRowId row, GError **error)
{
  mw_document_begin_step (document);
  return mw_document_finish_step (
    document, write_choice (document, row, "shape", self->shape, error)
                && mw_document_set_number (document, row, "slope", self->slope, error)
                && mw_document_set_number (document, row, "exponent", self->exponent, error)
                && mw_document_set_number (document, row, "x_shift", self->x_shift, error)
                && mw_document_set_number (document, row, "y_shift", self->y_shift, error)
                && write_keys (self, document, row, error));
}

/* --- Comparing and evaluating --- */

static gboolean
slopes_equal (double a, double b)
{
  return a == b || (isnan (a) && isnan (b));
}

gboolean
mw_curve_value_equal (const MwCurveValue *a, const MwCurveValue *b)
{
  if (a->shape != b->shape || a->slope != b->slope || a->exponent != b->exponent
      || a->x_shift != b->x_shift || a->y_shift != b->y_shift || a->n_keys != b->n_keys)
    return FALSE;

  for (guint i = 0; i < a->n_keys; i++) {
    const MwKeyValue *one = &a->keys[i], *other = &b->keys[i];
    if (one->x != other->x || one->y != other->y || one->mode != other->mode
        || !slopes_equal (one->arrive, other->arrive) || !slopes_equal (one->leave, other->leave))
      return FALSE;
  }
  return TRUE;
}

static MwCurveDef
to_def (const MwCurveValue *self, MwCurveKey keys[static MW_MAX_CURVE_KEYS])
{
  MwCurveDef def = MW_CURVE_DEF_INIT;

  def.shape = self->shape;
  def.slope = self->slope;
  def.exponent = self->exponent;
  def.x_shift = self->x_shift;
  def.y_shift = self->y_shift;
  def.keys = keys;
  def.key_count = self->n_keys;
  for (guint i = 0; i < self->n_keys; i++) {
    const MwKeyValue *key = &self->keys[i];
    keys[i] =
      (MwCurveKey){ key->x,      key->y,    key->mode, !isnan (key->arrive), !isnan (key->leave),
                    key->arrive, key->leave };
  }
  return def;
}

double
mw_curve_value_at (const MwCurveValue *self, double x)
{
  MwCurveKey keys[MW_MAX_CURVE_KEYS];
  MwCurveDef def = to_def (self, keys);

  return mw_curve_evaluate (&def, x);
}

double
mw_curve_value_get_automatic_slope (const MwCurveValue *self, guint key)
{
  MwCurveKey keys[MW_MAX_CURVE_KEYS];
  MwCurveDef def = to_def (self, keys);

  return mw_curve_get_automatic_tangent (&def, key);
}
