/* A curve as a plain value: read it from its row, change the copy, and write it back. */
#pragma once

#include "document/document.h"
#include "engine/library/bounds.h"
#include "engine/mindwright.h"

typedef struct MwKeyValue {
  double x, y;
  MwKeyMode mode;
  double arrive, leave; /* slopes; NAN is automatic */
} MwKeyValue;

typedef struct MwCurveValue {
  MwCurveShape shape;
  double slope, exponent, x_shift, y_shift;
  guint n_keys;
  MwKeyValue keys[MW_MAX_CURVE_KEYS]; /* the enabled ones, in order of x */
} MwCurveValue;

/* A key with automatic tangents. */
MwKeyValue mw_key_value (double x, double y, MwKeyMode mode);

/* `row` is a record of the Curves table, or a consideration's `curve` part. */
void mw_curve_value_read (MwCurveValue *self, const MwRow *row);
/* Edits the fields that differ, as one undo step. A refusal changes nothing. */
gboolean mw_curve_value_write (const MwCurveValue *self, MwDocument *document, MwRowId row,
                               GError **error);

gboolean mw_curve_value_equal (const MwCurveValue *a, const MwCurveValue *b);

/* The engine's answers. */
double mw_curve_value_at (const MwCurveValue *self, double x);
double mw_curve_value_get_automatic_slope (const MwCurveValue *self, guint key);

/* Rounds what a drag worked out, so that files and entries hold short numbers. */
double mw_round_to_decimals (double number, int decimals);
