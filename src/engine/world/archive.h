/* One description of state that serves for saving, restoring and hashing.
 *
 * A describing function passes the address of each value in turn. When the archive is reading, the
 * value is checked and replaced; otherwise it is left alone. Failure sticks: from then on values
 * read as zero and counts as 0, so a description needs no checks of its own. */
#pragma once

#include "engine/base/bytes.h"
#include "engine/world/world.h"

typedef enum MwArchiveMode {
  MW_ARCHIVE_WRITING,
  MW_ARCHIVE_READING,
  MW_ARCHIVE_HASHING,
} MwArchiveMode;

/* A record of the library that a snapshot was saved with. */
typedef struct MwSavedRecord {
  MwRecordId id;    /* in the library now; 0 if it is missing */
  const char *name; /* only if it is missing */
  bool is_reported;
  bool same_shape; /* a task's tree or a strategy's steps */
} MwSavedRecord;

typedef MW_ARRAY (MwSavedRecord) MwSavedTable;

typedef struct MwTraveler MwTraveler;

typedef enum MwIdKind {
  MW_ID_AGENT,
  MW_ID_OBJECT,
  MW_ID_ROUTE,
  MW_ID_OTHER,
} MwIdKind;

typedef struct MwArchive {
  MwArchiveMode mode;
  MwWorld *world;
  MwTraveler *traveler; /* NULL unless one agent is going to another world */
  MwWriter writer;
  uint64_t hash;

  MwReader reader;
  bool short_of_memory;
  const MwLibrary *swapped_from; /* NULL unless swapping, when the game still holds its tickets */
  MwSavedTable tables[MW_N_RECORD_TYPES];
  const char *lost; /* the name of the last record read that is missing; anyone may clear it */
} MwArchive;

/* Only reading changes the world, so describing it in any other mode may cast its const away. */
static inline MwArchive
mw_archive_of (const MwWorld *world, MwArchiveMode mode)
{
  return (MwArchive){ .mode = mode, .world = (MwWorld *) world };
}

static inline bool
mw_archive_is_reading (const MwArchive *archive)
{
  return archive->mode == MW_ARCHIVE_READING;
}

/* Both fail a reading archive unless the condition holds, and return whether it is still sound. */
bool mw_archive_require (MwArchive *archive, bool makes_sense);
bool mw_archive_got_memory (MwArchive *archive, bool got);

void mw_archive_bool (MwArchive *archive, bool *value);
void mw_archive_u32 (MwArchive *archive, uint32_t *value);
void mw_archive_i32 (MwArchive *archive, int32_t *value);
void mw_archive_u64 (MwArchive *archive, uint64_t *value);
void mw_archive_float (MwArchive *archive, float *value); /* finite */
void mw_archive_float_within (MwArchive *archive, float *value, float low, float high);
void mw_archive_vec2 (MwArchive *archive, MwVec2 *value);
void mw_archive_direction (MwArchive *archive, MwVec2 *direction); /* no longer than about 1 */
void mw_archive_place (MwArchive *archive, MwVec3 *value);
void mw_archive_walk (MwArchive *archive, MwWalk *walk);
/* A string that the world keeps. Only the second may be NULL. */
void mw_archive_name (MwArchive *archive, const char **name);
void mw_archive_text (MwArchive *archive, const char **text);
/* Reads a string where it lies in the snapshot, with no NUL after it. */
const char *mw_archive_borrow_text (MwArchive *archive, uint32_t *out_length);
/* A row's source and the game's own key, which are saved but do not bear on a hash. */
void mw_archive_source (MwArchive *archive, uint32_t *source);
void mw_archive_key (MwArchive *archive, uint64_t *key);
void mw_archive_target (MwArchive *archive, MwTarget *target);
void mw_archive_deed (MwArchive *archive, MwDeed *deed);
void mw_archive_ticket (MwArchive *archive, MwNodeState *holder);

/* An agent's, object's, wall's or route's id, which may be stale. */
/* clang-format off */
#define mw_archive_id(archive, id)                                                                 \
  mw_archive_id_parts ((archive),                                                                  \
                       _Generic (*(id), MwAgentId: MW_ID_AGENT, MwObjectId: MW_ID_OBJECT,          \
                                        MwRouteId: MW_ID_ROUTE, default: MW_ID_OTHER),             \
                       &(id)->index, &(id)->generation)
/* clang-format on */

/* An enum, or any small number, from 0 to `last`. */
#define mw_archive_enum(archive, address, last)                                                    \
  do {                                                                                             \
    uint32_t number_ = mw_archive_small ((archive), *(address), (last));                           \
    if (mw_archive_is_reading (archive))                                                           \
      *(address) = number_;                                                                        \
  } while (false)

/* A record's id. One that the library now lacks reads as 0, and is reported as dropped. Returns
 * what was saved about it when reading, and otherwise, or for none, NULL. */
const MwSavedRecord *mw_archive_record (MwArchive *archive, MwRecordType type, MwRecordId *id);

/* An array's count. Reading gives it so many zeroed items; describe each of them next. */
#define mw_archive_array(archive, array)                                                           \
  mw_archive_count_items ((archive), &(array)->items, &(array)->count, &(array)->capacity,         \
                          sizeof *(array)->items)

/* An array of items that are about records. `describe` begins each with `lost` cleared, and returns
 * false for one that reading is to drop. */
#define mw_archive_items(archive, array, describe)                                                 \
  mw_archive_describe_items ((archive), &(array)->items, &(array)->count, &(array)->capacity,      \
                             sizeof *(array)->items, (describe))

/* Whether some state that most worlds lack follows. Its absence leaves no mark on a hash. */
bool mw_archive_section (MwArchive *archive, bool is_there);

/* A count of items that follow, each of at least a byte. Reading returns the one saved. */
uint32_t mw_archive_count (MwArchive *archive, uint32_t count);

/* The workings of the macros above. */
void mw_archive_id_parts (MwArchive *archive, MwIdKind kind, uint32_t *index, uint32_t *generation);
void mw_traveler_archive_id (MwArchive *archive, MwIdKind kind, uint32_t *index,
                             uint32_t *generation);
uint32_t mw_archive_small (MwArchive *archive, uint32_t value, uint32_t last);
void mw_archive_count_items (MwArchive *archive, void *items_address, uint32_t *count,
                             uint32_t *capacity, size_t item_size);
void mw_archive_describe_items (MwArchive *archive, void *items_address, uint32_t *count,
                                uint32_t *capacity, size_t item_size,
                                bool (*describe) (MwArchive *archive, void *item));

/* ---- The descriptions ---- */

void mw_world_archive (MwArchive *archive);
void mw_agent_archive (MwArchive *archive, MwAgent *agent);
/* An agent's, or with NULL the world's. */
void mw_variables_archive (MwArchive *archive, MwAgent *agent);
void mw_signal_archive (MwArchive *archive, MwSignal *signal);
