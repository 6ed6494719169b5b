/* The envelope that a world's snapshot and an agent's have in common. */
#pragma once

#include "engine/world/archive.h"

typedef struct MwSnapshotKind {
  char magic[9];
  void (*describe) (MwArchive *archive);
} MwSnapshotKind;

/* Each takes an archive in the matching mode. Writing is otherwise as mw_world_save(). */
MwResult mw_snapshot_write (const MwSnapshotKind *kind, MwArchive *archive, void *buffer,
                            size_t capacity, size_t *out_size);
MwResult mw_snapshot_read (const MwSnapshotKind *kind, MwArchive *archive);
