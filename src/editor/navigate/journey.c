#include "editor/navigate/journey.h"

#define MOST_STOPS 200
#define MOST_RECENT 10
#define NOWHERE (-1)

struct MwJourney {
  MwDocument *document;
  GArray *stops;  /* MwProjectPlace, the oldest first; never empty */
  int current;    /* the stop that the window is at. Its place is written on leaving it */
  GArray *recent; /* MwProjectPlace, the latest first */
};

static gboolean
are_same (MwProjectPlace a, MwProjectPlace b)
{
  return a.page == b.page && a.record == b.record;
}

static gboolean
is_worth_going (MwJourney *self, MwProjectPlace place, MwProjectPlace here)
{
  if (!place.record)
    return place.page != here.page;
  return !are_same (place, here) && mw_document_get_row (self->document, place.record);
}

static void
leave (MwJourney *self, MwProjectPlace place)
{
  g_array_index (self->stops, MwProjectPlace, self->current) = place;

  for (guint i = self->recent->len; i-- > 0;)
    if (are_same (g_array_index (self->recent, MwProjectPlace, i), place))
      g_array_remove_index (self->recent, i);
  g_array_prepend_val (self->recent, place);
  g_array_set_size (self->recent, MIN (self->recent->len, MOST_RECENT));
}

static int
find_stop (MwJourney *self, MwProjectPlace here, MwWay way)
{
  for (int i = self->current + way; i >= 0 && i < (int) self->stops->len; i += way)
    if (is_worth_going (self, g_array_index (self->stops, MwProjectPlace, i), here))
      return i;
  return NOWHERE;
}

MwJourney *
mw_journey_new (MwDocument *document)
{
  MwJourney *self = g_new0 (MwJourney, 1);

  self->document = g_object_ref (document);
  self->stops = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (MwProjectPlace)), 1);
  self->recent = g_array_new (FALSE, FALSE, sizeof (MwProjectPlace));
  return self;
}

void
mw_journey_free (MwJourney *self)
{
  g_object_unref (self->document);
  g_array_unref (self->stops);
  g_array_unref (self->recent);
  g_free (self);
}

void
mw_journey_note_jump (MwJourney *self, MwProjectPlace from, MwProjectPlace to)
{
  if (are_same (from, to))
    return;

  leave (self, from);
  g_array_set_size (self->stops, self->current + 1);
  g_array_append_val (self->stops, to);
  if (self->stops->len > MOST_STOPS)
    g_array_remove_index (self->stops, 0);
  self->current = (int) self->stops->len - 1;
}

gboolean
mw_journey_can_go (MwJourney *self, MwProjectPlace here, MwWay way)
{
  return find_stop (self, here, way) != NOWHERE;
}

MwProjectPlace
mw_journey_go (MwJourney *self, MwProjectPlace here, MwWay way)
{
  int stop = find_stop (self, here, way);

  if (stop == NOWHERE)
    return here;
  leave (self, here);
  self->current = stop;
  return g_array_index (self->stops, MwProjectPlace, stop);
}

GArray *
mw_journey_dup_recent (MwJourney *self, MwProjectPlace here)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (MwProjectPlace));

  for (guint i = 0; i < self->recent->len; i++)
    if (is_worth_going (self, g_array_index (self->recent, MwProjectPlace, i), here))
      g_array_append_val (places, g_array_index (self->recent, MwProjectPlace, i));
  return places;
}
