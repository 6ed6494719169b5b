/* What a field is when left out, and when it applies: the small languages of MwField. */
#include <string.h>

#include "document/row-private.h"

#define MAX_WORD 64

/* Copies the text up to one of `stops` into `word`, and returns where it stopped. */
static const char *
read_word (const char *text, const char *stops, char word[static MAX_WORD])
{
  gsize length = strcspn (text, stops);

  g_assert (length < MAX_WORD);
  memcpy (word, text, length);
  word[length] = '\0';
  return text + length;
}

/* Reads "node look_around=3 change_variable=0". */
static double
get_default_number (const MwRow *row, const MwField *field)
{
  char word[MAX_WORD];

  if (!field->fallback_by)
    return field->fallback;

  const char *rest = read_word (field->fallback_by, " ", word);
  const char *choice = mw_row_get_text (row, word);

  while (*rest) {
    rest = read_word (rest + 1, "=", word);
    if (g_str_equal (word, choice))
      return g_ascii_strtod (rest + 1, NULL);
    rest += strcspn (rest, " ");
  }
  return field->fallback;
}

MwValue
mw_row_get_default (const MwRow *row, const MwField *field)
{
  if (field->optional)
    return mw_value_empty ();

  switch (field->type) {
  case MW_FIELD_REAL:
  case MW_FIELD_INTEGER:
    return mw_value_number (get_default_number (row, field));
  case MW_FIELD_BOOLEAN:
    return mw_value_boolean (get_default_number (row, field) != 0);
  case MW_FIELD_TEXT:
    return mw_value_text (field->fallback_text);
  case MW_FIELD_CHOICE:
    return mw_value_text (field->options[(int) field->fallback].key);
  default:
    return mw_value_empty ();
  }
}

const char *
mw_row_fill (MwRow *draft, const char *terms)
{
  while (*terms && *terms != ',') {
    char key[MAX_WORD], value[MAX_WORD];

    terms = read_word (terms, "=", key);
    terms = read_word (terms + 1, " ,", value);
    terms += strspn (terms, " ");

    MwFieldType type = mw_row_get_field (draft, key)->type;

    if (type == MW_FIELD_TEXT || type == MW_FIELD_CHOICE)
      mw_row_set_text (draft, key, value);
    else
      mw_row_set_number (draft, key, g_ascii_strtod (value, NULL));
  }
  return terms + strspn (terms, ", ");
}

void
mw_row_append_default_rows (MwRow *draft, const MwField *list)
{
  for (const char *rest = list->fallback_rows; rest && *rest;)
    rest = mw_row_fill (mw_row_append_new (draft, list->key), rest);
}

static gboolean fields_equal (const MwRow *a, const MwRow *b, const MwField *field);

static gboolean
rows_equal (const MwRow *a, const MwRow *b)
{
  for (guint i = 0; i < a->type->n_fields; i++) {
    if (!fields_equal (a, b, &a->type->fields[i]))
      return FALSE;
  }
  return !a->extras && !b->extras;
}

static gboolean
fields_equal (const MwRow *a, const MwRow *b, const MwField *field)
{
  if (mw_field_has_value (field))
    return mw_value_equal (mw_row_get (a, field), mw_row_get (b, field));
  if (mw_row_count (a, field) != mw_row_count (b, field))
    return FALSE;

  for (guint i = 0; i < mw_row_count (a, field); i++) {
    if (!rows_equal (mw_row_at (a, field, i), mw_row_at (b, field, i)))
      return FALSE;
  }
  return TRUE;
}

/* A row of this kind with every field at its default, made once and never freed. */
static const MwRow *
get_blank_row (MwRowKind kind)
{
  static MwRow *blanks[MW_N_ROW_KINDS];

  if (g_once_init_enter (&blanks[kind]))
    g_once_init_leave (&blanks[kind], mw_row_new (kind));
  return blanks[kind];
}

gboolean
mw_row_is_default (const MwRow *row, const MwField *field)
{
  if (!mw_field_has_value (field))
    return fields_equal (row, get_blank_row (row->type->kind), field);

  MwValue stored = row->slots[field->index].value;

  if (stored.kind == MW_VALUE_EMPTY || mw_value_equal (stored, mw_row_get_default (row, field)))
    return TRUE;
  return row->type->role == MW_ROLE_RECORD && g_str_equal (field->key, "key")
         && g_str_equal (stored.text, mw_row_get_name (row));
}

/* Whether `key` is among "a|b|c", which ends at a space. */
static gboolean
is_listed (const char *options, const char *key)
{
  for (;;) {
    gsize length = strcspn (options, "| ");

    if (strncmp (options, key, length) == 0 && key[length] == '\0')
      return TRUE;
    if (options[length] != '|')
      return FALSE;
    options += length + 1;
  }
}

/* A field that the row lacks, or that does not itself apply, counts as empty. */
static gboolean
term_holds (const MwRow *row, const char *term)
{
  char key[MAX_WORD];
  gboolean negated = *term == '!';
  const char *test = read_word (term + negated, "!= ", key);
  const MwField *field = mw_row_type_find_field (row->type, key);

  if (!field || !mw_row_applies (row, field))
    return negated;

  MwValue value = mw_row_get (row, field);

  if (*test == '=')
    return value.kind == MW_VALUE_TEXT && is_listed (test + 1, value.text);
  if (*test == '!')
    return value.kind == MW_VALUE_TEXT && !is_listed (test + 2, value.text);
  if (value.kind == MW_VALUE_BOOLEAN)
    return value.boolean != negated;
  return (value.kind != MW_VALUE_EMPTY) != negated;
}

gboolean
mw_row_passes (const MwRow *row, const char *when)
{
  for (const char *term = when; term && *term; term += strspn (term, " ")) {
    if (!term_holds (row, term))
      return FALSE;
    term += strcspn (term, " ");
  }
  return TRUE;
}

gboolean
mw_row_applies (const MwRow *row, const MwField *field)
{
  return mw_row_passes (row, field->when);
}

gboolean
mw_row_requires (const MwRow *row, const MwField *field)
{
  return (field->flags & MW_FIELD_REQUIRED)
         || (field->required_when && mw_row_passes (row, field->required_when));
}
