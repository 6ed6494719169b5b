#include "support/barracks.h"

#include <math.h>
#include <string.h>

#include "formats/examples.h"
#include "support/project.h"

enum {
  ROOM = 10, /* meters */
  GUARDS_AN_INTRUDER = 50,
};

typedef struct Barracks {
  GString *text;
  int n_rooms, columns;
} Barracks;

/* Adds an item to the list that is open, with `'` for `"`. */
G_GNUC_PRINTF (2, 3)
static void
add (const Barracks *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *item = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (self->text->str[self->text->len - 1] != '[')
    g_string_append_c (self->text, ',');
  g_string_append (self->text, g_strdelimit (item, "'", '"'));
}

static void
add_walls (const Barracks *self, int room, int x, int y)
{
  add (self, "{'points': [{'x': %d, 'y': %d}, {'x': %d, 'y': %d}]}", x - 4, y, x + 4, y);
  add (self, "{'points': [{'x': %d, 'y': %d}, {'x': %d, 'y': %d}]}", x, y - 4, x, y + 4);
  add (self,
       "{'closed': true, 'points': [{'x': %d, 'y': %d}, {'x': %d, 'y': %d}, {'x': %d, 'y': %d},"
       " {'x': %d, 'y': %d}]}",
       x + 4, y + 4, x + 6, y + 4, x + 6, y + 6, x + 4, y + 6);
}

static void
add_route (const Barracks *self, int room, int x, int y)
{
  add (self,
       "{'name': 'Round %d', 'waypoints': [{'x': %d, 'y': %d, 'wait': 1}, {'x': %d, 'y': %d},"
       " {'x': %d, 'y': %d, 'wait': %d, 'facing': 90}, {'x': %d, 'y': %d}]}",
       room, x + 2, y + 2, x + 13, y + 3, x + 13, y + 7, room % 3, x + 2, y + 8);
}

static void
add_agents (const Barracks *self, int room, int x, int y)
{
  for (int i = 0; i < 2; i++)
    add (self,
         "{'name': 'Guard %d', 'character': 'Guard', 'x': %d, 'y': %d, 'patrols': [{'route':"
         " 'Round %d'}], 'variables': [{'variable': 'Boredom', 'value': %d}]}",
         2 * room + i + 1, x + 2 + 6 * i, y + 3 + 5 * i, room, (room * 7 + i * 31) % 60);
  if (room % (GUARDS_AN_INTRUDER / 2) == 3)
    add (self,
         "{'name': 'Intruder %d', 'character': 'Intruder', 'x': %d, 'y': %d, 'patrols':"
         " [{'route': 'Round %d'}]}",
         room, x + 9, y + 1, room * 7 % self->n_rooms);
}

static void
add_bench (const Barracks *self, int room, int x, int y)
{
  if (room % 4 == 0)
    add (self, "{'noun': 'Bench', 'x': %d, 'y': %d}", x + 1, y + 1);
}

static void
add_stone (const Barracks *self, int room, int x, int y)
{
  if (room % 4 == 0)
    add (self, "{'time': %d, 'cue': 'noise', 'noise': 'Thrown stone', 'x': %d, 'y': %d}",
         room / 4 * 37 % 125, x + 8, y + 2);
}

static void
add_list (const Barracks *self, const char *key,
          void (*add_for_room) (const Barracks *self, int room, int x, int y))
{
  add (self, "'%s': [", key);
  for (int room = 0; room < self->n_rooms; room++)
    add_for_room (self, room, room % self->columns * ROOM, room / self->columns * ROOM);
  g_string_append_c (self->text, ']');
}

char *
mw_test_dup_barracks (guint n_guards)
{
  g_autoptr (MwDocument) example = mw_examples_load ("Night Watch", NULL);
  g_autofree char *text = mw_test_document_dup_text (example);
  Barracks self = {
    .text = g_string_new_len (text, g_strrstr (text, "\"scenes\": [") - text),
    .n_rooms = (int) n_guards / 2,
    .columns = (int) ceil (sqrt (n_guards * 0.8)),
  };

  g_string_append (self.text, "\"scenes\": [{\"name\": \"Barracks\", \"duration\": 120");
  add_list (&self, "walls", add_walls);
  add_list (&self, "routes", add_route);
  add_list (&self, "agents", add_agents);
  add_list (&self, "objects", add_bench);
  add_list (&self, "cues", add_stone);
  g_string_append (self.text, "}]}\n");
  return g_string_free (self.text, FALSE);
}
