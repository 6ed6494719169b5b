#include "support/levels.h"

#include "formats/level/level-file.h"
#include "support/project.h"

static MwLevelSet *
try_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return mw_level_file_read (file, error);
}

MwLevelSet *
mw_test_read_levels (const char *path)
{
  g_autoptr (GError) error = NULL;
  MwLevelSet *set = try_read (path, &error);

  g_assert_no_error (error);
  return set;
}

char *
mw_test_import_levels (const MwLevelSet *set, MwDocument *document)
{
  g_autoptr (GError) error = NULL;
  char *report = mw_level_set_import (set, document, &error);

  g_assert_no_error (error);
  return report;
}

void
mw_test_assert_levels_refused (const char *path, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_read (path, &error));
  mw_assert_contains (error->message, message);
}

void
mw_test_assert_shapes (const MwRow *scene, const char *list, const char *expected)
{
  const char *points = g_str_equal (list, "walls") ? "points" : "waypoints";
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < mw_row_get_n_children (scene, list); i++) {
    const MwRow *row = mw_row_get_child (scene, list, i);
    g_string_append (text, i > 0 ? "; " : "");
    for (guint j = 0; j < mw_row_get_n_children (row, points); j++) {
      const MwRow *point = mw_row_get_child (row, points, j);
      g_string_append_printf (text, "%s%g,%g", j > 0 ? " " : "", mw_row_get_number (point, "x"),
                              mw_row_get_number (point, "y"));
    }
  }
  g_assert_cmpstr (text->str, ==, expected);
}

const char *
mw_test_write_level (const char *name, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return mw_test_write_file (name, g_strdelimit (text, "'", '"'));
}
