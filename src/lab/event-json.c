/* An event as a line of JSON, for scripts. */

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
add_text (GString *line, const char *key, const char *text)
{
  g_string_append_printf (line, ", \"%s\": ", key);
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

static void
add_real (GString *line, const char *key, float number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf (line, ", \"%s\": %s", key, mw_float_to_text (number, buffer));
}

static void
add_integer (GString *line, const char *key, gint64 number)
{
  g_string_append_printf (line, ", \"%s\": %" G_GINT64_FORMAT, key, number);
}

static void
add_own_keys (GString *line, const MwRunEvent *event)
{
  switch (event->kind) {
  case MW_EVENT_TASK_STARTED:
  case MW_EVENT_TASK_ENDED:
    add_text (line, "task", event->record);
    add_text (line, "target", event->target);
    break;
  case MW_EVENT_SEEN:
  case MW_EVENT_LOST:
    add_text (line, "target", event->target);
    break;
  case MW_EVENT_HEARD:
    add_text (line, "noise", event->record);
    add_real (line, "weight", event->value);
    break;
  case MW_EVENT_SEVERITY_CHANGED:
  case MW_EVENT_ALERTNESS_CHANGED:
    add_text (line, "severity", event->text);
    break;
  case MW_EVENT_WAYPOINT_REACHED:
    add_text (line, "route", event->text);
    add_integer (line, "waypoint", event->waypoint);
    break;
  case MW_EVENT_SAID:
    add_text (line, "text", event->text);
    break;
  case MW_EVENT_VARIABLE_CHANGED:
    add_text (line, "variable", event->record);
    add_real (line, "value", event->value);
    break;
  case MW_EVENT_DIED:
    break;
  case MW_EVENT_STRATEGY_ADOPTED:
  case MW_EVENT_STRATEGY_ENDED:
    add_text (line, "strategy", event->record);
    add_text (line, "objective", event->target);
    break;
  case MW_EVENT_ACTION:
    add_text (line, "action", event->record);
    add_text (line, "target", event->target);
    add_text (line, "result", mw_action_result_get_name (event->result));
    break;
  case MW_EVENT_ATTITUDE_CHANGED:
    add_text (line, "to", event->target);
    add_real (line, "value", event->value);
    break;
  case MW_EVENT_ITEM_MOVED:
    add_text (line, "item", event->record);
    add_text (line, "to", event->target);
    add_integer (line, "amount", event->amount);
    break;
  }
}

char *
mw_run_event_dup_json (const MwRunEvent *self)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  GString *line = g_string_new ("{\"time\": ");
  g_string_append (line, mw_time_to_text (self->time, buffer));
  add_text (line, "event", mw_event_kind_get_name (self->kind));
  if (self->agent)
    add_text (line, "agent", self->agent);
  add_own_keys (line, self);
  if (self->kind == MW_EVENT_TASK_ENDED || self->kind == MW_EVENT_STRATEGY_ENDED)
    add_text (line, "how", mw_ending_get_name (self->how));
  g_string_append_c (line, '}');
  return g_string_free (line, FALSE);
}
