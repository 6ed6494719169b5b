/* Worlds to test the engine in, and their events as text. */
#pragma once

#include "support/project.h"

/* An allocator that counts, and can be made to fail. */
typedef struct MwTestMemory {
  MwAllocator allocator;
  guint allocations;
  guint failing_allocation; /* counting from 1; 0 for none */
  gsize bytes_held;
} MwTestMemory;

void mw_test_memory_init (MwTestMemory *memory);

typedef struct MwTestPlay {
  MwTestMemory memory;
  GPtrArray *libraries; /* all that it has had */
  MwLibrary *library;
  MwWorld *world;
  GString *log;
} MwTestPlay;

/* The first scene of a project, given as for mw_test_document_new() or as a file in tests/cases. */
MwTestPlay *mw_test_play_new (const char *json);
MwTestPlay *mw_test_play_new_from_case (const char *name);
void mw_test_play_free (MwTestPlay *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTestPlay, mw_test_play_free)

/* Takes so many steps, and gives their events, such as "0 Ann task_started Eat; 4 Ann said Hi".
 * Only the kinds named in `kinds` are listed, or all for NULL. It lasts until the next call. */
const char *mw_test_play_run (MwTestPlay *play, guint steps, const char *kinds);

/* Fails unless a project gives these events, both in a plain run and in one that is saved and
 * restored before each step. The two must end with the same hash. */
#define mw_assert_plays(json, steps, kinds, expected)                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *played_ = mw_test_dup_events (json, steps, kinds);                            \
    g_assert_cmpstr (played_, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END
char *mw_test_dup_events (const char *json, guint steps, const char *kinds);

/* Swaps the world to the library of another project. */
void mw_test_play_swap (MwTestPlay *play, const char *json);
void mw_test_play_swap_to_pack (MwTestPlay *play, GBytes *pack);
GBytes *mw_test_play_save (MwTestPlay *play);
MwResult mw_test_play_restore (MwTestPlay *play, GBytes *snapshot);
/* Saves it and restores it. */
void mw_test_play_reload (MwTestPlay *play);
/* The snapshot of one agent. */
GBytes *mw_test_play_save_agent (MwTestPlay *play, const char *name);

/* These fail the test if there is no such name. */
MwRecordId mw_test_play_find (MwTestPlay *play, MwRecordType type, const char *name);
MwAgentId mw_test_play_agent (MwTestPlay *play, const char *name);
MwAgentState mw_test_play_state (MwTestPlay *play, const char *agent);
float mw_test_play_variable (MwTestPlay *play, const char *agent, const char *variable);

#define mw_assert_ok(call) g_assert_cmpint ((call), ==, MW_OK)
