#include "config.h"

#include "lab/expectation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/expectation.h"

/* Sentences show numbers to two places, and what is read there should match. */
#define NUMBER_SLACK 0.005
/* Seconds. Times are printed to four places. */
#define TIME_SLACK 0.0001
/* An event made into an expectation may move by this many seconds, or this share of its time. */
#define LEAST_LEEWAY 2.0
#define LEEWAY_SHARE 0.1

static void
clear_key (gpointer key)
{
  g_free ((char *) ((MwEventKey *) key)->text);
}

static double
get_number_or (const MwRow *row, const char *key, double fallback)
{
  return mw_row_has (row, key) && mw_row_applies (row, mw_row_get_field (row, key))
           ? mw_row_get_number (row, key)
           : fallback;
}

MwExpectation *
mw_expectation_new (const MwRow *row)
{
  const MwRowType *type = mw_row_get_type (row);
  const MwRow *scene = mw_row_get_target (row, "scene");
  MwExpectation *self = g_new (MwExpectation, 1);

  *self = (MwExpectation){
    .source = mw_row_get_id (row),
    .scene = mw_row_get_id (scene),
    .event = mw_row_get_field (row, "event")->options[mw_row_get_choice (row, "event")].key,
    .keys = g_array_new (FALSE, FALSE, sizeof (MwEventKey)),
    .low = get_number_or (row, "low", -INFINITY),
    .high = get_number_or (row, "high", INFINITY),
    .after = mw_row_get_number (row, "after"),
    .before = get_number_or (row, "before", mw_row_get_number (scene, "duration")),
    .least = mw_expectation_get_least (row),
    .most = mw_expectation_get_most (row),
  };
  g_array_set_clear_func (self->keys, clear_key);

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    if (!mw_expectation_narrows_by (row, field))
      continue;

    MwValue value = mw_row_get_portable (row, field);
    MwEventKey key = { .key = field->key, .type = MW_EVENT_KEY_REAL };

    if (value.kind == MW_VALUE_TEXT) {
      key.type = MW_EVENT_KEY_TEXT;
      key.text = g_strdup (value.text);
    } else {
      key.number = value.number;
    }
    g_array_append_val (self->keys, key);
  }
  return self;
}

void
mw_expectation_free (MwExpectation *self)
{
  if (!self)
    return;
  g_array_unref (self->keys);
  g_free (self);
}

/* ---- From an event -------------------------------------------------------------------------- */

static void
copy_key (MwRow *draft, const MwEventKey *key)
{
  const MwField *field = mw_row_type_find_field (mw_row_get_type (draft), key->key);

  /* A weight changes with every step that the listener takes. */
  if (!field || g_str_equal (key->key, "weight"))
    return;
  if (key->type != MW_EVENT_KEY_TEXT)
    mw_row_set (draft, field, mw_value_number (round (key->number * 100) / 100));
  else if (!key->text && field->type == MW_FIELD_LEVEL)
    mw_row_set (draft, field, mw_value_number (0));
  else
    mw_row_set (draft, field, mw_value_text (key->text));
}

MwRow *
mw_expectation_new_draft (const MwRunEvent *event, const MwRow *scene)
{
  MwRow *draft = mw_row_new (MW_ROW_EXPECTATION);
  MwEventKeys keys = mw_run_event_list_keys (event);
  double leeway = MAX (LEAST_LEEWAY, event->time * LEEWAY_SHARE);

  mw_row_set_text (draft, "scene", mw_row_get_name (scene));
  mw_row_set_text (draft, "event", mw_event_kind_get_name (event->kind));
  for (guint i = 0; i < keys.count; i++)
    copy_key (draft, &keys.items[i]);
  mw_row_set_number (draft, "after", CLAMP (floor (event->time - leeway), 0, MW_MAX_SECONDS));
  mw_row_set_number (draft, "before", MIN (ceil (event->time + leeway), MW_MAX_SECONDS));

  g_autofree char *clause = mw_expectation_dup_clause (draft);
  g_autofree char *name =
    g_utf8_substring (clause, 0, MIN (g_utf8_strlen (clause, -1), MW_MAX_NAME));

  mw_row_set_text (draft, "name", name);
  return draft;
}

/* ---- Tallies -------------------------------------------------------------------------------- */

static gboolean
has_key (const MwRunEvent *event, const MwEventKeys *keys, const MwEventKey *wanted)
{
  for (const MwEventKey *key = keys->items; key < keys->items + keys->count; key++) {
    if (!g_str_equal (key->key, wanted->key))
      continue;
    if (wanted->type == MW_EVENT_KEY_TEXT)
      return g_strcmp0 (key->text, wanted->text) == 0;

    /* Only a severity can be asked for by number where the event has a name. */
    double number = key->type == MW_EVENT_KEY_TEXT ? event->level : key->number;

    return fabs (number - wanted->number) <= NUMBER_SLACK
           || (float) number == (float) wanted->number;
  }
  return FALSE;
}

static gboolean
is_within_limits (const MwExpectation *self, const MwEventKeys *keys)
{
  for (const MwEventKey *key = keys->items; key < keys->items + keys->count; key++) {
    if (key->type != MW_EVENT_KEY_TEXT
        && (key->number < (float) self->low || key->number > (float) self->high))
      return FALSE;
  }
  return TRUE;
}

static void
keep (const MwRunEvent **kept, const MwRunEvent *event)
{
  mw_run_event_unref (*kept);
  *kept = mw_run_event_ref (event);
}

