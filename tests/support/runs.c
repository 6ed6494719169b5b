#include "support/runs.h"

MwPack *
mw_test_pack_new (MwDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = mw_test_compile_for_preview (document);
  MwPack *pack = mw_pack_new (bytes, &error);

  g_assert_no_error (error);
  return pack;
}

MwRun *
mw_test_run_new (MwDocument *document, const char *scene)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwPack) pack = mw_test_pack_new (document);
  MwSceneId id = mw_library_find (mw_pack_get_library (pack), MW_RECORD_SCENE, scene);
  MwRun *run = mw_run_new (pack, id, MW_SCENE_SEED, &error);

  g_assert_no_error (error);
  return run;
}

void
mw_test_go_to (MwRun *run, double time)
{
  g_autoptr (GError) error = NULL;

  mw_run_seek (run, time, NULL, &error);
  g_assert_no_error (error);
}

void
mw_test_swap (MwRun *run, MwDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwPack) pack = mw_test_pack_new (document);

  mw_run_swap (run, pack, &error);
  g_assert_no_error (error);
}

guint64
mw_test_get_hash (const MwRun *run)
{
  return mw_world_hash (mw_run_get_world (run));
}

char *
mw_test_dup_log (const MwRun *run)
{
  GString *log = g_string_new (NULL);

  for (guint i = 0; i < mw_run_count_events (run); i++) {
    g_autofree char *line = mw_run_event_dup_json (mw_run_get_event (run, i));
    g_string_append_printf (log, "%s\n", line);
  }
  return g_string_free (log, FALSE);
}

const MwRunEvent *
mw_test_find_event (const MwRun *run, MwEventKind kind, const char *agent, const char *record)
{
  for (guint i = 0; i < mw_run_count_events (run); i++) {
    const MwRunEvent *event = mw_run_get_event (run, i);
    if (event->kind == kind && (!agent || g_strcmp0 (event->agent, agent) == 0)
        && (!record || g_strcmp0 (event->record, record) == 0))
      return event;
  }
  return NULL;
}
