#include "config.h"

#include "editor/timeline/choices.h"

#include <glib/gi18n.h>

#include "editor/preview/preview.h"
#include "lab/plot-words.h"

/* The pauses of other agents than the selected one are offered while the list stays this short. */
#define MOST_WATCHES 10000

typedef struct Lister {
  MwChecklist *list;
  MwDocument *document;
  MwRowId agent; /* the selected one */
} Lister;

static Lister
begin_list (MwWorkspace *workspace, const char *action)
{
  return (Lister){ mw_checklist_new (action), mw_workspace_get_document (workspace),
                   mw_preview_get_agent (mw_workspace_get_preview (workspace)) };
}

/* --- Plots --- */

static void
add_plot (const Lister *self, MwPlotSubject subject, gboolean is_on)
{
  g_autofree char *title = mw_plot_dup_title (&subject, self->document);
  char *label = subject.agent ? g_strconcat (mw_lab_name_row (self->document, subject.agent), " · ",
                                             title, NULL)
                              : g_steal_pointer (&title);

  mw_checklist_add (
    self->list, label,
    g_variant_new ("(uuuu)", subject.kind, subject.agent, subject.record, subject.other), is_on);
}

static void
add_record_plots (const Lister *self, MwPlotKind kind, MwRowKind table)
{
  for (guint i = 0; i < mw_document_get_n_records (self->document, table); i++) {
    MwRowId record = mw_row_get_id (mw_document_get_record (self->document, table, i));

    add_plot (self, (MwPlotSubject){ kind, self->agent, .record = record }, FALSE);
  }
}

static void
add_mind_plots (const Lister *self, const MwFrameMind *mind)
{
  for (guint i = 0; mind->why && i < mind->why->n_candidates; i++) {
    const MwWhyCandidate *candidate = &mind->why->candidates[i];

    if (!candidate->is_strategy)
      add_plot (self,
                (MwPlotSubject){ MW_PLOT_TOTAL, self->agent, .record = candidate->task_source },
                FALSE);
  }
  for (guint i = 0; i < mind->n_variables; i++) {
    const MwFrameVariable *variable = &mind->variables[i];

    add_plot (self,
              (MwPlotSubject){ MW_PLOT_VARIABLE, variable->of_world ? 0 : self->agent,
                               .record = variable->source },
              FALSE);
  }
}

static void
add_agent_plots (const Lister *self, MwPlotKind kind, const MwRunHistory *history)
{
  for (guint i = 0; i < history->n_lanes; i++) {
    MwRowId other = history->lanes[i].source;

    if (other && other != self->agent)
      add_plot (self, (MwPlotSubject){ kind, self->agent, .other = other }, FALSE);
  }
}

MwChecklist *
mw_plot_choices_new (MwWorkspace *workspace, const GArray *plots)
{
  Lister self = begin_list (workspace, "timeline.plot");
  const MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (workspace));
  const MwTimeline *timeline = mw_preview_get_timeline (mw_workspace_get_preview (workspace));

  for (guint i = 0; i < plots->len; i++)
    add_plot (&self, g_array_index (plots, MwPlotSubject, i), TRUE);
  if (!frame || !frame->mind || !timeline)
    return self.list;

  add_mind_plots (&self, frame->mind);
  if (frame->mind->agent->social)
    add_agent_plots (&self, MW_PLOT_ATTITUDE, &timeline->now);
  if (!frame->takes_turns) {
    add_plot (&self, (MwPlotSubject){ MW_PLOT_SIGNAL, .agent = self.agent }, FALSE);
    add_record_plots (&self, MW_PLOT_SIGNAL, MW_ROW_NOISE);
    add_agent_plots (&self, MW_PLOT_SIGNAL, &timeline->now);
  }
  return self.list;
}

/* --- Watches --- */

