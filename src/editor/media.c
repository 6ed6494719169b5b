#include "editor/media.h"

#include <string.h>

#include "document/files.h"

#define BUILTIN_PREFIX "builtin:"

static GFile *
find_builtin (const char *name)
{
  g_autofree char *uri = g_strdup_printf ("resource:///org/mindwright/Editor/sounds/%s.wav", name);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  return g_file_query_exists (file, NULL) ? g_steal_pointer (&file) : NULL;
}

GFile *
mw_media_find (MwDocument *document, const char *name)
{
  g_autofree char *path = mw_document_locate_file (document, name);

  if (path)
    return g_file_new_for_path (path);
  return g_str_has_prefix (name, BUILTIN_PREFIX) ? find_builtin (name + strlen (BUILTIN_PREFIX))
                                                 : NULL;
}

cairo_surface_t *
mw_media_read_image (const char *path)
{
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_filename (path, NULL);

  if (!texture)
    return NULL;

  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, gdk_texture_get_width (texture), gdk_texture_get_height (texture));

  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS) {
    cairo_surface_destroy (image);
    return NULL;
  }
  gdk_texture_download (texture, cairo_image_surface_get_data (image),
                        cairo_image_surface_get_stride (image));
  cairo_surface_mark_dirty (image);
  return image;
}
