#include "lab/row-editor.h"

/* One source, as the old scene, the new scene and the world each have it. */
typedef struct Match {
  const void *before, *after;
  MwAnyId id;
} Match;

static const guint32 *
get_row (const MwRowEditor *editor, MwRows rows, guint position)
{
  /* Every row starts with its source. */
  return (const guint32 *) ((const char *) rows.items + position * editor->row_size);
}

static Match *
ensure_match (GHashTable *matches, const guint32 *source)
{
  Match *match = g_hash_table_lookup (matches, source);
  if (!match) {
    match = g_new0 (Match, 1);
    g_hash_table_insert (matches, (gpointer) source, match);
  }
  return match;
}

void
mw_row_editor_apply (const MwSceneEdit *edit, const MwRowEditor *editor, MwRows before,
                     MwRows after)
{
  g_autoptr (GHashTable) matches = g_hash_table_new_full (g_int_hash, g_int_equal, NULL, g_free);
  for (guint i = 0; i < before.count; i++)
    ensure_match (matches, get_row (editor, before, i))->before = get_row (editor, before, i);
  for (guint i = 0; i < after.count; i++)
    ensure_match (matches, get_row (editor, after, i))->after = get_row (editor, after, i);

  for (guint i = editor->count (edit->world); i-- > 0;) {
    MwAnyId id = { 0 };
    guint32 source = editor->identify (edit->world, i, &id);
    Match *match = g_hash_table_lookup (matches, &source);
    if (match && match->after)
      match->id = id;
    else if (match)
      editor->destroy (edit->world, id);
  }

  for (guint i = 0; i < after.count; i++) {
    const Match *match = ensure_match (matches, get_row (editor, after, i));
    if (!match->before || editor->differ (edit, match->before, match->after))
      editor->put (edit, match->id, match->before, match->after);
  }
}
