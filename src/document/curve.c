#include "document/curve.h"

struct MwCurve {
  MwCurveDef def;
  MwCurveKey keys[];
};

static MwCurveKey
read_key (const MwRow *key)
{
  return (MwCurveKey){
    .x = (float) mw_row_get_number (key, "x"),
    .y = (float) mw_row_get_number (key, "y"),
    .mode = MAX (mw_row_get_choice (key, "mode"), 0),
    .has_arrive = mw_row_has (key, "arrive"),
    .has_leave = mw_row_has (key, "leave"),
    .arrive = (float) mw_row_get_number (key, "arrive"),
    .leave = (float) mw_row_get_number (key, "leave"),
  };
}

MwCurve *
mw_curve_new (const MwRow *row)
{
  guint n_keys = mw_row_get_n_children (row, "keys");
  MwCurve *self = g_malloc (sizeof (MwCurve) + n_keys * sizeof (MwCurveKey));

  self->def = (MwCurveDef){
    .size = sizeof (MwCurveDef),
    .shape = MAX (mw_row_get_choice (row, "shape"), 0),
    .slope = (float) mw_row_get_number (row, "slope"),
    .exponent = (float) mw_row_get_number (row, "exponent"),
    .x_shift = (float) mw_row_get_number (row, "x_shift"),
    .y_shift = (float) mw_row_get_number (row, "y_shift"),
    .keys = self->keys,
  };
  for (guint i = 0; i < n_keys; i++) {
    const MwRow *key = mw_row_get_child (row, "keys", i);

    if (mw_row_is_enabled (key))
      self->keys[self->def.key_count++] = read_key (key);
  }
  return self;
}

void
mw_curve_free (MwCurve *self)
{
  g_free (self);
}

double
mw_curve_at (const MwCurve *self, double x)
{
  return mw_curve_evaluate (&self->def, (float) x);
}

const MwCurveDef *
mw_curve_get_def (const MwCurve *self)
{
  return &self->def;
}
