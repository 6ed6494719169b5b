#include "support/play.h"

static void *
allocate (size_t size, void *user_data)
{
  MwTestMemory *memory = user_data;

  if (++memory->allocations == memory->failing_allocation)
    return NULL;
  memory->bytes_held += size;
  return g_malloc (size);
}

static void
release (void *block, size_t size, void *user_data)
{
  MwTestMemory *memory = user_data;

  g_assert_cmpuint (size, <=, memory->bytes_held);
  memory->bytes_held -= size;
  g_free (block);
}

void
mw_test_memory_init (MwTestMemory *memory)
{
  *memory = (MwTestMemory){ .allocator = { sizeof (MwAllocator), allocate, release, memory } };
}

static void
destroy_library (gpointer library)
{
  mw_library_destroy (library);
}

static MwTestPlay *
play_new (MwLibrary *library)
{
  MwTestPlay *play = g_new0 (MwTestPlay, 1);
  MwWorldDef def = MW_WORLD_DEF_INIT;

  mw_test_memory_init (&play->memory);
  play->libraries = g_ptr_array_new_with_free_func (destroy_library);
  g_ptr_array_add (play->libraries, library);
  play->library = library;
  play->log = g_string_new (NULL);
  def.allocator = &play->memory.allocator;
  def.scene = MIN (mw_library_count (library, MW_RECORD_SCENE), 1);
  mw_assert_ok (mw_world_create (library, &def, &play->world));
  return play;
}

MwTestPlay *
mw_test_play_new (const char *json)
{
  return play_new (mw_test_library_new (json));
}

MwTestPlay *
mw_test_play_new_from_case (const char *name)
{
  g_autoptr (MwDocument) document = mw_test_document_load (mw_test_get_case_path (name));

  return play_new (mw_test_library_new_from_document (document));
}

void
mw_test_play_free (MwTestPlay *play)
{
  mw_world_destroy (play->world);
  g_assert_cmpuint (play->memory.bytes_held, ==, 0);
  g_ptr_array_unref (play->libraries);
  g_string_free (play->log, TRUE);
  g_free (play);
}

static void
append_word (GString *log, const char *word)
{
  if (word != NULL)
    g_string_append_printf (log, " %s", word);
}

static void
log_event (MwTestPlay *play, const MwEvent *event)
{
  GString *log = play->log;

  g_string_append_printf (log, "%s%u", log->len > 0 ? "; " : "", event->step);
  append_word (log, event->agent_name);
  append_word (log, mw_event_kind_get_name (event->kind));
  append_word (log, mw_library_get_name (play->library, MW_RECORD_TASK, event->task));
  append_word (log, mw_library_get_name (play->library, MW_RECORD_NOISE, event->noise));
  append_word (log, mw_library_get_name (play->library, MW_RECORD_VARIABLE, event->variable));
  append_word (log, event->text);
  append_word (log, event->target.name);
  if (event->kind == MW_EVENT_VARIABLE_CHANGED)
    append_word (log, event->thing.name);
  if (event->kind == MW_EVENT_TASK_ENDED)
    append_word (log, mw_ending_get_name (event->how));
  else if (event->kind == MW_EVENT_VARIABLE_CHANGED)
    g_string_append_printf (log, " %.4g", event->value);
  else if (event->kind == MW_EVENT_WAYPOINT_REACHED)
    g_string_append_printf (log, " %u", event->waypoint);
}

const char *
mw_test_play_run (MwTestPlay *play, guint steps, const char *kinds)
{
  g_string_truncate (play->log, 0);
  for (guint step = 0; step < steps; step++) {
    mw_assert_ok (mw_world_step (play->world));
    for (guint i = 0; i < mw_world_count_events (play->world); i++) {
      const MwEvent *event = mw_world_get_event (play->world, i);

      if (kinds == NULL || strstr (kinds, mw_event_kind_get_name (event->kind)))
        log_event (play, event);
    }
  }
  return play->log->str;
}

