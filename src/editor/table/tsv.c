#include "editor/table/tsv.h"

#include <string.h>

static void
append_cell (GString *text, const char *cell)
{
  if (!strpbrk (cell, "\t\r\n\"")) {
    g_string_append (text, cell);
    return;
  }
  g_string_append_c (text, '"');
  for (const char *at = cell; *at; at++) {
    if (*at == '"')
      g_string_append_c (text, '"');
    g_string_append_c (text, *at);
  }
  g_string_append_c (text, '"');
}

void
mw_tsv_append_line (GString *text, const char *const *cells)
{
  for (guint i = 0; cells[i]; i++) {
    if (i > 0)
      g_string_append_c (text, '\t');
    append_cell (text, cells[i]);
  }
  g_string_append_c (text, '\n');
}

static gboolean
ends_cell (char c)
{
  return c == '\0' || c == '\t' || c == '\r' || c == '\n';
}

/* NULL, with `cursor` where it was, unless quotes enclose the whole cell. */
static char *
read_quoted_cell (const char **cursor)
{
  if (**cursor != '"')
    return NULL;

  g_autoptr (GString) cell = g_string_new (NULL);
  for (const char *at = *cursor + 1; *at; at++) {
    if (*at == '"' && *++at != '"') {
      if (!ends_cell (*at))
        return NULL;
      *cursor = at;
      return g_string_free (g_steal_pointer (&cell), FALSE);
    }
    g_string_append_c (cell, *at);
  }
  return NULL;
}

static char *
read_cell (const char **cursor)
{
  char *cell = read_quoted_cell (cursor);
  if (cell)
    return cell;

  const char *start = *cursor;
  while (!ends_cell (**cursor))
    ++*cursor;
  return g_strndup (start, *cursor - start);
}

static GStrv
read_line (const char **cursor)
{
  GPtrArray *cells = g_ptr_array_new ();

  g_ptr_array_add (cells, read_cell (cursor));
  while (**cursor == '\t') {
    ++*cursor;
    g_ptr_array_add (cells, read_cell (cursor));
  }
  if (**cursor == '\r')
    ++*cursor;
  if (**cursor == '\n')
    ++*cursor;

  g_ptr_array_add (cells, NULL);
  return (GStrv) g_ptr_array_free (cells, FALSE);
}

GPtrArray *
mw_tsv_parse (const char *text)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  while (*text)
    g_ptr_array_add (lines, read_line (&text));
  return lines;
}
