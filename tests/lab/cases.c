/* Every scene in tests/cases gives the events worked out for it, in order, and no others. */

#include <json.h>
#include <math.h>

#include "support/runs.h"

#define TOLERANCE 0.001

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

static gboolean
is_number (json_object *value)
{
  return json_object_is_type (value, json_type_int)
         || json_object_is_type (value, json_type_double);
}

static gboolean
values_match (json_object *expected, json_object *actual)
{
  if (is_number (expected) && is_number (actual))
    return fabs (json_object_get_double (expected) - json_object_get_double (actual)) <= TOLERANCE;
  return json_object_equal (expected, actual);
}

/* The actual line may have further keys. */
static gboolean
event_matches (json_object *expected, const char *line)
{
  g_autoptr (json_object) actual = json_tokener_parse (line);
  json_object_iter member;

  json_object_object_foreachC (expected, member)
  {
    json_object *value = NULL;
    if (!json_object_object_get_ex (actual, member.key, &value)
        || !values_match (member.val, value))
      return FALSE;
  }
  return TRUE;
}

static json_object *
read_expected_events (MwDocument *document, const char *file, const char *scene)
{
  g_autofree char *name = g_strconcat (file, ".expected.jsonl", NULL);
  g_auto (GStrv) lines = g_strsplit (mw_test_read_file (mw_test_get_case_path (name)), "\n", -1);
  json_object *events = json_object_new_array ();

  for (guint i = 0; lines[i]; i++) {
    if (!*lines[i])
      continue;

    g_autoptr (json_object) event = json_tokener_parse (lines[i]);
    const char *its_scene = json_object_get_string (json_object_object_get (event, "scene"));

    /* A line that belongs to no scene would never be checked. */
    g_assert_nonnull (its_scene);
    g_assert_cmpstr (
      mw_row_get_name (mw_test_get_row (document, mw_test_format ("scenes/%s", its_scene))), ==,
      its_scene);
    if (g_str_equal (its_scene, scene)) {
      json_object_object_del (event, "scene");
      json_object_array_add (events, json_object_get (event));
    }
  }
  return events;
}

static void
check_scene (MwDocument *document, const char *file, const char *scene)
{
  g_autoptr (json_object) expected = read_expected_events (document, file, scene);
  g_autoptr (MwRun) run = mw_test_run_new (document, scene);
  mw_test_go_to (run, mw_run_get_duration (run));
  guint count = mw_run_count_events (run);

  for (guint i = 0; i < MAX (count, json_object_array_length (expected)); i++) {
    json_object *wanted = json_object_array_get_idx (expected, i);
    g_autofree char *line = i < count ? mw_run_event_dup_json (mw_run_get_event (run, i)) : NULL;
    if (wanted && line && event_matches (wanted, line))
      continue;

    g_test_message ("%s, event %u", scene, i + 1);
    g_test_message ("  expected %s", wanted ? json_object_to_json_string (wanted) : "no more");
    g_test_message ("  but got  %s", line ? line : "no more");
    g_test_fail ();
    return;
  }
}

static void
scenes_give_their_events (gconstpointer data)
{
  const char *file = data;
  g_autofree char *name = g_strconcat (file, ".json", NULL);
  g_autoptr (MwDocument) document = mw_test_document_load (mw_test_get_case_path (name));
  guint count = mw_document_get_n_records (document, MW_ROW_SCENE);

  g_assert_cmpuint (count, >, 0);
  for (guint i = 0; i < count; i++)
    check_scene (document, file,
                 mw_row_get_name (mw_document_get_record (document, MW_ROW_SCENE, i)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/cases/choosing", "choosing", scenes_give_their_events);
  g_test_add_data_func ("/cases/senses", "senses", scenes_give_their_events);
  g_test_add_data_func ("/cases/society", "society", scenes_give_their_events);
  g_test_add_data_func ("/cases/world-rules", "world-rules", scenes_give_their_events);
  return g_test_run ();
}
