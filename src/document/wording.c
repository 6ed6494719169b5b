#include "config.h"

#include "document/wording.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/input-traits.h"
#include "document/node-wording.h"
#include "document/row-private.h"

#define UNKNOWN "…"

char *
mw_input_dup_title (MwInputKind input, const char *argument, MwOf of)
{
  const char *label = _ (mw_schema_get_field (MW_ROW_INPUT, "input")->options[input].label);
  gboolean has_argument = argument && *argument;

  if (input == MW_INPUT_ATTITUDE)
    return g_strdup (of == MW_OF_TARGET ? _ ("Target’s attitude to me") : _ ("Attitude to target"));
  if (input == MW_INPUT_TIME_SINCE && !has_argument)
    return g_strdup (_ ("Time since it ended"));
  if (input == MW_INPUT_IS_DEAD && of == MW_OF_TARGET)
    return g_strdup (_ ("Target is dead"));
  if (!has_argument)
    return g_strdup (label);

  switch (input) {
  case MW_INPUT_VARIABLE:
  case MW_INPUT_STAT:
    return of == MW_OF_TARGET ? g_strdup_printf (_ ("Target’s %s"), argument) : g_strdup (argument);
  case MW_INPUT_SIGNAL_IS:
    return g_strdup_printf (_ ("Signal is %s"), argument);
  case MW_INPUT_TIME_RUNNING:
    return g_strdup_printf (_ ("Time running %s"), argument);
  case MW_INPUT_TIME_SINCE:
    return g_strdup_printf (_ ("Time since %s"), argument);
  case MW_INPUT_NEAREST:
    return g_strdup_printf (_ ("Distance to nearest %s"), argument);
  case MW_INPUT_HAS_EFFECT:
    return of == MW_OF_TARGET ? g_strdup_printf (_ ("Target has %s"), argument)
                              : g_strdup_printf (_ ("Has %s"), argument);
  case MW_INPUT_IN_ZONE:
    return g_strdup_printf (of == MW_OF_TARGET ? _ ("Target is in %s") : _ ("In %s"), argument);
  case MW_INPUT_HOST:
    return g_strdup (argument);
  default:
    return g_strdup (label);
  }
}

char *
mw_count_dup_title (MwFactionRelation relation, const char *noun, double range, gboolean known,
                    MwOf of)
{
  static const char *const subjects[][2] = {
    /* Translators: what is counted, as in "Enemies within 10 m". %s is a noun, such as "Bed". */
    [MW_RELATION_ANY] = { N_ ("Agents"), N_ ("Count of %s") },
    [MW_RELATION_ALLY] = { N_ ("Allies"), N_ ("Allies (%s)") },
    [MW_RELATION_ENEMY] = { N_ ("Enemies"), N_ ("Enemies (%s)") },
    [MW_RELATION_NEUTRAL] = { N_ ("Neutrals"), N_ ("Neutrals (%s)") },
  };
  g_autoptr (GString) subject = g_string_new (_ (subjects[relation][noun != NULL]));
  g_autofree char *meters = mw_format_quantity (range, 2, mw_unit_get_symbol (MW_UNIT_METERS));

  if (noun)
    g_string_replace (subject, "%s", noun, 1);
  if (of == MW_OF_TARGET)
    return g_strdup_printf (known ? _ ("%s known within %s of the target")
                                  : _ ("%s within %s of the target"),
                            subject->str, meters);
  return g_strdup_printf (known ? _ ("%s known within %s") : _ ("%s within %s"), subject->str,
                          meters);
}

char *
mw_odds_dup_title (double range, gboolean known)
{
  g_autofree char *meters = mw_format_quantity (range, 2, mw_unit_get_symbol (MW_UNIT_METERS));

  return g_strdup_printf (known ? _ ("Known enemy-to-ally ratio within %s")
                                : _ ("Enemy-to-ally ratio within %s"),
                          meters);
}

gboolean
mw_input_is_yes_or_no (MwInputKind input)
{
  return mw_input_get_traits ((int) input)->is_yes_or_no;
}

MwUnit
mw_input_get_unit (MwInputKind input)
{
  return mw_input_get_traits ((int) input)->unit;
}

