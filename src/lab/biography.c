#include "config.h"

#include "lab/biography.h"

#include <glib/gi18n.h>

#include "lab/agents.h"
#include "lab/run-private.h"
#include "lab/sentences.h"
#include "lab/store.h"

#define MOST_HISTORY 6
#define MOST_EVENTS_SEARCHED 20000

typedef struct Writer {
  MwWorld *world;
  const MwLibrary *library;
  MwStore *store;
  GArray *notes; /* of MwFrameNote */
  MwThingId thing;
  const char *name; /* only of an object that is not in the world */
} Writer;

/* Takes `text`. */
static void
note (Writer *self, guint32 source, char *text)
{
  g_array_append_vals (self->notes, &(MwFrameNote){ mw_store_take (self->store, text), source }, 1);
}

static const MwFrameNote *
take_notes (Writer *self, guint *out_count)
{
  *out_count = self->notes->len;
  return mw_store_take (self->store, g_array_steal (self->notes, NULL));
}

static char *
dup_time (const Writer *self, guint32 step)
{
  return mw_format_time ((double) step / mw_world_get_tick_rate (self->world));
}

static const char *
name_noun (const Writer *self, MwNounId noun)
{
  return noun ? mw_library_get_name (self->library, MW_RECORD_NOUN, noun) : _ ("nothing");
}

static guint32
get_board_source (const Writer *self, MwBoardId board)
{
  MwBoardDef def = MW_BOARD_DEF_INIT;

  mw_board_get (self->world, board, &def);
  return def.source;
}

static void
tell_nouns (Writer *self, const MwThingState *state)
{
  guint count = mw_thing_get_transformations (self->world, self->thing, NULL, 0);
  g_autofree MwBoardId *chain = g_new (MwBoardId, count);
  const char *now = name_noun (self, state->noun);

  note (self, mw_library_get_source (self->library, MW_RECORD_NOUN, state->noun),
        state->noun == state->given ? g_strdup_printf (_ ("It is %s, as it was at first."), now)
                                    : g_strdup_printf (_ ("It is %s. At first it was %s."), now,
                                                       name_noun (self, state->given)));
  if (state->burned_by) {
    g_autofree char *time = dup_time (self, state->burned_at);

    note (self, mw_library_get_source (self->library, MW_RECORD_EFFECT, state->burned_by),
          /* Translators: an effect, a noun and a time. */
          g_strdup_printf (_ ("%s burned it down to %s at %s, for good."),
                           mw_library_get_name (self->library, MW_RECORD_EFFECT, state->burned_by),
                           name_noun (self, state->original), time));
  }
  mw_thing_get_transformations (self->world, self->thing, chain, count);
  for (guint i = 0; i < count; i++) {
    g_autofree char *sentence = mw_lab_dup_sentence (self->world, chain[i]);

    note (self, get_board_source (self, chain[i]),
          /* Translators: a sentence and its board. */
          g_strdup_printf (_ ("%s, on %s, transforms it."), sentence,
                           mw_lab_name_board (self->world, chain[i])));
  }
}

static void
tell_effect (Writer *self, const MwThingEffect *held, MwNounId noun)
{
  const char *effect = mw_library_get_name (self->library, MW_RECORD_EFFECT, held->effect);
  guint32 source = mw_library_get_source (self->library, MW_RECORD_EFFECT, held->effect);
  g_autofree char *time = dup_time (self, held->added_at);
  g_autofree char *sentence = mw_lab_dup_sentence (self->world, held->board);

  if (held->cause == MW_CAUSE_INHERENT)
    note (self, source,
          /* Translators: an effect and a noun. */
          g_strdup_printf (_ ("%s: every %s has it."), effect, name_noun (self, noun)));
  else if (held->cause == MW_CAUSE_SENTENCE)
    note (self, get_board_source (self, held->board),
          /* Translators: an effect, a time, a sentence and its board. */
          g_strdup_printf (_ ("%s since %s: from %s, on %s."), effect, time, sentence,
                           mw_lab_name_board (self->world, held->board)));
  else if (held->lit_by && *held->lit_by)
    note (self, source,
          /* Translators: an effect, a time and the name of a thing. */
          g_strdup_printf (_ ("%s since %s: it spread from %s."), effect, time, held->lit_by));
  else
    note (self, source,
          /* Translators: an effect and a time. */
          g_strdup_printf (_ ("%s since %s: it spread from something near."), effect, time));
}

static void
tell_facts (Writer *self)
{
  MwThingState state = { .size = sizeof state };
  const MwThingEffect *held;

  if (self->name)
    note (self, 0, g_strdup (_ ("It is gone from the scene.")));
  if (mw_thing_get_state (self->world, self->thing, &state) != MW_OK
      || (self->thing.agent.generation != 0 && state.given == 0))
    return;
  tell_nouns (self, &state);
  for (guint i = 0; (held = mw_thing_get_effect (self->world, self->thing, i)); i++)
    tell_effect (self, held, state.noun);
}

static gboolean
concerns (const Writer *self, const MwRunEvent *event)
{
  if (!event->object)
    return FALSE;
  if (self->name)
    return *self->name && g_str_equal (self->name, event->object);
  return event->object_id.agent.generation == self->thing.agent.generation
         && event->object_id.object.generation == self->thing.object.generation;
}

static void
tell_history (Writer *self, const MwRun *run)
{
  guint count = mw_run_count_events (run);

  for (guint i = 1; i <= MIN (count, MOST_EVENTS_SEARCHED) && self->notes->len < MOST_HISTORY;
       i++) {
    const MwRunEvent *event = mw_run_get_event (run, count - i);

    if (concerns (self, event)) {
      g_autofree char *time = mw_format_time (event->time);
      g_autofree char *sentence = mw_run_event_dup_sentence (event);

      note (self, event->record_source, g_strdup_printf ("%s  %s", time, sentence));
    }
  }
}

static void
find_thing (Writer *self, guint32 source)
{
  const MwSceneRecord *scene = mw_lab_get_scene (self->world);
  MwObjectDef def = MW_OBJECT_DEF_INIT;

  self->thing.agent = mw_lab_find_agent (self->world, source);
  for (guint i = 0; source != 0 && i < mw_world_count_objects (self->world); i++) {
    MwObjectId object = mw_world_get_object (self->world, i);

    if (mw_object_get (self->world, object, &def) == MW_OK && def.source == source) {
      self->thing.object = object;
      return;
    }
  }
  for (guint i = 0; source != 0 && i < scene->objects.count; i++)
    if (scene->objects.items[i].source == source)
      self->name = scene->objects.items[i].name;
}

MwBiography *
mw_biography_new (MwRun *run, guint32 source)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (MwFrameNote));
  Writer writer = { .world = run->playhead.world, .notes = notes };
  MwBiography *self = mw_stored_new (sizeof *self, &writer.store);

  writer.library = mw_world_get_library (writer.world);
  find_thing (&writer, source);
  self->source = source;
  tell_facts (&writer);
  self->facts = take_notes (&writer, &self->n_facts);
  if (self->n_facts > 0)
    tell_history (&writer, run);
  self->history = take_notes (&writer, &self->n_history);
  return self;
}

void
mw_biography_unref (MwBiography *self)
{
  mw_stored_unref (self);
}
