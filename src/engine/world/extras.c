#include "engine/world/extras.h"

MwExtras *
mw_extras_get (MwWorld *world, const MwAgent *agent)
{
  if (agent->id.index >= world->extras.count)
    mw_world_got_memory (
      world, mw_array_resize (world->allocator, &world->extras, world->agents.slot_count));
  return mw_extras_peek (world, agent);
}

void
mw_extras_release (MwWorld *world, const MwAgent *agent)
{
  MwExtras *extras = mw_extras_peek (world, agent);

  if (extras == NULL)
    return;
  mw_array_release (world->allocator, &extras->target_ends);
  mw_array_release (world->allocator, &extras->ignored);
  *extras = (MwExtras){ 0 };
}

static bool
is_in_use (const MwExtras *extras)
{
  return extras != NULL
         && (extras->stride != 0 || extras->held_since != 0 || extras->target_ends.count > 0
             || extras->ignored.count > 0);
}

static void
archive_target_ends (MwArchive *archive, MwExtras *extras)
{
  mw_archive_array (archive, &extras->target_ends);
  for (uint32_t i = 0; i < extras->target_ends.count; i++) {
    MwTargetEnd *end = &extras->target_ends.items[i];

    mw_archive_record (archive, MW_RECORD_TASK, &end->task);
    mw_archive_id (archive, &end->target);
    mw_archive_u32 (archive, &end->signal);
    mw_archive_u32 (archive, &end->step);
  }
  for (uint32_t i = extras->target_ends.count; i-- > 0;)
    if (extras->target_ends.items[i].task == 0)
      mw_array_remove (&extras->target_ends, i);
}

void
mw_extras_archive (MwArchive *archive, const MwAgent *agent)
{
  if (!mw_archive_section (archive, is_in_use (mw_extras_peek (archive->world, agent))))
    return;
  MwExtras *extras = mw_extras_get (archive->world, agent);
  if (extras == NULL) {
    mw_archive_got_memory (archive, false);
    return;
  }

  mw_archive_float_within (archive, &extras->stride, 0, 1);
  mw_archive_float (archive, &extras->held_total);
  mw_archive_u32 (archive, &extras->held_since);
  archive_target_ends (archive, extras);
  mw_archive_array (archive, &extras->ignored);
  for (uint32_t i = 0; i < extras->ignored.count; i++) {
    mw_signal_archive (archive, &extras->ignored.items[i].signal);
    mw_archive_u32 (archive, &extras->ignored.items[i].until);
  }
}
