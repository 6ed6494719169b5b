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

static bool
archive_target_end (MwArchive *archive, void *item)
{
  MwTargetEnd *end = item;

  mw_archive_record (archive, MW_RECORD_TASK, &end->task);
  mw_archive_id (archive, &end->target);
  mw_archive_u32 (archive, &end->signal);
  mw_archive_u32 (archive, &end->step);
  return end->task != 0;
}

static bool
archive_ignored (MwArchive *archive, void *item)
{
  MwIgnored *ignored = item;

  mw_signal_archive (archive, &ignored->signal);
  mw_archive_u32 (archive, &ignored->until);
  return archive->lost == NULL;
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
  mw_archive_items (archive, &extras->target_ends, archive_target_end);
  mw_archive_items (archive, &extras->ignored, archive_ignored);
}
