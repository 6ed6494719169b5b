/* Rows of an outline on the clipboard. The text is the row's JSON after the name of its kind, so
 * that one kind of row is never read as another. */
#include "config.h"

#include <glib/gi18n.h>

#include "editor/tree/outline-private.h"
#include "formats/json/json.h"

static char *
dup_heading (MwOutline *self)
{
  return g_strdup_printf ("mindwright %s\n", mw_schema_get_type (self->list->kind)->key);
}

void
mw_outline_copy (MwOutline *self)
{
  const MwRow *row = mw_outline_get_selected (self);

  if (!row)
    return;

  g_autofree char *heading = dup_heading (self);
  g_autofree char *json = mw_json_write_row (row);
  g_autofree char *text = g_strconcat (heading, json, NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
}

static void
paste_text (MwOutline *self, const char *text)
{
  g_autofree char *heading = dup_heading (self);
  g_autoptr (GError) error = NULL;

  if (!text || !g_str_has_prefix (text, heading)) {
    mw_workspace_say (self->workspace, _ ("The clipboard holds nothing that belongs in this list"));
    return;
  }

  MwRow *draft = mw_json_read_row (text + strlen (heading), self->list->kind, &error);
  const MwRow *selected = mw_outline_get_selected (self);
  MwOutlinePlace place = { self->owner, self->list, MW_AT_END };

  if (!draft) {
    mw_workspace_report (self->workspace, error);
    return;
  }
  /* A row that could hold others and has none is waiting for them. */
  if (selected && mw_outline_get_nested_list (selected)
      && !mw_row_at (selected, mw_outline_get_nested_list (selected), 0))
    place = mw_outline_place_inside (selected, 0);
  else if (selected)
    place = mw_outline_place_after (selected);
  mw_outline_insert (self, place, draft);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
text_arrived (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MwOutline) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (self)) && self->owner)
    paste_text (self, text);
}

void
mw_outline_paste (MwOutline *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, text_arrived,
                                 g_object_ref (self));
}
