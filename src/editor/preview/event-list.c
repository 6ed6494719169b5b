#include "editor/preview/event-list.h"

#include "lab/agents.h"
#include "lab/story.h"

struct _MwEventList {
  GObject parent_instance;

  const MwRunEvent *last; /* keeps the listed ones alive */
  MwAgentId agent;
  gboolean only_story;
  GPtrArray *events;
};

static GType
get_item_type (GListModel *model)
{
  return GTK_TYPE_STRING_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return MW_EVENT_LIST (model)->events->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const MwRunEvent *event = mw_event_list_get_event (MW_EVENT_LIST (model), position);
  g_autofree char *sentence = event ? mw_run_event_dup_sentence (event) : NULL;

  return sentence ? gtk_string_object_new (sentence) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MwEventList, mw_event_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
mw_event_list_finalize (GObject *object)
{
  MwEventList *self = MW_EVENT_LIST (object);

  mw_run_event_unref (self->last);
  g_ptr_array_unref (self->events);
  G_OBJECT_CLASS (mw_event_list_parent_class)->finalize (object);
}

static void
mw_event_list_class_init (MwEventListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_event_list_finalize;
}

static void
mw_event_list_init (MwEventList *self)
{
  self->events = g_ptr_array_new ();
}

void
mw_event_list_follow (MwEventList *self, const MwRunEvent *last, MwAgentId agent,
                      gboolean only_story)
{
  gboolean is_same = mw_agent_ids_equal (agent, self->agent) && only_story == self->only_story;
  const MwRunEvent *known = is_same ? self->last : NULL;
  g_autoptr (GPtrArray) newest_first = g_ptr_array_new ();
  const MwRunEvent *event;

  for (event = last; event && event != known; event = event->previous)
    if ((!agent.generation || mw_run_event_involves (event, agent))
        && (!only_story || mw_run_event_is_story (event)))
      g_ptr_array_add (newest_first, (gpointer) event);

  /* Not to have met the last one known means that this is another run. */
  guint kept = event ? self->events->len : 0;
  guint removed = self->events->len - kept;

  g_ptr_array_set_size (self->events, kept);
  for (guint i = newest_first->len; i > 0; i--) {
    const MwRunEvent *next = newest_first->pdata[i - 1];
    gboolean goes_before =
      i < newest_first->len && newest_first->pdata[i] == next->previous && mw_story_is_line (next);

    g_ptr_array_insert (self->events, (int) self->events->len - goes_before, (gpointer) next);
  }

  mw_run_event_ref (last);
  mw_run_event_unref (self->last);
  self->last = last;
  self->agent = agent;
  self->only_story = only_story;
  if (removed || newest_first->len)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, removed, newest_first->len);
}

const MwRunEvent *
mw_event_list_get_event (MwEventList *self, guint position)
{
  return position < self->events->len ? self->events->pdata[position] : NULL;
}
