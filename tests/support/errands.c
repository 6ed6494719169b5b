#include "support/errands.h"

#include "support/project.h"

const MwRow *
mw_desktop_get_row (MwDesktop *desktop, const char *path)
{
  return mw_test_get_row (mw_desktop_get_document (desktop), path);
}

const MwRow *
mw_desktop_find_record (MwDesktop *desktop, MwRowKind kind, const char *name)
{
  return mw_document_find_record (mw_desktop_get_document (desktop), kind, name);
}

void
mw_desktop_reveal (MwDesktop *desktop, const MwRow *row, const char *key)
{
  mw_workspace_reveal (mw_desktop_get_workspace (desktop), mw_row_get_id (row),
                       key ? mw_row_get_field (row, key) : NULL);
  mw_settle ();
}

void
mw_desktop_await_title (MwDesktop *desktop, const char *title)
{
  mw_wait_until (g_str_equal (gtk_window_get_title (mw_desktop_get_window (desktop)), title));
}

void
mw_respond (const char *heading, const char *button)
{
  mw_click (mw_find_in (GTK_WIDGET (gtk_widget_get_root (mw_find (heading))), button));
  mw_wait_until (!mw_peek (NULL, heading));
}

void
mw_type_choice (const char *search)
{
  mw_find ("Search Choices");
  mw_type (search);
  mw_key ("Return");
}

void
mw_choose_by_typing (GtkWidget *within, const char *button, const char *search)
{
  mw_click (mw_find_type (within, GTK_TYPE_MENU_BUTTON, button));
  mw_type_choice (search);
}

gboolean
mw_is_in_sight (GtkWidget *widget, GType view)
{
  GtkWidget *frame = gtk_widget_get_ancestor (widget, view);
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, frame, &bounds));
  return bounds.origin.y >= 0
         && bounds.origin.y + bounds.size.height <= gtk_widget_get_height (frame);
}

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

void
mw_paste (const char *text)
{
  gdk_clipboard_set_text (get_clipboard (), text);
  mw_key ("ctrl+v");
}

const char *
mw_copy (void)
{
  g_auto (GValue) value = G_VALUE_INIT;

  /* Or what was copied before could pass for it. */
  gdk_clipboard_set_text (get_clipboard (), "");
  mw_key ("ctrl+c");
  g_value_init (&value, G_TYPE_STRING);
  g_assert_true (
    gdk_content_provider_get_value (gdk_clipboard_get_content (get_clipboard ()), &value, NULL));
  return mw_test_format ("%s", g_value_get_string (&value));
}
