#include "config.h"

#include "editor/recipes/record-clipboard.h"

#include <glib/gi18n.h>

#include "editor/recipes/bring.h"
#include "formats/file.h"
#include "formats/parcel.h"

#define MIME_TYPE "application/x-mindwright-records"
#define COPY_KEY "mw-last-copy"
#define CHUNK_SIZE 65536

typedef struct Paste {
  GWeakRef workspace;
  GByteArray *bytes;
} Paste;

void
mw_copy_records (GtkWidget *widget, MwDocument *document, const GArray *records, const char *text)
{
  g_autoptr (GBytes) parcel = mw_parcel_write (document, records);
  GdkContentProvider *forms[] = { gdk_content_provider_new_typed (G_TYPE_STRING, text),
                                  gdk_content_provider_new_for_bytes (MIME_TYPE, parcel) };
  GdkContentProvider *content = gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  g_object_set_data_full (G_OBJECT (document), COPY_KEY, content, g_object_unref);
}

static gboolean
unpack (MwWorkspace *workspace, const GByteArray *bytes, GError **error)
{
  g_autoptr (GBytes) parcel = g_bytes_new_static (bytes->data, bytes->len);
  g_autoptr (GArray) records = NULL;
  g_autoptr (MwDocument) from = mw_parcel_read (parcel, &records, error);

  return from && mw_workspace_bring (workspace, from, records, error);
}

/* Takes `error`, which may be NULL. */
static void
end_paste (Paste *self, GError *error)
{
  g_autoptr (MwWorkspace) workspace = g_weak_ref_get (&self->workspace);

  if (workspace && (error || !unpack (workspace, self->bytes, &error))) {
    g_prefix_error_literal (&error, _ ("Nothing was pasted. "));
    mw_workspace_report (workspace, error);
  }
  g_clear_error (&error);
  g_weak_ref_clear (&self->workspace);
  g_byte_array_unref (self->bytes);
  g_free (self);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Paste *self = user_data;
  GInputStream *stream = G_INPUT_STREAM (source);
  GError *error = NULL;
  g_autoptr (GBytes) chunk = g_input_stream_read_bytes_finish (stream, result, &error);
  gsize size = chunk ? g_bytes_get_size (chunk) : 0;

  if (size == 0 || !mw_file_check_size (self->bytes->len + size, &error)) {
    end_paste (self, error);
    return;
  }
  g_byte_array_append (self->bytes, g_bytes_get_data (chunk, NULL), size);
  g_input_stream_read_bytes_async (stream, CHUNK_SIZE, G_PRIORITY_DEFAULT, NULL, on_read, self);
}

static void
on_opened (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  GError *error = NULL;
  g_autoptr (GInputStream) stream =
    gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (stream)
    g_input_stream_read_bytes_async (stream, CHUNK_SIZE, G_PRIORITY_DEFAULT, NULL, on_read, self);
  else
    end_paste (self, error);
}

gboolean
mw_paste_records (GtkWidget *widget, MwWorkspace *workspace)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  gpointer own = g_object_get_data (G_OBJECT (mw_workspace_get_document (workspace)), COPY_KEY);

  if (!gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), MIME_TYPE)
      || (own && own == gdk_clipboard_get_content (clipboard)))
    return FALSE;

  Paste *self = g_new (Paste, 1);

  g_weak_ref_init (&self->workspace, workspace);
  self->bytes = g_byte_array_new ();
  gdk_clipboard_read_async (clipboard, (const char *[]){ MIME_TYPE, NULL }, G_PRIORITY_DEFAULT,
                            NULL, on_opened, self);
  return TRUE;
}