char *
mw_row_dup_word (const MwRow *row, const char *key)
{
  if (!mw_row_has (row, key))
    return g_strdup (UNKNOWN);
  return mw_cell_dup_display (row, mw_row_get_field (row, key));
}

static char *
dup_input_title (const MwRow *row)
{
  static const char *const arguments[] = { "variable", "stat",   "noise",   "sense", "task",
                                           "noun",     "effect", "handler", "zone" };
  int input = mw_row_get_choice (row, "input");
  g_autofree char *argument = NULL;

  if (input < 0)
    return mw_row_dup_word (row, "input");
  if (input == MW_INPUT_ODDS)
    return mw_odds_dup_title (mw_row_get_number (row, "range"), mw_row_get_boolean (row, "known"));
  if (input == MW_INPUT_COUNT)
    return mw_count_dup_title (MAX (mw_row_get_choice (row, "relation"), 0),
                               mw_row_has (row, "noun") ? mw_row_get_text (row, "noun") : NULL,
                               mw_row_get_number (row, "range"), mw_row_get_boolean (row, "known"),
                               MAX (mw_row_get_choice (row, "of"), 0));

  for (gsize i = 0; i < G_N_ELEMENTS (arguments) && !argument; i++) {
    if (mw_row_has (row, arguments[i])
        && mw_row_applies (row, mw_row_get_field (row, arguments[i])))
      argument = mw_row_dup_word (row, arguments[i]);
  }
  return mw_input_dup_title (input, argument, MAX (mw_row_get_choice (row, "of"), 0));
}

/* Of a condition or a limit. */
static char *
dup_range_title (const MwRow *row, const char *subject)
{
  g_autofree char *low = mw_row_dup_word (row, "low");
  g_autofree char *high = mw_row_dup_word (row, "high");

  if (mw_row_has (row, "low") && mw_row_has (row, "high")) {
    if (g_str_equal (low, high))
      return g_strdup_printf (_ ("%s is %s"), subject, low);
    return g_strdup_printf (_ ("%s is %s to %s"), subject, low, high);
  }
  if (mw_row_has (row, "low"))
    return g_strdup_printf (_ ("%s is at least %s"), subject, low);
  if (mw_row_has (row, "high"))
    return g_strdup_printf (_ ("%s is at most %s"), subject, high);
  return g_strdup_printf (_ ("%s is anything"), subject);
}

static char *
dup_negated_range_title (const MwRow *row, const char *subject)
{
  g_autofree char *low = mw_row_dup_word (row, "low");
  g_autofree char *high = mw_row_dup_word (row, "high");

  if (mw_row_has (row, "low") && mw_row_has (row, "high")) {
    if (g_str_equal (low, high))
      return g_strdup_printf (_ ("%s is not %s"), subject, low);
    return g_strdup_printf (_ ("%s is outside %s to %s"), subject, low, high);
  }
  if (mw_row_has (row, "low"))
    return g_strdup_printf (_ ("%s is below %s"), subject, low);
  if (mw_row_has (row, "high"))
    return g_strdup_printf (_ ("%s is above %s"), subject, high);
  return g_strdup_printf (_ ("%s never passes"), subject);
}

static char *
dup_condition_title (const MwRow *row)
{
  g_autofree char *subject = dup_input_title (row);
  gboolean is_negated = mw_row_get_boolean (row, "not");
  gboolean has_no = mw_row_get_number (row, "low") <= 0;
  gboolean has_yes = !mw_row_has (row, "high") || mw_row_get_number (row, "high") >= 1;

  if (mw_input_is_yes_or_no (mw_row_get_choice (row, "input")) && has_yes != has_no)
    return has_yes != is_negated ? g_steal_pointer (&subject)
                                 : g_strdup_printf (_ ("Not: %s"), subject);
  return is_negated ? dup_negated_range_title (row, subject) : dup_range_title (row, subject);
}

static char *
dup_pick_title (const MwRow *row)
{
  if (mw_row_has (row, "criterion"))
    return g_strdup_printf (_ ("Someone who fits “%s”"), mw_row_get_text (row, "criterion"));
  if (mw_row_has (row, "step"))
    return g_strdup_printf (_ ("The target of step %g"), mw_row_get_number (row, "step"));
  return mw_cell_dup_display (row, mw_row_get_field (row, "who"));
}

