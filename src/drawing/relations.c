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

static gboolean
is_other (const MwFrameAgent *agent, guint32 other)
{
  return other && agent->source == other;
}

static const MwFrameAgent *
get_selected (const MwFrame *frame)
{
  return frame->mind ? frame->mind->agent : NULL;
}

static gboolean
is_selected (const MwFrame *frame, const MwFrameAgent *agent)
{
  return frame->mind && mw_agent_ids_equal (frame->mind->agent->id, agent->id);
}

static GArray *
list_candidates (const MwFrame *frame, guint32 other)
{
  guint place = get_selected (frame) ? (guint) (get_selected (frame) - frame->agents) : G_MAXUINT;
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

    Candidate candidate = { i, i == place || is_other (agent, other) ? G_MAXINT : claims[i] };

    g_array_append_val (candidates, candidate);
  }
  g_free (claims);
  return candidates;
}

static void
clear (MwRelations *self)
{
  self->n_shown = self->rows.count = self->columns.count = 0;
  self->n_social = 0;
  self->cursor = (MwPair){ -1, -1 };
}

static void
show (MwRelations *self, const MwFrame *frame, const MwFrameAgent *agent, guint32 other)
{
  if (is_selected (frame, agent))
    self->cursor.from = self->n_shown;
  else if (is_other (agent, other))
    self->cursor.to = self->n_shown;
  self->shown[self->n_shown++] = agent;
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

static void
gather_ties (MwRelations *self, const MwFrame *frame)
{
  int *places = g_new0 (int, frame->n_agents + 1); /* among the shown, from 1 */

  for (int i = 0; i < self->n_shown; i++) {
    places[self->shown[i] - frame->agents] = i + 1;
    memset (self->ties[i], 0, sizeof self->ties[i]);
  }
  for (guint i = 0; i < frame->n_attitudes; i++) {
    const MwFrameAttitude *attitude = &frame->attitudes[i];
    int from = places[attitude->from], to = places[attitude->to];

    if (from && to)
      self->ties[from - 1][to - 1] =
        (MwTie){ TRUE, (gint16) attitude->value, (gint16) attitude->seemed, 0 };
  }
  g_free (places);

  for (const MwRunEvent *event = frame->last_event;
       event && event->time > frame->time - CHANGE_SECONDS; event = event->previous) {
    MwTie *tie = event->kind == MW_EVENT_ATTITUDE_CHANGED
                   ? find_tie (self, event->agent_id, event->deed.target_id)
                   : NULL;

    if (tie && tie->has_met)
      tie->change = (gint16) (tie->value - ((int) event->value - event->amount));
  }
}

void
mw_relations_gather_closest (MwRelations *self, const MwFrame *frame, guint32 other, int room)
{
  self->rows = self->columns = (MwAxis){ 0 };
  clear (self);
  if (!frame)
    return;

  g_autoptr (GArray) candidates = list_candidates (frame, other);

  self->n_social = candidates->len;
  g_array_sort (candidates, compare_claims);
  g_array_set_size (candidates, MIN ((int) candidates->len, CLAMP (room, 2, MW_MOST_RELATED)));
  g_array_sort (candidates, compare_places);
  for (guint i = 0; i < candidates->len; i++)
    show (self, frame, &frame->agents[g_array_index (candidates, Candidate, i).place], other);
  gather_ties (self, frame);
}

/* `cursor` is the cursor's agent on this axis, or NULL. */
static void
scroll_axis (MwAxis *axis, GPtrArray *social, const MwFrameAgent *cursor, int room)
{
  guint32 source = cursor ? cursor->source : 0;
  guint place;

  axis->count = MIN ((int) social->len, CLAMP (room, 2, MW_MOST_RELATED));
  if (source != axis->followed && g_ptr_array_find (social, cursor, &place))
    axis->scroll = CLAMP (axis->scroll, (int) place - axis->count + 1, (int) place);
  axis->followed = source;
  axis->scroll = CLAMP (axis->scroll, 0, (int) social->len - axis->count);
}

static gboolean
is_in_view (const MwAxis *axis, int number)
{
  return number >= axis->scroll && number < axis->scroll + axis->count;
}

void
mw_relations_gather_in_view (MwRelations *self, const MwFrame *frame, guint32 other, int n_rows,
                             int n_columns)
{
  clear (self);
  if (!frame)
    return;

  g_autoptr (GPtrArray) social = g_ptr_array_new ();
  const MwFrameAgent *from = get_selected (frame);
  const MwFrameAgent *to = other ? mw_frame_find_agent (frame, other) : NULL;

  for (guint i = 0; i < frame->n_agents; i++)
    if (frame->agents[i].social)
      g_ptr_array_add (social, (gpointer) &frame->agents[i]);
  self->n_social = social->len;
  scroll_axis (&self->rows, social, from, n_rows);
  scroll_axis (&self->columns, social, to, n_columns);

  for (int i = 0; i < (int) social->len; i++) {
    const MwFrameAgent *agent = social->pdata[i];

    if (i == self->rows.scroll)
      self->rows.first = self->n_shown;
    if (i == self->columns.scroll)
      self->columns.first = self->n_shown;
    if (is_in_view (&self->rows, i) || is_in_view (&self->columns, i) || is_selected (frame, agent)
        || is_other (agent, other))
      show (self, frame, agent, other);
  }
  gather_ties (self, frame);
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
