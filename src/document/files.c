#include "document/files.h"

#include "document/document-private.h"

static char *
locate (const char *folder, const char *name)
{
  if (!*name || (!folder && !g_path_is_absolute (name)))
    return NULL;

  g_autofree char *path = g_canonicalize_filename (name, folder);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer (&path) : NULL;
}

static GStrv
split_path (const char *path)
{
  return g_strsplit (g_path_skip_root (path), G_DIR_SEPARATOR_S, -1);
}

static char *
make_relative (const char *folder, const char *path)
{
  if (!folder)
    return g_strdup (path);

  g_auto (GStrv) from = split_path (folder);
  g_auto (GStrv) to = split_path (path);
  GString *name = g_string_new (NULL);
  guint shared = 0;

  while (from[shared] && to[shared + 1] && g_str_equal (from[shared], to[shared]))
    shared++;
  for (guint i = shared; from[i]; i++)
    g_string_append (name, "../");
  for (guint i = shared; to[i]; i++)
    g_string_append_printf (name, "%s%s", i > shared ? "/" : "", to[i]);
  return g_string_free (name, FALSE);
}

typedef struct Move {
  MwDocument *document;
  const char *folder;
} Move;

/* Returns whether the value changed. */
static gboolean
rename_value (const Move *move, const MwField *field, MwValue *value)
{
  if (!field->suffixes || value->kind != MW_VALUE_TEXT)
    return FALSE;

  g_autofree char *path = locate (move->document->folder, value->text);
  g_autofree char *name = path ? make_relative (move->folder, path) : NULL;

  if (!name || !g_utf8_validate (name, -1, NULL) || g_str_equal (name, value->text))
    return FALSE;
  mw_value_clear (value);
  *value = mw_value_copy (mw_value_text (name));
  return TRUE;
}

static void
rename_in_row (const MwRow *visited, gpointer user_data)
{
  const Move *move = user_data;
  MwRow *row = (MwRow *) visited;

  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (field->suffixes && rename_value (move, field, &row->slots[i].value)
        && mw_document_get_row (move->document, row->id))
      mw_document_announce_value (move->document, row, field);
  }
}

static void
rename_in_history (MwRow *row, const MwField *field, MwValue *value, gpointer move)
{
  if (field)
    rename_value (move, field, value);
  else
    mw_row_walk (row, rename_in_row, move);
}

void
mw_document_set_folder (MwDocument *self, const char *folder)
{
  g_free (self->folder);
  self->folder = g_strdup (folder);
}

const char *
mw_document_get_folder (MwDocument *self)
{
  return self->folder;
}

void
mw_document_move_to_folder (MwDocument *self, const char *folder)
{
  Move move = { self, folder };

  if (g_strcmp0 (folder, self->folder) == 0)
    return;
  mw_row_walk (self->project, rename_in_row, &move);
  mw_history_visit (self->history, rename_in_history, &move);
  mw_document_set_folder (self, folder);
}

char *
mw_document_locate_file (MwDocument *self, const char *name)
{
  return locate (self->folder, name);
}

char *
mw_document_name_file (MwDocument *self, const char *path)
{
  return make_relative (self->folder, path);
}
