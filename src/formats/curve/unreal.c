/* The text of a copied curve:
 *
 *   (Keys=((InterpMode=RCIM_Cubic,Time=0.4,Value=0.4,LeaveTangent=2.7),(Time=1,Value=1)))
 */
#include "config.h"

#include "formats/curve/unreal.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/spelling.h"
#include "formats/csv/grid.h"
#include "formats/csv/numbers.h"
#include "formats/curve/scanner.h"

static const char *const modes[] = {
  [MW_KEY_LINEAR] = "RCIM_Linear",
  [MW_KEY_CONSTANT] = "RCIM_Constant",
  [MW_KEY_CUBIC] = "RCIM_Cubic",
  "RCIM_None", /* which Unreal evaluates as constant */
  NULL,
};

static const char *const weight_modes[] = {
  "RCTWM_WeightedNone", "RCTWM_WeightedArrive", "RCTWM_WeightedLeave", "RCTWM_WeightedBoth", NULL,
};

typedef enum Member {
  TIME,
  VALUE,
  ARRIVE,
  LEAVE,
  ARRIVE_WEIGHT,
  LEAVE_WEIGHT,
  N_NUMBERS,
  MODE = N_NUMBERS,
  WEIGHT_MODE,
  TANGENT_MODE,
} Member;

static const char *const members[] = {
  [TIME] = "Time",
  [VALUE] = "Value",
  [ARRIVE] = "ArriveTangent",
  [LEAVE] = "LeaveTangent",
  [ARRIVE_WEIGHT] = "ArriveTangentWeight",
  [LEAVE_WEIGHT] = "LeaveTangentWeight",
  [MODE] = "InterpMode",
  [WEIGHT_MODE] = "TangentWeightMode",
  [TANGENT_MODE] = "TangentMode",
  NULL,
};

/* The position among `words` of the next word, or -1. */
static int
read_one_of (MwScanner *scanner, const char *const *words, GError **error)
{
  mw_scanner_peek (scanner);

  const char *start = scanner->at;
  g_autofree char *word = mw_scanner_dup_word (scanner);
  for (int i = 0; words[i]; i++) {
    if (g_ascii_strcasecmp (word, words[i]) == 0)
      return i;
  }

  scanner->at = start;
  if (!*word || g_ascii_isdigit (*word)) {
    mw_scanner_expect (scanner, words[0], error);
    return -1;
  }

  g_autofree char *excerpt = mw_grid_dup_excerpt (word);
  g_autofree char *message = mw_spelling_dup_message (
    mw_spelling_suggest (excerpt, words), _ ("“%s” means nothing in a curve’s key"), excerpt);
  mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, "%s", message);
  return -1;
}

typedef struct Key {
  double numbers[N_NUMBERS];
  int mode, weight_mode;
} Key;

static gboolean
read_member (MwScanner *scanner, Key *key, GError **error)
{
  int member = read_one_of (scanner, members, error);

  if (member < 0 || !mw_scanner_expect (scanner, "=", error))
    return FALSE;
  if (member < N_NUMBERS)
    return mw_scanner_read_number (scanner, &key->numbers[member], error);
  if (member == MODE)
    key->mode = read_one_of (scanner, modes, error);
  else if (member == WEIGHT_MODE)
    key->weight_mode = read_one_of (scanner, weight_modes, error);
  else /* The stored tangents are the ones in force, however they were arrived at. */
    g_free (mw_scanner_dup_word (scanner));
  return key->mode >= 0 && key->weight_mode >= 0;
}

static gboolean
read_key (MwScanner *scanner, MwForeignCurve *curve, GError **error)
{
  Key key = { .mode = MW_KEY_LINEAR };

  if (!mw_scanner_expect (scanner, "(", error))
    return FALSE;
  while (!mw_scanner_take (scanner, ")")) {
    if (!read_member (scanner, &key, error)
        || (mw_scanner_peek (scanner) != ')' && !mw_scanner_expect (scanner, ",", error)))
      return FALSE;
  }

  curve->is_weighted |= key.weight_mode > 0;
  return mw_foreign_curve_add_key (curve,
                                   (MwForeignKey){
                                     .x = key.numbers[TIME],
                                     .y = key.numbers[VALUE],
                                     .mode = key.mode > MW_KEY_CUBIC ? MW_KEY_CONSTANT : key.mode,
                                     .arrive = key.numbers[ARRIVE],
                                     .leave = key.numbers[LEAVE],
                                   },
                                   error);
}