void
mw_match_tally_clear (MwMatchTally *self)
{
  const MwRunEvent **kept[] = { &self->first, &self->last,    &self->one_too_many, &self->early,
                                &self->late,  &self->nearest, &self->standing };

  for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
    keep (kept[i], NULL);
}

static void
note_match (MwMatchTally *self, const MwRunEvent *event)
{
  const MwExpectation *expectation = self->expectation;

  if (event->time < expectation->after - TIME_SLACK) {
    keep (&self->early, event);
  } else if (event->time > expectation->before + TIME_SLACK) {
    if (!self->late)
      keep (&self->late, event);
  } else {
    if (self->count == 0)
      keep (&self->first, event);
    if (self->count == expectation->most)
      keep (&self->one_too_many, event);
    keep (&self->last, event);
    self->count++;
  }
}

void
mw_match_tally_note (MwMatchTally *self, const MwRunEvent *event)
{
  const MwExpectation *expectation = self->expectation;
  MwEventKeys keys = mw_run_event_list_keys (event);
  gboolean has_agent = FALSE, is_its_agent = FALSE;
  guint n_met = 0;

  for (guint i = 0; i < expectation->keys->len; i++) {
    const MwEventKey *wanted = &g_array_index (expectation->keys, MwEventKey, i);
    gboolean is_met = has_key (event, &keys, wanted);

    n_met += is_met;
    if (g_str_equal (wanted->key, "agent")) {
      has_agent = TRUE;
      is_its_agent = is_met;
    }
  }

  /* What its own agent did says more than anything that another did, and another's unlike deed says
   * nothing. */
  guint likeness = !has_agent + n_met + (is_its_agent ? MW_MAX_EVENT_KEYS : 0);

  if (n_met == expectation->keys->len && is_within_limits (expectation, &keys)) {
    note_match (self, event);
  } else if (event->time < expectation->after - TIME_SLACK) {
    if (is_its_agent)
      keep (&self->standing, event);
  } else if (event->time <= expectation->before + TIME_SLACK && likeness > self->likeness) {
    keep (&self->nearest, event);
    self->likeness = likeness;
  }
}

gboolean
mw_match_tally_holds (const MwMatchTally *self)
{
  return self->count >= self->expectation->least && self->count <= self->expectation->most;
}

gboolean
mw_match_tally_is_settled (const MwMatchTally *self, double time)
{
  if (self->count < self->expectation->least)
    return self->late != NULL;
  return self->expectation->most == G_MAXUINT || time > self->expectation->before;
}

/* ---- In words ------------------------------------------------------------------------------- */

/* "0:12.40: Ada starts Patrol." */
static char *
dup_moment (const MwRunEvent *event, MwShown *out_shown)
{
  g_autofree char *time = mw_format_time (event->time);
  g_autofree char *sentence = mw_run_event_dup_sentence (event);

  *out_shown = (MwShown){ event->time, event->agent };
  /* Translators: a time, and a sentence on what happened then. */
  return g_strdup_printf (_ ("%s: %s"), time, sentence);
}

static char *
tell_of_too_many (const MwMatchTally *self, MwShown *out_shown)
{
  g_autofree char *moment = dup_moment (self->one_too_many, out_shown);

  if (self->expectation->most == 0)
    return g_strdup_printf (_ ("It happened at %s"), moment);
  return g_strdup_printf (ngettext ("It happened %u time. The first too many was at %s",
                                    "It happened %u times. The first too many was at %s",
                                    self->count),
                          self->count, moment);
}

static char *
tell_of_too_few (const MwMatchTally *self, MwShown *out_shown)
{
  g_autofree char *moment = dup_moment (self->last, out_shown);

  if (self->count == 1)
    return g_strdup_printf (_ ("It happened only once, at %s"), moment);
  return g_strdup_printf (ngettext ("It happened only %u time, last at %s",
                                    "It happened only %u times, last at %s", self->count),
                          self->count, moment);
}

static char *
tell_of_none (const MwMatchTally *self, MwShown *out_shown)
{
  const MwExpectation *expectation = self->expectation;
  g_autofree char *moment = NULL;

  if (self->early
      && (!self->late
          || expectation->after - self->early->time < self->late->time - expectation->before)) {
    moment = dup_moment (self->early, out_shown);
    return g_strdup_printf (_ ("It happened too early, at %s"), moment);
  }
  if (self->late) {
    moment = dup_moment (self->late, out_shown);
    return g_strdup_printf (_ ("It happened too late, at %s"), moment);
  }
  if (self->nearest && (self->likeness > MW_MAX_EVENT_KEYS || !self->standing)) {
    moment = dup_moment (self->nearest, out_shown);
    return g_strdup_printf (_ ("It did not happen. Instead, at %s"), moment);
  }

  if (self->standing)
    moment = dup_moment (self->standing, out_shown);
  out_shown->time = (expectation->after + expectation->before) / 2;
  return moment ? g_strdup_printf (_ ("It did not happen. The last such event was at %s"), moment)
                : g_strdup (_ ("It did not happen, and neither did anything like it."));
}

char *
mw_match_tally_dup_account (const MwMatchTally *self, MwShown *out_shown)
{
  *out_shown = (MwShown){ self->expectation->after, NULL };
  if (self->one_too_many)
    return tell_of_too_many (self, out_shown);
  if (!mw_match_tally_holds (self))
    return self->count > 0 ? tell_of_too_few (self, out_shown) : tell_of_none (self, out_shown);

  if (!self->first)
    return g_strdup (_ ("It did not happen."));

  g_autofree char *moment = dup_moment (self->first, out_shown);

  return g_strdup_printf (_ ("It happened at %s"), moment);
}