/* The table whose records an event may be about, or the project for none. */
static const struct {
  MwEventKind kind;
  MwRowKind table;
} watchable[] = {
  { MW_EVENT_TASK_STARTED, MW_ROW_TASK },
  { MW_EVENT_STRATEGY_ADOPTED, MW_ROW_STRATEGY },
  { MW_EVENT_SEEN, MW_ROW_PROJECT },
  { MW_EVENT_LOST, MW_ROW_PROJECT },
  { MW_EVENT_HEARD, MW_ROW_NOISE },
  { MW_EVENT_SEVERITY_CHANGED, MW_ROW_PROJECT },
  { MW_EVENT_ALERTNESS_CHANGED, MW_ROW_PROJECT },
  { MW_EVENT_ACTION, MW_ROW_ACTION },
  { MW_EVENT_SAID, MW_ROW_PROJECT },
  { MW_EVENT_DIED, MW_ROW_PROJECT },
  { MW_EVENT_WAYPOINT_REACHED, MW_ROW_PROJECT },
  { MW_EVENT_VARIABLE_CHANGED, MW_ROW_VARIABLE },
  { MW_EVENT_ITEM_MOVED, MW_ROW_ITEM },
  { MW_EVENT_ATTITUDE_CHANGED, MW_ROW_PROJECT },
  { MW_EVENT_TASK_ENDED, MW_ROW_TASK },
  { MW_EVENT_STRATEGY_ENDED, MW_ROW_STRATEGY },
  { MW_EVENT_NOUN_CHANGED, MW_ROW_NOUN },
  { MW_EVENT_EFFECT_ADDED, MW_ROW_EFFECT },
  { MW_EVENT_EFFECT_REMOVED, MW_ROW_EFFECT },
  { MW_EVENT_FIRE_SPREAD, MW_ROW_PROJECT },
};

static char *
word_watch (MwEventKind kind, const char *who, const char *what)
{
  switch (kind) {
  case MW_EVENT_TASK_STARTED:
    return g_strdup_printf (_ ("%s starts %s"), who, what ? what : _ ("any task"));
  case MW_EVENT_TASK_ENDED:
    return g_strdup_printf (_ ("%s ends %s"), who, what ? what : _ ("any task"));
  case MW_EVENT_STRATEGY_ADOPTED:
    return g_strdup_printf (_ ("%s adopts %s"), who, what ? what : _ ("any strategy"));
  case MW_EVENT_STRATEGY_ENDED:
    return g_strdup_printf (_ ("%s ends %s"), who, what ? what : _ ("any strategy"));
  case MW_EVENT_HEARD:
    return g_strdup_printf (_ ("%s hears %s"), who, what ? what : _ ("any noise"));
  case MW_EVENT_ACTION:
    return g_strdup_printf (_ ("%s does %s"), who, what ? what : _ ("any action"));
  case MW_EVENT_VARIABLE_CHANGED:
    return g_strdup_printf (_ ("%s has a change in %s"), who, what ? what : _ ("any variable"));
  case MW_EVENT_ITEM_MOVED:
    return g_strdup_printf (_ ("%s parts with %s"), who, what ? what : _ ("any item"));
  case MW_EVENT_NOUN_CHANGED:
    return g_strdup_printf (_ ("Something becomes %s"), what ? what : _ ("anything else"));
  case MW_EVENT_EFFECT_ADDED:
    return g_strdup_printf (_ ("Something gains %s"), what ? what : _ ("any effect"));
  case MW_EVENT_EFFECT_REMOVED:
    return g_strdup_printf (_ ("Something loses %s"), what ? what : _ ("any effect"));
  case MW_EVENT_FIRE_SPREAD:
    return g_strdup (_ ("Fire spreads"));
  case MW_EVENT_SEEN:
    return g_strdup_printf (_ ("%s sees someone"), who);
  case MW_EVENT_LOST:
    return g_strdup_printf (_ ("%s loses sight of someone"), who);
  case MW_EVENT_SEVERITY_CHANGED:
    return g_strdup_printf (_ ("%s changes severity"), who);
  case MW_EVENT_ALERTNESS_CHANGED:
    return g_strdup_printf (_ ("%s changes alertness"), who);
  case MW_EVENT_ATTITUDE_CHANGED:
    return g_strdup_printf (_ ("%s changes an attitude"), who);
  case MW_EVENT_WAYPOINT_REACHED:
    return g_strdup_printf (_ ("%s reaches a waypoint"), who);
  case MW_EVENT_SAID:
    return g_strdup_printf (_ ("%s says something"), who);
  default:
    return g_strdup_printf (_ ("%s dies"), who);
  }
}