/* The members after the keys say what happens beyond them. */
static void
read_extrapolation (MwScanner *scanner, MwForeignCurve *curve)
{
  while (mw_scanner_take (scanner, ",")) {
    g_autofree char *member = mw_scanner_dup_word (scanner);

    if (!mw_scanner_take (scanner, "="))
      return;
    curve->goes_on |= g_str_has_suffix (member, "InfinityExtrap")
                      && !mw_scanner_take (scanner, "RCCE_Constant")
                      && !mw_scanner_take (scanner, "RCCE_None");
    scanner->at += strcspn (scanner->at, ",()");
  }
}

static gboolean
read_keys (MwScanner *scanner, MwForeignCurve *curve, GError **error)
{
  while (!mw_scanner_take (scanner, ")")) {
    if (!read_key (scanner, curve, error)
        || (mw_scanner_peek (scanner) != ')' && !mw_scanner_expect (scanner, ",", error)))
      return FALSE;
  }
  read_extrapolation (scanner, curve);
  return TRUE;
}

/* Goes to just after the next "Keys=(". */
static gboolean
find_keys (MwScanner *scanner)
{
  while (*(scanner->at += strcspn (scanner->at, "Kk"))) {
    gboolean starts_word = scanner->at == scanner->text || !g_ascii_isalnum (scanner->at[-1]);

    if (!starts_word || !mw_scanner_take (scanner, "Keys"))
      scanner->at++;
    else if (mw_scanner_take (scanner, "=") && mw_scanner_take (scanner, "("))
      return TRUE;
  }
  return FALSE;
}

gboolean
mw_unreal_recognize (const char *text)
{
  return find_keys (&(MwScanner){ text, text });
}

GPtrArray *
mw_unreal_read (const char *text, const char *name, GError **error)
{
  g_autoptr (GPtrArray) curves = mw_foreign_curves_new ();
  MwScanner scanner = { text, text };

  while (find_keys (&scanner)) {
    MwForeignCurve *curve = mw_foreign_curves_add (curves, name, error);

    if (!curve || !read_keys (&scanner, curve, error)) {
      mw_scanner_locate_error (&scanner, error);
      return NULL;
    }
  }
  if (curves->len > 0)
    return g_steal_pointer (&curves);
  mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                  _ ("This is not a curve from Unreal, which has “Keys=(” in it"));
  return NULL;
}

/* --- Writing --- */

/* The shortest that reads back as the same float, with no exponent. */
static void
append_number (GString *text, Member member, float number)
{
  char format[8], digits[G_ASCII_DTOSTR_BUF_SIZE];
  double shortest = number;

  for (int precision = 6; precision <= 9; precision++) {
    g_snprintf (format, sizeof format, "%%.%dg", precision);
    shortest = g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, format, number), NULL);
    if ((float) shortest == number)
      break;
  }

  g_autofree char *spelled = mw_csv_dup_number (shortest + 0.0, '.');
  g_string_append_printf (text, ",%s=%s", members[member], spelled);
}

static void
append_key (GString *text, const MwCurveDef *curve, guint position)
{
  const MwCurveKey *key = &curve->keys[position];
  gboolean leaves = key->mode == MW_KEY_CUBIC;
  gboolean arrives = position > 0 && key[-1].mode == MW_KEY_CUBIC;
  float automatic = mw_curve_get_automatic_tangent (curve, position);
  float arrive = key->has_arrive ? key->arrive : automatic;
  float leave = key->has_leave ? key->leave : automatic;

  arrive = arrives ? arrive : leave;
  leave = leaves ? leave : arrive;
  g_string_append_printf (text, "(%s=%s", members[MODE], modes[key->mode]);
  /* Unreal's automatic tangents are not the same as these, so it is given them as the user's. */
  if (arrives || leaves)
    g_string_append_printf (text, ",%s=%s", members[TANGENT_MODE],
                            arrive == leave ? "RCTM_User" : "RCTM_Break");
  append_number (text, TIME, key->x);
  append_number (text, VALUE, key->y);
  if (arrives || leaves) {
    append_number (text, ARRIVE, arrive);
    append_number (text, LEAVE, leave);
  }
  g_string_append_c (text, ')');
}

char *
mw_unreal_write (const MwCurveDef *curve)
{
  GString *text = g_string_new ("(Keys=(");

  for (guint i = 0; i < curve->key_count; i++) {
    if (i > 0)
      g_string_append_c (text, ',');
    append_key (text, curve, i);
  }
  g_string_append (text, "))");
  return g_string_free (text, FALSE);
}
