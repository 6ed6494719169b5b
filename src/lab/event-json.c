/* An event as keys and values: for expectations, and as a line of JSON for scripts. */

#include "lab/events.h"

const char *
mw_float_to_text (float number, char buffer[static G_ASCII_DTOSTR_BUF_SIZE])
{
  static const char *const formats[] = { "%.6g", "%.7g", "%.8g", "%.9g" };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, formats[i], number + 0.0);
    if ((float) g_ascii_strtod (buffer, NULL) == number)
      break;
  }
  return buffer;
}

const char *
mw_time_to_text (double seconds, char buffer[static G_ASCII_DTOSTR_BUF_SIZE])
{
  /* Four places tell apart the steps of the fastest tick rate. */
  g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.4f", seconds);
  return g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", g_ascii_strtod (buffer, NULL));
}

static void
add_key (MwEventKeys *keys, MwEventKey key)
{
  g_assert (keys->count < MW_MAX_EVENT_KEYS);
  keys->items[keys->count++] = key;
}

static void
add_text (MwEventKeys *keys, const char *key, const char *text)
{
  add_key (keys, (MwEventKey){ key, MW_EVENT_KEY_TEXT, .text = text });
}

static void
add_real (MwEventKeys *keys, const char *key, float number)
{
  add_key (keys, (MwEventKey){ key, MW_EVENT_KEY_REAL, .number = number });
}

static void
add_integer (MwEventKeys *keys, const char *key, gint64 number)
{
  add_key (keys, (MwEventKey){ key, MW_EVENT_KEY_INTEGER, .number = (double) number });
}

static void
add_own_keys (MwEventKeys *keys, const MwRunEvent *event)
{
  switch (event->kind) {
  case MW_EVENT_TASK_STARTED:
  case MW_EVENT_TASK_ENDED:
    add_text (keys, "task", event->record);
    add_text (keys, "target", event->target);
    break;
  case MW_EVENT_SEEN:
  case MW_EVENT_LOST:
    add_text (keys, "target", event->target);
    break;
  case MW_EVENT_HEARD:
    add_text (keys, "noise", event->record);
    add_real (keys, "weight", event->value);
    break;
  case MW_EVENT_SEVERITY_CHANGED:
  case MW_EVENT_ALERTNESS_CHANGED:
    add_text (keys, "severity", event->text);
    break;
  case MW_EVENT_WAYPOINT_REACHED:
    add_text (keys, "route", event->text);
    add_integer (keys, "waypoint", event->waypoint);
    break;
  case MW_EVENT_SAID:
    add_text (keys, "text", event->text);
    break;
  case MW_EVENT_VARIABLE_CHANGED:
    if (event->object || event->faction)
      add_text (keys, event->object ? "object" : "faction",
                event->object ? event->object : event->faction);
    add_text (keys, "variable", event->record);
    add_real (keys, "value", event->value);
    break;
  case MW_EVENT_DIED:
    break;
  case MW_EVENT_STRATEGY_ADOPTED:
  case MW_EVENT_STRATEGY_ENDED:
    add_text (keys, "strategy", event->record);
    add_text (keys, "objective", event->target);
    break;
  case MW_EVENT_ACTION:
    add_text (keys, "action", event->record);
    add_text (keys, "target", event->target);
    add_text (keys, "result", mw_action_result_get_name (event->result));
    break;
  case MW_EVENT_ATTITUDE_CHANGED:
    add_text (keys, "to", event->target);
    add_real (keys, "value", event->value);
    break;
  case MW_EVENT_ITEM_MOVED:
    add_text (keys, "item", event->record);
    add_text (keys, "to", event->target);
    add_integer (keys, "amount", event->amount);
    break;
  case MW_EVENT_NOUN_CHANGED:
  case MW_EVENT_EFFECT_ADDED:
  case MW_EVENT_EFFECT_REMOVED:
    add_text (keys, "object", event->object);
    add_text (keys, event->kind == MW_EVENT_NOUN_CHANGED ? "noun" : "effect", event->record);
    break;
  case MW_EVENT_FIRE_SPREAD:
    add_text (keys, "object", event->object);
    add_text (keys, "to", event->target);
    break;
  }
}

MwEventKeys
mw_run_event_list_keys (const MwRunEvent *self)
{
  MwEventKeys keys = { 0 };

  if (self->agent)
    add_text (&keys, "agent", self->agent);
  add_own_keys (&keys, self);
  if (self->kind == MW_EVENT_TASK_ENDED || self->kind == MW_EVENT_STRATEGY_ENDED)
    add_text (&keys, "how", mw_ending_get_name (self->how));
  return keys;
}

static void
append_text (GString *line, const char *text)
{
  if (!text) {
    g_string_append (line, "null");
    return;
  }

  g_string_append_c (line, '"');
  for (const char *c = text; *c; c++)
    if (*c == '"' || *c == '\\')
      g_string_append_printf (line, "\\%c", *c);
    else if ((guchar) *c < ' ')
      g_string_append_printf (line, "\\u%04x", (guint) *c);
    else
      g_string_append_c (line, *c);
  g_string_append_c (line, '"');
}

char *
mw_run_event_dup_json (const MwRunEvent *self)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  MwEventKeys keys = mw_run_event_list_keys (self);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "{\"time\": %s, \"event\": \"%s\"", mw_time_to_text (self->time, buffer),
                   mw_event_kind_get_name (self->kind));
  for (const MwEventKey *key = keys.items; key < keys.items + keys.count; key++) {
    g_string_append_printf (line, ", \"%s\": ", key->key);
    if (key->type == MW_EVENT_KEY_TEXT)
      append_text (line, key->text);
    else if (key->type == MW_EVENT_KEY_REAL)
      g_string_append (line, mw_float_to_text ((float) key->number, buffer));
    else
      g_string_append_printf (line, "%" G_GINT64_FORMAT, (gint64) key->number);
  }
  g_string_append_c (line, '}');
  return g_string_free (line, FALSE);
}
