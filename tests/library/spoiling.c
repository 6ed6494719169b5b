#include "spoiling.h"

#include <math.h>

static struct {
  MwWorld *world;
  GByteArray *snapshot;
  uint64_t hash;
  GString *calls;

  const char *call;
  guint chosen, offered; /* the way to spoil it, from 1; and how many have been passed */
} trial;

void
mw_spoil_start (MwWorld *world)
{
  trial.world = world;
  trial.snapshot = mw_test_save (world, (MwAgentId){ 0 });
  trial.hash = mw_world_hash (world);
  trial.calls = g_string_new (NULL);
}

char *
mw_spoil_finish (void)
{
  g_byte_array_unref (trial.snapshot);
  return g_string_free (trial.calls, FALSE);
}

void
mw_spoil_begin (const char *call)
{
  trial.call = call;
  trial.chosen = 1;
  trial.offered = 0;
  g_string_append (trial.calls, call);
}

gboolean
mw_spoil_judge (gboolean must_succeed, gboolean succeeded)
{
  gboolean was_spoiled = trial.chosen <= trial.offered;
  gboolean has_changed = mw_world_hash (trial.world) != trial.hash;

  if (was_spoiled ? succeeded || has_changed : must_succeed && !succeeded) {
    g_test_message ("Way %u of %u: %s", trial.chosen, trial.offered, trial.call);
    g_test_fail ();
  }
  if (has_changed)
    mw_assert_ok (mw_world_restore (trial.world, trial.snapshot->data, trial.snapshot->len));
  trial.chosen++;
  trial.offered = 0;
  return was_spoiled;
}

guint
mw_spoil_pick (guint ways)
{
  guint first = trial.offered + 1;

  trial.offered += ways;
  return trial.chosen >= first && trial.chosen <= trial.offered ? trial.chosen - first + 1 : 0;
}

MwVec3
mw_spoil_place (void)
{
  const MwVec3 places[] = { { 1, 2, 0 }, { NAN, 2, 0 }, { 1, INFINITY, 0 }, { 1, 2, NAN } };

  return places[mw_spoil_pick (3)];
}

void *
mw_spoil_size (void *sized)
{
  guint way = mw_spoil_pick (2);

  if (way == 1)
    *(uint32_t *) sized = sizeof (uint32_t);
  return way == 2 ? NULL : sized;
}
