#include "editor/window/recent.h"

#include "formats/project-file.h"

/* Tells projects from other files that the file chooser notes, such as imported levels. A
 * group would be the usual way, but GTK 4.8 does not report ours. */
#define REGISTRAR "Mindwright Projects"

void
mw_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  gboolean is_text = mw_project_get_file_kind (file) == MW_FILE_JSON;
  GtkRecentData data = {
    .mime_type = is_text ? "application/json" : "application/x-mindwright",
    .app_name = REGISTRAR,
    .app_exec = "mindwright %u",
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GPtrArray *
mw_recent_list (guint limit)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  GList *items = gtk_recent_manager_get_items (gtk_recent_manager_get_default ());

  items = g_list_sort (items, compare_latest_first);
  for (GList *l = items; l && files->len < limit; l = l->next) {
    if (gtk_recent_info_has_application (l->data, REGISTRAR) && gtk_recent_info_exists (l->data))
      g_ptr_array_add (files, g_file_new_for_uri (gtk_recent_info_get_uri (l->data)));
  }
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
  return files;
}

char *
mw_file_dup_folder_name (GFile *file)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *from_home = NULL;
  g_autofree char *shown = NULL;

  if (!folder)
    return g_strdup ("");
  if (g_file_equal (folder, home))
    return g_strdup ("~");
  from_home = g_file_get_relative_path (home, folder);
  if (!from_home)
    return g_file_get_parse_name (folder);
  shown = g_filename_display_name (from_home);
  return g_build_filename ("~", shown, NULL);
}
