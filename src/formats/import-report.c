#include "config.h"

#include "formats/import-report.h"

#include <glib/gi18n.h>

#include "document/wording.h"

#define MOST_NOTES 50

static void
clear_change (gpointer data)
{
  MwImportChange *change = data;

  g_free (change->title);
  g_free (change->detail);
}

MwImportReport *
mw_import_report_new (void)
{
  MwImportReport *self = g_new0 (MwImportReport, 1);

  self->changes = g_array_new (FALSE, FALSE, sizeof (MwImportChange));
  g_array_set_clear_func (self->changes, clear_change);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
mw_import_report_free (MwImportReport *self)
{
  g_array_unref (self->changes);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

/* Without the table, which is the same for every row. */
static char *
dup_title (const MwRow *row)
{
  const MwRow *owner = mw_row_get_owner (row);
  g_autofree char *own = mw_row_dup_title (row);

  if (!owner || !mw_row_get_owner (owner))
    return g_steal_pointer (&own);

  g_autofree char *above = dup_title (owner);
  return g_strconcat (above, " › ", own, NULL);
}

void
mw_import_report_add (MwImportReport *self, MwImportChangeKind kind, const MwRow *row,
                      const char *detail)
{
  MwImportChange change = { kind, mw_row_get_id (row), dup_title (row), g_strdup (detail) };

  g_array_append_val (self->changes, change);
}

void
mw_import_report_note (MwImportReport *self, const char *format, ...)
{
  va_list arguments;

  if (self->notes->len == MOST_NOTES) {
    self->n_untold_notes++;
    return;
  }
  va_start (arguments, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

const char *
mw_import_change_get_verb (const MwImportChange *change)
{
  if (change->kind == MW_IMPORT_ADDED)
    return C_ ("what an import does to a row", "Add");
  if (change->kind == MW_IMPORT_CHANGED)
    return C_ ("what an import does to a row", "Change");
  return C_ ("what an import does to a row", "Remove");
}

char *
mw_import_report_dup_summary (const MwImportReport *self)
{
  guint counts[MW_IMPORT_REMOVED + 1] = { 0 };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->changes->len; i++)
    counts[g_array_index (self->changes, MwImportChange, i).kind]++;

  guint added = counts[MW_IMPORT_ADDED], changed = counts[MW_IMPORT_CHANGED];
  guint removed = counts[MW_IMPORT_REMOVED], same = self->n_unchanged;
  char *parts[] = {
    added ? g_strdup_printf (ngettext ("%u added", "%u added", added), added) : NULL,
    changed ? g_strdup_printf (ngettext ("%u changed", "%u changed", changed), changed) : NULL,
    removed ? g_strdup_printf (ngettext ("%u removed", "%u removed", removed), removed) : NULL,
    same ? g_strdup_printf (ngettext ("%u unchanged", "%u unchanged", same), same) : NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (parts[i])
      g_string_append_printf (text, "%s%s", text->len ? ", " : "", parts[i]);
    g_free (parts[i]);
  }
  if (text->len == 0)
    g_string_append (text, _ ("No rows"));
  return g_string_free (text, FALSE);
}

char *
mw_import_report_dup_notes (const MwImportReport *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->notes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) self->notes->pdata[i]);
  if (self->n_untold_notes > 0) {
    g_string_append_c (text, '\n');
    g_string_append_printf (
      text, ngettext ("There is %u more note", "There are %u more notes", self->n_untold_notes),
      self->n_untold_notes);
  }
  return g_string_free (text, text->len == 0);
}
