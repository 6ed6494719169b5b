#include "config.h"

#include "formats/curve/foreign.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "engine/library/bounds.h"
#include "formats/project-limits.h"

#define LARGEST 1e30 /* a number that scaling cannot overflow */

static MwForeignCurve *
foreign_curve_new (const char *name)
{
  MwForeignCurve *self = g_new0 (MwForeignCurve, 1);

  self->name = g_strdup (name);
  self->keys = g_array_new (FALSE, FALSE, sizeof (MwForeignKey));
  return self;
}

void
mw_foreign_curve_free (MwForeignCurve *self)
{
  g_free (self->name);
  g_array_unref (self->keys);
  g_free (self);
}

gboolean
mw_foreign_curve_add_key (MwForeignCurve *self, MwForeignKey key, GError **error)
{
  if (self->keys->len == MW_MAX_CURVE_KEYS)
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("A curve is limited to %d keys"),
                           MW_MAX_CURVE_KEYS);
  if (!(fabs (key.x) + fabs (key.y) + fabs (key.arrive) + fabs (key.leave) < LARGEST))
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                           _ ("A key has a number that is infinite or far too large"));
  g_array_append_val (self->keys, key);
  return TRUE;
}

/* --- Scaling --- */

typedef struct Range {
  double low, high;
} Range;

static Range
widen (Range range, double number)
{
  return (Range){ MIN (range.low, number), MAX (range.high, number) };
}

/* Dividing leaves digits that were never measured. */
static double
tidy (double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.12g", number), NULL);
}

static double
scale (Range range, double number)
{
  return tidy ((number - range.low) / (range.high - range.low));
}

static void
note_range (MwImportReport *report, const char *name, Range range, gboolean is_input)
{
  g_autofree char *low = mw_format_number (range.low, 6);
  g_autofree char *high = mw_format_number (range.high, 6);

  if (range.low != 0 || range.high != 1)
    mw_import_report_note (report,
                           is_input ? _ ("%s: Inputs from %s to %s were scaled to run from 0 to 1")
                                    : _ ("%s: Values from %s to %s were scaled to run from 0 to 1"),
                           name, low, high);
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  const MwForeignKey *first = a, *second = b;

  return (first->x > second->x) - (first->x < second->x);
}

MwRow *
mw_foreign_curve_to_draft (const MwForeignCurve *self, MwImportReport *report)
{
  g_autoptr (GArray) sorted = g_array_copy (self->keys);
  MwRow *draft = mw_row_new (MW_ROW_CURVE);
  Range inputs = { 0, 1 }, values = { 0, 1 };

  g_array_sort (sorted, compare_keys);
  const MwForeignKey *keys = (const MwForeignKey *) sorted->data;
  for (guint i = 0; i < sorted->len; i++) {
    inputs = widen (inputs, keys[i].x);
    values = widen (values, keys[i].y);
  }

  double steepening = (inputs.high - inputs.low) / (values.high - values.low);
  mw_row_clear_list (draft, "keys");
  for (guint i = 0; i < sorted->len; i++) {
    MwRow *key = mw_row_append_new (draft, "keys");

    mw_row_set_number (key, "x", scale (inputs, keys[i].x));
    mw_row_set_number (key, "y", scale (values, keys[i].y));
    mw_row_set_text (key, "mode", mw_row_get_field (key, "mode")->options[keys[i].mode].key);
    if (i > 0 && keys[i - 1].mode == MW_KEY_CUBIC)
      mw_row_set_number (key, "arrive", tidy (keys[i].arrive * steepening));
    if (keys[i].mode == MW_KEY_CUBIC)
      mw_row_set_number (key, "leave", tidy (keys[i].leave * steepening));
  }

  note_range (report, self->name, inputs, TRUE);
  note_range (report, self->name, values, FALSE);
  if (self->is_weighted)
    mw_import_report_note (
      report, _ ("%s: Tangents kept their slopes but lost their weights, so the shape may differ"),
      self->name);
  if (self->goes_on)
    mw_import_report_note (report, _ ("%s: Beyond its first and last keys it now stays level"),
                           self->name);
  return draft;
}

/* --- Many curves --- */

GPtrArray *
mw_foreign_curves_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) mw_foreign_curve_free);
}

static gboolean
check_count (guint count, GError **error)
{
  return count <= MW_MAX_RECORDS
         || mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("A project is limited to %d records"),
                            MW_MAX_RECORDS);
}

MwForeignCurve *
mw_foreign_curves_add (GPtrArray *curves, const char *name, GError **error)
{
  if (!check_count (curves->len + 1, error))
    return NULL;

  MwForeignCurve *curve = foreign_curve_new (name);
  g_ptr_array_add (curves, curve);
  return curve;
}

/* `numbers` has the last number put after each name, so that a search never starts over. */
static char *
dup_free_name (MwDocument *document, GHashTable *numbers, const char *wanted)
{
  guint number = MAX (GPOINTER_TO_UINT (g_hash_table_lookup (numbers, wanted)), 1);
  char *name = g_strdup (wanted);

  while (mw_document_find_record (document, MW_ROW_CURVE, name)) {
    g_free (name);
    name = mw_name_with_number (wanted, ++number);
  }
  g_hash_table_insert (numbers, (gpointer) wanted, GUINT_TO_POINTER (number));
  return name;
}

static gboolean
import_curve (MwForeignCurve curve, MwDocument *document, GHashTable *numbers,
              MwImportReport *report, GError **error)
{
  if (curve.keys->len == 0) {
    mw_import_report_note (report, _ ("%s: A curve with no keys was skipped"), curve.name);
    return TRUE;
  }

  g_autofree char *name = dup_free_name (document, numbers, curve.name);
  g_autofree char *detail =
    g_strdup_printf (ngettext ("%u key", "%u keys", curve.keys->len), curve.keys->len);

  curve.name = name;
  MwRow *draft = mw_foreign_curve_to_draft (&curve, report);
  mw_row_set_text (draft, "name", name);

  MwRowId id = mw_document_add_record (document, draft, error);
  if (id)
    mw_import_report_add (report, MW_IMPORT_ADDED, mw_document_get_row (document, id), detail);
  return id != 0;
}

gboolean
mw_foreign_curves_import (const GPtrArray *curves, MwDocument *document, MwImportReport *report,
                          GError **error)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  gsize n_rows = curves->len;

  for (guint i = 0; i < curves->len; i++)
    n_rows += ((const MwForeignCurve *) curves->pdata[i])->keys->len;

  gboolean ok =
    mw_format_check_row_count (n_rows, error)
    && check_count (curves->len + mw_document_get_n_records (document, MW_ROW_CURVE), error);

  mw_document_begin_step (document);
  for (guint i = 0; ok && i < curves->len; i++)
    ok =
      import_curve (*(const MwForeignCurve *) curves->pdata[i], document, numbers, report, error);
  return mw_document_finish_step (document, ok);
}