char *
mw_test_dup_events (const char *json, guint steps, const char *kinds)
{
  g_autoptr (MwTestPlay) plain = mw_test_play_new (json);
  g_autoptr (MwTestPlay) restored = mw_test_play_new (json);
  g_autoptr (GString) log = g_string_new (NULL);

  for (guint step = 0; step < steps; step++) {
    mw_test_play_reload (restored);
    const char *events = mw_test_play_run (restored, 1, kinds);
    g_string_append_printf (log, "%s%s", log->len > 0 && *events ? "; " : "", events);
  }
  g_assert_cmpstr (mw_test_play_run (plain, steps, kinds), ==, log->str);
  g_assert_cmpuint (mw_world_hash (plain->world), ==, mw_world_hash (restored->world));
  return g_strdup (log->str);
}

static void
swap_to_library (MwTestPlay *play, MwLibrary *library)
{
  play->library = library;
  g_ptr_array_add (play->libraries, library);
  mw_assert_ok (mw_world_swap_library (play->world, library));
}

void
mw_test_play_swap (MwTestPlay *play, const char *json)
{
  swap_to_library (play, mw_test_library_new (json));
}

void
mw_test_play_swap_to_pack (MwTestPlay *play, GBytes *pack)
{
  swap_to_library (play, mw_test_library_new_from_pack (pack));
}

GBytes *
mw_test_play_save (MwTestPlay *play)
{
  size_t size;

  mw_assert_ok (mw_world_save (play->world, NULL, 0, &size));
  void *bytes = g_malloc (size);
  mw_assert_ok (mw_world_save (play->world, bytes, size, &size));
  return g_bytes_new_take (bytes, size);
}

MwResult
mw_test_play_restore (MwTestPlay *play, GBytes *snapshot)
{
  return mw_world_restore (play->world, g_bytes_get_data (snapshot, NULL),
                           g_bytes_get_size (snapshot));
}

void
mw_test_play_reload (MwTestPlay *play)
{
  g_autoptr (GBytes) snapshot = mw_test_play_save (play);

  mw_assert_ok (mw_test_play_restore (play, snapshot));
}

GBytes *
mw_test_play_save_agent (MwTestPlay *play, const char *name)
{
  MwAgentId agent = mw_test_play_agent (play, name);
  size_t size;

  mw_assert_ok (mw_agent_save (play->world, agent, NULL, 0, &size));
  void *bytes = g_malloc (size);
  g_assert_cmpint (mw_agent_save (play->world, agent, bytes, size - 1, &size), ==,
                   MW_ERROR_BUFFER_TOO_SMALL);
  mw_assert_ok (mw_agent_save (play->world, agent, bytes, size, &size));
  return g_bytes_new_take (bytes, size);
}

MwRecordId
mw_test_play_find (MwTestPlay *play, MwRecordType type, const char *name)
{
  MwRecordId record = mw_library_find (play->library, type, name);

  g_assert_cmpuint (record, !=, 0);
  return record;
}

MwAgentId
mw_test_play_agent (MwTestPlay *play, const char *name)
{
  MwAgentId agent = mw_world_find_agent (play->world, name);

  g_assert_cmpuint (agent.generation, !=, 0);
  return agent;
}

MwAgentState
mw_test_play_state (MwTestPlay *play, const char *agent)
{
  MwAgentState state = { .size = sizeof state };

  mw_assert_ok (mw_agent_get_state (play->world, mw_test_play_agent (play, agent), &state));
  return state;
}

float
mw_test_play_variable (MwTestPlay *play, const char *agent, const char *variable)
{
  float value = 0;

  mw_assert_ok (mw_variable_get (play->world, mw_test_play_agent (play, agent),
                                 mw_test_play_find (play, MW_RECORD_VARIABLE, variable), &value));
  return value;
}
