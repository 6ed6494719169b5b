#include "config.h"

#include "document/diff.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/pairing.h"
#include "document/wording.h"

#define MOST_LISTED 12 /* rows added to or removed from a list inside a record */

typedef struct Differ {
  MwPairing *pairing;
  GPtrArray *differences;
} Differ;

static void
difference_free (MwDifference *difference)
{
  g_free (difference->place);
  g_free (difference->text);
  g_free (difference);
}

/* Takes `text`. The place is that of `row`, or of its `field` if that is a list. */
static MwDifference *
note (Differ *self, MwDifferenceKind kind, const MwRow *row, const MwField *field, char *text)
{
  MwDifference *difference = g_new (MwDifference, 1);
  const MwField *list = field && field->type == MW_FIELD_LIST ? field : NULL;

  *difference = (MwDifference){
    .kind = kind,
    .row = mw_row_get_id (row),
    .field = field,
    .place = list || mw_row_get_owner (row) ? mw_row_dup_place (row, list)
                                            : g_strdup (_ (mw_row_get_type (row)->label)),
    .text = text,
  };
  g_ptr_array_add (self->differences, difference);
  return difference;
}

/* --- Values --- */

#define CONTEXT_WORDS 2
#define LEAST_WORDS_LEFT_OUT 4

static guint
count_left_out (guint n_shared)
{
  return n_shared >= CONTEXT_WORDS + LEAST_WORDS_LEFT_OUT ? n_shared - CONTEXT_WORDS : 0;
}

char *
mw_diff_dup_excerpt (const char *text, const char *rival)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \r\n", -1);
  g_auto (GStrv) others = g_strsplit_set (rival, " \r\n", -1);
  guint n_words = g_strv_length (words);
  guint n_others = g_strv_length (others);
  guint head = 0;
  guint tail = 0;

  while (head < MIN (n_words, n_others) && g_str_equal (words[head], others[head]))
    head++;
  while (head + tail < MIN (n_words, n_others)
         && g_str_equal (words[n_words - 1 - tail], others[n_others - 1 - tail]))
    tail++;

  guint first = count_left_out (head);
  guint end = n_words - count_left_out (tail);
  GString *excerpt = g_string_new (first > 0 ? "…" : "");

  for (guint i = first; i < end; i++)
    g_string_append_printf (excerpt, "%s%s", i > first ? " " : "", words[i]);
  return g_string_free (g_string_append (excerpt, end < n_words ? "…" : ""), FALSE);
}

char *
mw_diff_dup_value (const MwRow *row, const MwField *field, const MwRow *rival)
{
  g_autofree char *shown = mw_cell_dup_display (row, field);
  g_autofree char *rival_shown = rival ? mw_cell_dup_display (rival, field) : NULL;
  MwValueKind kind = mw_row_get_portable (row, field).kind;

  if (!*shown && !field->empty)
    return g_strdup (_ ("nothing"));
  if (!*shown || kind == MW_VALUE_TEXT)
    return g_strdup_printf (_ ("“%s”"),
                            *shown ? g_strdelimit (shown, "\r\n", ' ') : _ (field->empty));
  if (kind == MW_VALUE_NUMBER && g_strcmp0 (shown, rival_shown) == 0)
    return mw_cell_dup_text (row, field);
  return g_steal_pointer (&shown);
}

/* Of two long texts, just the words that differ. */
static char *
dup_side (const MwRow *row, const MwField *field, const MwRow *rival)
{
  MwValue own = mw_row_get (row, field);
  MwValue other = mw_row_get (rival, field);

  if (field->type != MW_FIELD_TEXT || own.kind != MW_VALUE_TEXT || other.kind != MW_VALUE_TEXT
      || !*own.text)
    return mw_diff_dup_value (row, field, rival);

  g_autofree char *excerpt = mw_diff_dup_excerpt (own.text, other.text);

  return g_strdup_printf (_ ("“%s”"), excerpt);
}

static char *
dup_change (const MwRow *before, const MwRow *after, const MwField *field)
{
  const char *label = _ (field->label);

  if (g_str_equal (field->key, "enabled"))
    return g_strdup (mw_row_is_enabled (after) ? _ ("Enabled") : _ ("Disabled"));
  if (field->type == MW_FIELD_BOOLEAN && !field->optional)
    return mw_row_get (after, field).boolean ? g_strdup_printf (_ ("%s switched on"), label)
                                             : g_strdup_printf (_ ("%s switched off"), label);

  g_autofree char *old = dup_side (before, field, after);
  g_autofree char *new = dup_side (after, field, before);

  if (g_str_equal (field->key, "name"))
    return g_strdup_printf (_ ("Renamed from %s"), old);
  /* Translators: a field, its old value and its new one. */
  return g_strdup_printf (_ ("%s changed from %s to %s"), label, old, new);
}

static char *
dup_point (const MwRow *row)
{
  g_autofree char *x = mw_diff_dup_value (row, mw_row_get_field (row, "x"), NULL);
  g_autofree char *y = mw_diff_dup_value (row, mw_row_get_field (row, "y"), NULL);

  return g_strdup_printf (C_ ("x and y", "(%s, %s)"), x, y);
}

