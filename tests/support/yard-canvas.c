#include "support/yard-canvas.h"

#include "editor/canvas/scene-rows.h"
#include "support/errands.h"
#include "support/project.h"

MwDesktop *
mw_desktop_open_on_canvas (const char *json)
{
  MwDesktop *desktop = mw_desktop_open_project (json);

  mw_go_to ("Scenes");
  mw_desktop_hold_at_start (desktop);
  return desktop;
}

const MwRow *
mw_yard_get (MwDesktop *desktop, const char *path)
{
  g_autofree char *whole = g_strconcat ("scenes/Yard", *path ? "/" : "", path, NULL);

  return mw_desktop_get_row (desktop, whole);
}

guint
mw_yard_count (MwDesktop *desktop, const char *path, const char *list)
{
  return mw_row_get_n_children (mw_yard_get (desktop, path), list);
}

void
mw_yard_assert_at (MwDesktop *desktop, const char *path, double x, double y)
{
  g_assert_cmpfloat (mw_scene_row_get_place (mw_yard_get (desktop, path)).x, ==, x);
  g_assert_cmpfloat (mw_scene_row_get_place (mw_yard_get (desktop, path)).y, ==, y);
}

void
mw_yard_assert_untouched (MwDesktop *desktop)
{
  mw_test_assert_project (mw_desktop_get_document (desktop), MW_TEST_YARD);
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));
}

void
mw_yard_assert_was_one_step (MwDesktop *desktop)
{
  g_assert_true (mw_document_can_undo (mw_desktop_get_document (desktop)));
  mw_key ("ctrl+z");
  mw_yard_assert_untouched (desktop);
}
