#include "editor/navigate/bookmark.h"

#include "editor/preview/preview.h"
#include "editor/remember.h"

#define SETTING "bookmarks"
#define MOST_BOOKMARKS 50

/* A record's key outlasts a rename, whether or not that was saved. */
static const char *
get_key (const MwRow *record)
{
  return record ? mw_row_get_portable (record, mw_row_get_field (record, "key")).text : "";
}

static MwRowId
find_by_key (MwWorkspace *workspace, MwRowKind kind, const char *key)
{
  MwDocument *document = mw_workspace_get_document (workspace);

  for (guint i = 0; i < mw_document_get_n_records (document, kind); i++) {
    const MwRow *record = mw_document_get_record (document, kind, i);

    if (g_str_equal (get_key (record), key))
      return mw_row_get_id (record);
  }
  return 0;
}

void
mw_bookmark_save (GFile *project, MwWorkspace *workspace, MwProjectPlace place)
{
  g_autoptr (GSettings) settings = mw_settings_new (SETTING);

  if (!settings)
    return;

  g_autoptr (GVariant) old = g_settings_get_value (settings, SETTING);
  g_autofree char *uri = g_file_get_uri (project);
  MwRowId scene = mw_preview_get_scene (mw_workspace_get_preview (workspace));
  GVariantBuilder bookmarks;

  g_variant_builder_init (&bookmarks, g_variant_get_type (old));
  g_variant_builder_add (&bookmarks, "{s(sss)}", uri, place.page->id,
                         get_key (mw_workspace_get_row (workspace, place.record)),
                         get_key (mw_workspace_get_row (workspace, scene)));
  for (gsize i = 0, n_kept = 1; i < g_variant_n_children (old) && n_kept < MOST_BOOKMARKS; i++) {
    g_autoptr (GVariant) bookmark = g_variant_get_child_value (old, i);
    const char *other;

    g_variant_get_child (bookmark, 0, "&s", &other);
    if (!g_str_equal (other, uri)) {
      g_variant_builder_add_value (&bookmarks, bookmark);
      n_kept++;
    }
  }
  g_settings_set_value (settings, SETTING, g_variant_builder_end (&bookmarks));
}

MwProjectPlace
mw_bookmark_restore (GFile *project, MwWorkspace *workspace)
{
  g_autoptr (GSettings) settings = mw_settings_new (SETTING);
  g_autoptr (GVariant) bookmarks = settings ? g_settings_get_value (settings, SETTING) : NULL;
  g_autofree char *uri = g_file_get_uri (project);
  const char *page_id, *record_key, *scene_key;

  if (!bookmarks
      || !g_variant_lookup (bookmarks, uri, "(&s&s&s)", &page_id, &record_key, &scene_key))
    return (MwProjectPlace){ 0 };

  const MwPage *page = mw_pages_find (page_id);
  const MwField *table = page ? mw_page_get_table (page) : NULL;
  MwRowId scene = find_by_key (workspace, MW_ROW_SCENE, scene_key);

  if (scene)
    mw_preview_set_scene (mw_workspace_get_preview (workspace), scene);
  return (MwProjectPlace){ page, table ? find_by_key (workspace, table->kind, record_key) : 0 };
}