/* Says so if both x and y changed, as after a drag. */
static gboolean
compare_point (Differ *self, const MwRow *before, const MwRow *after)
{
  const MwField *x = mw_row_type_find_field (mw_row_get_type (after), "x");
  const MwField *y = mw_row_type_find_field (mw_row_get_type (after), "y");

  if (!x || !y || !mw_pairing_value_differs (self->pairing, before, x)
      || !mw_pairing_value_differs (self->pairing, before, y))
    return FALSE;

  g_autofree char *old = dup_point (before);
  g_autofree char *new = dup_point (after);

  note (self, MW_DIFFERENCE_CHANGED, after, x,
        g_strdup_printf (_ ("Moved from %s to %s"), old, new));
  return TRUE;
}

static void
compare_values (Differ *self, const MwRow *before, const MwRow *after)
{
  const MwRowType *type = mw_row_get_type (after);
  gboolean has_moved = compare_point (self, before, after);

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    if (!mw_field_has_value (field) || !mw_pairing_value_differs (self->pairing, before, field)
        || (mw_row_is_default (before, field) && mw_row_is_default (after, field))
        || (has_moved && (g_str_equal (field->key, "x") || g_str_equal (field->key, "y"))))
      continue;
    note (self, MW_DIFFERENCE_CHANGED, after, field, dup_change (before, after, field));
  }
}

static void
compare_extras (Differ *self, const MwRow *before, const MwRow *after)
{
  for (guint i = 0; i < mw_row_get_n_extras (before); i++) {
    const char *key = mw_row_get_extra_key (before, i);

    if (!mw_row_find_extra (after, key))
      note (self, MW_DIFFERENCE_REMOVED, after, NULL,
            g_strdup_printf (_ ("Removed the unknown key “%s”"), key));
  }
  for (guint i = 0; i < mw_row_get_n_extras (after); i++) {
    const char *key = mw_row_get_extra_key (after, i), *old = mw_row_find_extra (before, key);

    if (!old)
      note (self, MW_DIFFERENCE_ADDED, after, NULL,
            g_strdup_printf (_ ("Added the unknown key “%s”"), key));
    else if (!g_str_equal (old, mw_row_get_extra_json (after, i)))
      note (self, MW_DIFFERENCE_CHANGED, after, NULL,
            g_strdup_printf (_ ("Changed the unknown key “%s”"), key));
  }
}

/* --- Lists --- */

/* Says how many rows of `owner`'s list have no other version, if they are too many to name. */
static gboolean
sum_up (Differ *self, MwDifferenceKind kind, const MwRow *owner, const MwRow *after,
        const MwField *list)
{
  guint count = 0;

  for (guint i = 0; i < mw_row_count (owner, list); i++)
    count += !mw_pairing_get_other (self->pairing, mw_row_at (owner, list, i));
  if (count <= MOST_LISTED || !mw_row_get_owner (owner))
    return FALSE;

  note (self, kind, after, list,
        kind == MW_DIFFERENCE_ADDED
          ? g_strdup_printf (ngettext ("Added %u row", "Added %u rows", count), count)
          : g_strdup_printf (ngettext ("Removed %u row", "Removed %u rows", count), count));
  return TRUE;
}

static void
list_removed (Differ *self, const MwRow *before, const MwRow *after, const MwField *list)
{
  for (guint i = 0; i < mw_row_count (before, list); i++) {
    const MwRow *row = mw_row_at (before, list, i);

    if (!mw_pairing_get_other (self->pairing, row)) {
      g_autofree char *title = mw_row_dup_title (row);

      note (self, MW_DIFFERENCE_REMOVED, after, list, g_strdup_printf (_ ("Removed “%s”"), title));
    }
  }
}

static void
note_arrival (Differ *self, MwDifferenceKind kind, const MwRow *row)
{
  g_autofree char *title = mw_row_dup_title (row);
  MwDifference *difference =
    note (self, kind, mw_row_get_owner (row), mw_row_get_owner_field (row),
          kind == MW_DIFFERENCE_ADDED
            ? g_strdup_printf (_ ("Added “%s”"), title)
            : g_strdup_printf (_ ("Moved “%s” to place %u"), title, mw_row_get_position (row) + 1));

  difference->row = mw_row_get_id (row);
  difference->field = NULL;
}

static void
compare_rows (Differ *self, const MwRow *before, const MwRow *after)
{
  const MwRowType *type = mw_row_get_type (after);

  compare_values (self, before, after);
  compare_extras (self, before, after);

  for (const MwField *list = type->fields; list < type->fields + type->n_fields; list++) {
    if (mw_field_has_value (list))
      continue;
    if (!sum_up (self, MW_DIFFERENCE_REMOVED, before, after, list))
      list_removed (self, before, after, list);

    gboolean is_summed_up = sum_up (self, MW_DIFFERENCE_ADDED, after, after, list);

    for (guint i = 0; i < mw_row_count (after, list); i++) {
      const MwRow *row = mw_row_at (after, list, i);
      const MwRow *old = mw_pairing_get_other (self->pairing, row);

      if (!old && !is_summed_up)
        note_arrival (self, MW_DIFFERENCE_ADDED, row);
      if (old && mw_pairing_has_moved (self->pairing, row))
        note_arrival (self, MW_DIFFERENCE_CHANGED, row);
      if (old)
        compare_rows (self, old, row);
    }
  }
}

GPtrArray *
mw_document_diff (MwDocument *before, MwDocument *after)
{
  g_autoptr (MwPairing) pairing = mw_pairing_new (before, after);
  Differ self = { pairing, g_ptr_array_new_with_free_func ((GDestroyNotify) difference_free) };

  compare_rows (&self, mw_document_get_project (before), mw_document_get_project (after));
  return self.differences;
}