static char *
dup_pair_title (const MwRow *row, const char *first_key, const char *second_key)
{
  g_autofree char *first = mw_row_dup_word (row, first_key);
  g_autofree char *second = mw_row_dup_word (row, second_key);

  return g_strdup_printf ("%s · %s", first, second);
}

/* A row that has no name of its own goes by what it first refers to. */
static char *
dup_plain_title (const MwRow *row)
{
  const MwField *first = &row->type->fields[0];

  if (mw_field_refers (first) && mw_row_has (row, first->key))
    return mw_cell_dup_display (row, first);
  if (row->type->role == MW_ROLE_PART)
    return g_strdup (_ (row->type->label));
  /* Translators: a kind of row and its position, such as "Waypoint 3". */
  return g_strdup_printf (C_ ("row title", "%s %u"), _ (row->type->label), row->position + 1);
}

char *
mw_row_dup_title (const MwRow *row)
{
  g_autofree char *subject = NULL;

  if (row->type->kind != MW_ROW_CUE && *mw_row_get_name (row))
    return g_strdup (mw_row_get_name (row));

  switch (row->type->kind) {
  case MW_ROW_CONSIDERATION:
    return mw_row_has (row, "shared") ? mw_row_dup_word (row, "shared") : dup_input_title (row);
  case MW_ROW_CONDITION:
    return dup_condition_title (row);
  case MW_ROW_INTEREST:
    return mw_row_has (row, "noun") ? mw_row_dup_word (row, "noun") : dup_plain_title (row);
  case MW_ROW_LIMIT:
    subject = mw_row_dup_word (row, "value");
    return dup_range_title (row, subject);
  case MW_ROW_NODE:
    return mw_node_dup_title (row);
  case MW_ROW_CUE:
    return dup_pair_title (row, "time", "cue");
  case MW_ROW_PICK:
    return dup_pick_title (row);
  case MW_ROW_CONTENT:
    return mw_cell_dup_display (row, mw_row_get_field (row, "action"));
  case MW_ROW_SHAPE:
    return mw_row_dup_word (row, "shape");
  default:
    return dup_plain_title (row);
  }
}

static void
append_place (GString *place, const MwRow *row)
{
  if (!row->owner)
    return;

  append_place (place, row->owner);
  if (row->type->role != MW_ROLE_ITEM)
    g_string_append_printf (place, "%s%s", place->len ? " › " : "", _ (row->owner_field->label));
  if (row->type->role != MW_ROLE_PART) {
    g_autofree char *title = mw_row_dup_title (row);

    g_string_append_printf (place, " › %s", title);
  }
}

char *
mw_row_dup_place (const MwRow *row, const MwField *field)
{
  GString *place = g_string_new (NULL);

  append_place (place, row);
  if (field)
    g_string_append_printf (place, "%s%s", place->len ? " › " : "", _ (field->label));
  return g_string_free (place, FALSE);
}

static void
append_key (GString *path, const MwRow *owner, const char *key)
{
  if (path->len > 0)
    g_string_append_c (path, owner->type->role == MW_ROLE_RECORD ? '/' : '.');
  g_string_append (path, key);
}

static void
append_path (GString *path, const MwRow *row)
{
  if (!row->owner)
    return;

  append_path (path, row->owner);
  append_key (path, row->owner, row->owner_field->key);

  if (row->type->role == MW_ROLE_RECORD) {
    g_autofree char *name = g_utf8_make_valid (mw_row_get_name (row), -1);

    if (*name && g_utf8_strlen (name, -1) <= MW_MAX_NAME)
      g_string_append_printf (path, "/%s", name);
    else
      g_string_append_printf (path, "/#%u", row->position + 1);
  } else if (row->type->role == MW_ROLE_ITEM) {
    g_string_append_printf (path, ".%u", row->position + 1);
  }
}

char *
mw_row_dup_path (const MwRow *row, const char *key)
{
  GString *path = g_string_new (NULL);

  append_path (path, row);
  if (key)
    append_key (path, row, key);
  return g_string_free (path, FALSE);
}