static void
add_watch (const Lister *self, MwWatch watch, gboolean is_on)
{
  const char *who = watch.agent ? mw_lab_name_row (self->document, watch.agent) : _ ("Anyone");
  const char *what = watch.record ? mw_lab_name_row (self->document, watch.record) : NULL;

  mw_checklist_add (self->list, word_watch (watch.kind, who, what),
                    g_variant_new ("(uuu)", watch.kind, watch.agent, watch.record), is_on);
}

/* An agent takes up only the tasks of its brain. */
static gboolean
can_happen (const Lister *self, MwWatch watch)
{
  const MwRow *task = mw_document_get_row (self->document, watch.record);
  const MwRow *agent = mw_document_get_row (self->document, watch.agent);

  if (!task || !agent || mw_row_get_kind (task) != MW_ROW_TASK
      || mw_row_get_kind (agent) != MW_ROW_AGENT)
    return TRUE;

  const MwRow *character = mw_row_get_target (agent, "character");
  const MwRow *brain = character ? mw_row_get_target (character, "brain") : NULL;

  for (guint i = 0; brain && i < mw_row_get_n_children (brain, "tasks"); i++)
    if (mw_row_get_target (mw_row_get_child (brain, "tasks", i), "task") == task)
      return TRUE;
  return FALSE;
}

static void
add_watches (const Lister *self, MwEventKind kind, MwRowId record, MwRowId agent)
{
  MwWatch own = { kind, agent, record };

  /* The events of world rules are nobody's. */
  if ((kind < MW_EVENT_NOUN_CHANGED || kind > MW_EVENT_FIRE_SPREAD) && can_happen (self, own))
    add_watch (self, own, FALSE);
  if (agent == self->agent)
    add_watch (self, (MwWatch){ kind, 0, record }, FALSE);
}

/* Returns about how many that makes. */
static guint
add_agent_watches (const Lister *self, MwRowId agent)
{
  guint total = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (watchable); i++) {
    MwRowKind table = watchable[i].table;
    guint count = table == MW_ROW_PROJECT ? 0 : mw_document_get_n_records (self->document, table);

    if (table == MW_ROW_PROJECT || count > 0)
      add_watches (self, watchable[i].kind, 0, agent);
    for (guint j = 0; j < count; j++)
      add_watches (self, watchable[i].kind,
                   mw_row_get_id (mw_document_get_record (self->document, table, j)), agent);
    total += count + 1;
  }
  return total;
}

MwChecklist *
mw_watch_choices_new (MwWorkspace *workspace, const GArray *watches)
{
  Lister self = begin_list (workspace, "timeline.watch");
  const MwTimeline *timeline = mw_preview_get_timeline (mw_workspace_get_preview (workspace));

  for (guint i = 0; i < watches->len; i++)
    add_watch (&self, g_array_index (watches, MwWatch, i), TRUE);

  guint most_agents = MOST_WATCHES / add_agent_watches (&self, self.agent);
  for (guint i = 0; timeline && i < MIN (timeline->now.n_lanes, most_agents); i++) {
    MwRowId other = timeline->now.lanes[i].source;

    if (other && other != self.agent)
      add_agent_watches (&self, other);
  }
  return self.list;
}
