#include "drawing/relations.h"

#include <string.h>

#include "lab/agents.h"

/* Of the scene, for which a change is shown. */
#define CHANGE_SECONDS 4.0

typedef struct Candidate {
  guint place; /* in the frame's agents */
  int claim;   /* to be shown */
} Candidate;

static int
compare_claims (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) b)->claim - ((const Candidate *) a)->claim;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) ((const Candidate *) a)->place - (int) ((const Candidate *) b)->place;
}

static GArray *
list_candidates (const MwFrame *frame, const MwFrameAgent *selected, guint32 other)
{
  guint place = selected ? (guint) (selected - frame->agents) : G_MAXUINT;
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  int *claims = g_new0 (int, frame->n_agents + 1);

  for (guint i = 0; i < frame->n_attitudes; i++) {
    const MwFrameAttitude *attitude = &frame->attitudes[i];

    if (attitude->from == place)
      claims[attitude->to] += 1 + ABS (attitude->value);
    else if (attitude->to == place)
      claims[attitude->from] += 1 + ABS (attitude->value);
  }
  for (guint i = 0; i < frame->n_agents; i++) {
    const MwFrameAgent *agent = &frame->agents[i];

    if (!agent->social)
      continue;

    Candidate candidate = { i, i == place || agent->source == other ? G_MAXINT : claims[i] };

    g_array_append_val (candidates, candidate);
  }
  g_free (claims);
  return candidates;
}

static void
choose_shown (MwRelations *self, const MwFrame *frame, guint32 other, int room)
{
  const MwFrameAgent *selected = frame->mind ? frame->mind->agent : NULL;
  g_autoptr (GArray) candidates = list_candidates (frame, selected, other);

  self->n_social = candidates->len;
  self->n_shown = MIN ((int) candidates->len, CLAMP (room, 2, MW_MOST_RELATED));
  g_array_sort (candidates, compare_claims);
  g_array_set_size (candidates, self->n_shown);
  g_array_sort (candidates, compare_places);

  for (int i = 0; i < self->n_shown; i++) {
    self->shown[i] = &frame->agents[g_array_index (candidates, Candidate, i).place];
    if (self->shown[i] == selected)
      self->cursor.from = i;
    else if (self->shown[i]->source == other)
      self->cursor.to = i;
  }
}

static int
find_shown (const MwRelations *self, MwAgentId id)
{
  for (int i = 0; i < self->n_shown; i++)
    if (mw_agent_ids_equal (self->shown[i]->id, id))
      return i;
  return -1;
}

/* NULL unless both are shown. */
static MwTie *
find_tie (MwRelations *self, MwAgentId from_id, MwAgentId to_id)
{
  int from = find_shown (self, from_id);
  int to = from < 0 ? -1 : find_shown (self, to_id);

  return to < 0 ? NULL : &self->ties[from][to];
}

void
mw_relations_gather (MwRelations *self, const MwFrame *frame, guint32 other, int room)
{
  self->n_shown = 0;
  self->n_social = 0;
  self->cursor = (MwPair){ -1, -1 };
  memset (self->ties, 0, sizeof self->ties);
  if (!frame)
    return;
  choose_shown (self, frame, other, room);

  for (guint i = 0; i < frame->n_attitudes; i++) {
    const MwFrameAttitude *attitude = &frame->attitudes[i];
    MwTie *tie = find_tie (self, frame->agents[attitude->from].id, frame->agents[attitude->to].id);

    if (tie)
      *tie = (MwTie){ TRUE, attitude->value, attitude->seemed, 0 };
  }
  for (const MwRunEvent *event = frame->last_event;
       event && event->time > frame->time - CHANGE_SECONDS; event = event->previous) {
    MwTie *tie = event->kind == MW_EVENT_ATTITUDE_CHANGED
                   ? find_tie (self, event->agent_id, event->deed.target_id)
                   : NULL;

    if (tie && tie->has_met)
      tie->change = tie->value - ((int) event->value - event->amount);
  }
}

int
mw_relations_get_value (const MwRelations *self, MwPair pair)
{
  const MwTie *tie = &self->ties[pair.from][pair.to];

  return self->shows_seemed ? tie->seemed : tie->value;
}

int
mw_relations_get_change (const MwRelations *self, MwPair pair)
{
  const MwTie *tie = &self->ties[pair.from][pair.to];

  return mw_relations_get_value (self, pair) == tie->value ? tie->change : 0;
}

char *
mw_relations_dup_figure (const MwRelations *self, MwPair pair)
{
  int value = mw_relations_get_value (self, pair);
  int change = mw_relations_get_change (self, pair);
  g_autofree char *before = mw_format_attitude (value - change);
  g_autofree char *now = mw_format_attitude (value);

  return change ? g_strconcat (before, " → ", now, NULL) : g_steal_pointer (&now);
}

char *
mw_format_attitude (int value)
{
  return value ? g_strdup_printf ("%s%d", value < 0 ? "−" : "+", ABS (value)) : g_strdup ("0");
}
