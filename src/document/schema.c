#include "config.h"

#include "document/schema.h"

#include <glib/gi18n.h>

#include "engine/library/choices.h"

#define MW_CHOICES(Set) static const MwOption options_##Set[] = {
#define MW_OPTION(CONSTANT, key, label, help) [CONSTANT] = { key, label, help },
#define MW_CHOICES_END(Set)                                                                        \
  {                                                                                                \
    NULL, NULL, NULL                                                                               \
  }                                                                                                \
  }                                                                                                \
  ;
#include "engine/library/tables/choices.def"
#include "engine/library/tables/public-choices.def"

/* An entry with no key stands for the fields of the group `kind`. */
#define FIELD(name, number, TYPE, ...)                                                             \
  { .key = #name, .tag = (number), .type = MW_FIELD_##TYPE, __VA_ARGS__ },
#define MW_ROW(Type, KIND, ...) static const MwField described_##KIND[] = {
#define MW_ROW_END(Type, KIND)                                                                     \
  }                                                                                                \
  ;
#define MW_REAL(name, number, value, low, high, ...)                                               \
  FIELD (name, number, REAL, .fallback = (value), .min = (low), .max = (high), .label = __VA_ARGS__)
#define MW_INTEGER(name, number, value, low, high, ...)                                            \
  FIELD (name, number, INTEGER, .fallback = (value), .min = (low), .max = (high),                  \
         .label = __VA_ARGS__)
#define MW_OPTIONAL_REAL(name, number, low, high, ...)                                             \
  FIELD (name, number, REAL, .optional = TRUE, .min = (low), .max = (high), .label = __VA_ARGS__)
#define MW_OPTIONAL_INTEGER(name, number, low, high, ...)                                          \
  FIELD (name, number, INTEGER, .optional = TRUE, .min = (low), .max = (high), .label = __VA_ARGS__)
#define MW_LEVEL(name, number, ...)                                                                \
  FIELD (name, number, LEVEL, .optional = TRUE, .min = -MW_MAX_NUMBER, .max = MW_MAX_NUMBER,       \
         .label = __VA_ARGS__)
#define MW_BOOLEAN(name, number, value, ...)                                                       \
  FIELD (name, number, BOOLEAN, .fallback = (value), .label = __VA_ARGS__)
#define MW_TEXT(name, number, value, ...)                                                          \
  FIELD (name, number, TEXT, .fallback_text = (value), .label = __VA_ARGS__)
#define MW_NOTE(name, ...) FIELD (name, 0, TEXT, .fallback_text = "", .label = __VA_ARGS__)
#define MW_COLOR(name, number, ...)                                                                \
  FIELD (name, number, COLOR, .optional = TRUE, .label = __VA_ARGS__)
#define MW_CHOICE(name, number, Set, value, ...)                                                   \
  FIELD (name, number, CHOICE, .options = options_##Set, .fallback = (value), .label = __VA_ARGS__)
#define MW_OPTIONAL_CHOICE(name, number, Set, ...)                                                 \
  FIELD (name, number, CHOICE, .options = options_##Set, .optional = TRUE, .label = __VA_ARGS__)
#define MW_REFERENCE(name, number, KIND, ...)                                                      \
  FIELD (name, number, REFERENCE, .kind = MW_ROW_##KIND, .optional = TRUE, .label = __VA_ARGS__)
#define MW_SCENE_NAME(name, number, ...)                                                           \
  FIELD (name, number, SCENE_NAME, .optional = TRUE, .label = __VA_ARGS__)
#define MW_STEP(name, number, ...)                                                                 \
  FIELD (name, number, STEP, .kind = MW_ROW_STEP, .optional = TRUE, .label = __VA_ARGS__)
#define MW_INLINE(member, Type, KIND) { .kind = MW_ROW_##KIND },
#define MW_PART(name, number, Type, KIND, ...)                                                     \
  FIELD (name, number, PART, .kind = MW_ROW_##KIND, .label = __VA_ARGS__)
#define MW_LIST(name, number, KIND, most, ...)                                                     \
  FIELD (name, number, LIST, .kind = MW_ROW_##KIND, .limit = (most), .label = __VA_ARGS__)
#include "engine/library/tables/all.def"

static const MwRowType described_types[MW_N_ROW_KINDS] = {
#define MW_ROW(Type, KIND, ...)                                                                    \
  [MW_ROW_##KIND] = { .kind = MW_ROW_##KIND,                                                       \
                      .fields = described_##KIND,                                                  \
                      .n_fields = G_N_ELEMENTS (described_##KIND),                                 \
                      .label = __VA_ARGS__ },
#include "engine/library/tables/all.def"
};

static void
append_fields (GArray *fields, MwRowKind kind)
{
  const MwRowType *described = &described_types[kind];

  for (guint i = 0; i < described->n_fields; i++) {
    if (described->fields[i].key)
      g_array_append_val (fields, described->fields[i]);
    else
      append_fields (fields, described->fields[i].kind);
  }
}

static void
spell_out_type (MwRowType *type, MwRowKind kind)
{
  GArray *fields = g_array_new (FALSE, FALSE, sizeof (MwField));

  *type = described_types[kind];
  append_fields (fields, kind);
  if (type->role == MW_ROLE_ITEM)
    append_fields (fields, MW_ROW_SWITCH);

  for (guint i = 0; i < fields->len; i++) {
    g_array_index (fields, MwField, i).owner = type;
    g_array_index (fields, MwField, i).index = i;
  }
  type->n_fields = fields->len;
  type->fields = (MwField *) g_array_free (fields, FALSE);
}

const MwRowType *
mw_schema_get_type (MwRowKind kind)
{
  static MwRowType types[MW_N_ROW_KINDS];
  static gsize ready;

  g_assert (kind > MW_ROW_NONE && kind < MW_N_ROW_KINDS);

  if (g_once_init_enter (&ready)) {
    for (MwRowKind each = MW_ROW_NONE + 1; each < MW_N_ROW_KINDS; each++)
      spell_out_type (&types[each], each);
    g_once_init_leave (&ready, 1);
  }
  return &types[kind];
}

const MwField *
mw_row_type_find_field (const MwRowType *type, const char *key)
{
  for (guint i = 0; i < type->n_fields; i++) {
    if (type->fields[i].key[0] == key[0] && g_str_equal (type->fields[i].key, key))
      return &type->fields[i];
  }
  return NULL;
}

const MwField *
mw_schema_get_field (MwRowKind kind, const char *key)
{
  const MwRowType *type = mw_schema_get_type (kind);
  const MwField *field = mw_row_type_find_field (type, key);

  if (!field)
    g_error ("A %s has no field '%s'", type->key, key);
  return field;
}

const MwField *
mw_schema_get_table (MwRowKind kind)
{
  const MwRowType *project = mw_schema_get_type (MW_ROW_PROJECT);

  for (guint i = 0; i < project->n_fields; i++) {
    if (project->fields[i].type == MW_FIELD_LIST && project->fields[i].kind == kind)
      return &project->fields[i];
  }
  return NULL;
}

int
mw_field_find_option (const MwField *field, const char *key)
{
  for (int i = 0; field->options[i].key; i++) {
    if (g_str_equal (field->options[i].key, key))
      return i;
  }
  return -1;
}
