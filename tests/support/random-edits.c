#include "support/random-edits.h"

#include <math.h>

#include "document/references.h"
#include "document/starter.h"

#define PICK(random, array) (array)[pick_below (random, G_N_ELEMENTS (array))]

#define TEN "0123456789"
#define FIFTY TEN TEN TEN TEN TEN

/* Few enough that names collide, and references find them. */
static const char *const texts[] = {
  "",
  "A",
  "a",
  "A 2",
  "B",
  "Weak",
  "2",
  "007",
  "1e3",
  "=1+1",
  "null",
  " padded ",
  "#12ab9f",
  "Zoë; \"Z\"",
  "ZOË; \"z\"",
  "Straße",
  "STRASSE",
  "a/b.c",
  "back\\slash",
  "two\nlines\r\n",
  "\t\x01\x7f",
  "%s%n",
  "'); DROP TABLE tasks; --",
  "<b>&amp;",
  "\xef\xbb\xbf",
  "🦉",
  "\xff",
  FIFTY FIFTY FIFTY FIFTY,
  FIFTY FIFTY FIFTY FIFTY "!",
};

static const double numbers[] = {
  0,
  -0.0,
  1,
  2,
  3,
  -1,
  0.5,
  0.1,
  0.1 + 0.2,
  1.0 / 3,
  100,
  101,
  256,
  1e-7,
  5e-324,
  1e5,
  1e9,
  1e15,
  1e21,
  -1e300,
  4294967296.0,
  9007199254740994.0,
  9223372036854775808.0,
  G_MAXDOUBLE,
  INFINITY,
  NAN,
};

static guint
pick_below (GRand *random, guint count)
{
  return g_rand_int_range (random, 0, (gint32) count);
}

static gboolean
one_in (GRand *random, guint count)
{
  return pick_below (random, count) == 0;
}

static void
collect_row (const MwRow *row, gpointer by_kind)
{
  g_ptr_array_add (((GPtrArray **) by_kind)[mw_row_get_kind (row)], (gpointer) row);
}

/* A row within `top`, of `kind` unless that is none. Rare kinds come up as often as common ones. */
static const MwRow *
pick_row (const MwRow *top, MwRowKind kind, GRand *random)
{
  GPtrArray *by_kind[MW_N_ROW_KINDS];

  for (guint i = 0; i < MW_N_ROW_KINDS; i++)
    by_kind[i] = g_ptr_array_new ();
  mw_row_walk (top, collect_row, by_kind);
  while (by_kind[kind]->len == 0)
    kind = pick_below (random, MW_N_ROW_KINDS);

  const MwRow *row = by_kind[kind]->pdata[pick_below (random, by_kind[kind]->len)];
  for (guint i = 0; i < MW_N_ROW_KINDS; i++)
    g_ptr_array_unref (by_kind[i]);
  return row;
}

static const MwField *
pick_field (const MwRow *row, GRand *random)
{
  const MwRowType *type = mw_row_get_type (row);

  return &type->fields[pick_below (random, type->n_fields)];
}

static MwValue
pick_number (const MwField *field, GRand *random)
{
  if (one_in (random, 3))
    return mw_value_number (PICK (random, numbers));
  if (one_in (random, 4))
    return mw_value_number (g_rand_boolean (random) ? field->min : field->max);

  double number = g_rand_double_range (random, MAX (field->min, -50), MIN (field->max, 50));
  return mw_value_number (field->type == MW_FIELD_REAL ? number : round (number));
}

static MwValue
pick_option (const MwField *field, GRand *random)
{
  guint count = 0;

  while (field->options[count].key)
    count++;
  return mw_value_text (field->options[pick_below (random, count)].key);
}

static MwValue
pick_value (const MwRow *row, const MwField *field, GRand *random)
{
  if (mw_field_refers (field) && !one_in (random, 4)) {
    g_autoptr (GPtrArray) targets = mw_row_list_targets (row, field);
    if (targets->len > 0)
      return mw_value_row (mw_row_get_id (targets->pdata[pick_below (random, targets->len)]));
  }
  if (field->type == MW_FIELD_CHOICE && !one_in (random, 8))
    return pick_option (field, random);
  if (field->type == MW_FIELD_BOOLEAN)
    return mw_value_boolean (g_rand_boolean (random));
  if (field->type == MW_FIELD_REAL || field->type == MW_FIELD_INTEGER
      || field->type == MW_FIELD_STEP || (field->type == MW_FIELD_LEVEL && one_in (random, 2)))
    return pick_number (field, random);
  return mw_value_text (PICK (random, texts));
}

static void
insert_row (MwDocument *document, const MwRow *owner, const MwField *list, GRand *random)
{
  MwRow *draft = one_in (random, 3) ? mw_row_new (list->kind) : mw_starter_new_row (owner, list);

  if (one_in (random, 8))
    mw_row_add_extra (draft, "from a later release", "[\n  1.50,\n  null\n]");
  mw_document_insert (document, mw_row_get_id (owner), list,
                      pick_below (random, mw_row_count (owner, list) + 2), draft, NULL);
}

static void
edit_field (MwDocument *document, const MwRow *row, const MwField *field, GRand *random)
{
  if (field->type == MW_FIELD_PART || one_in (random, 10))
    mw_document_reset (document, mw_row_get_id (row), field, NULL);
  else if (field->type == MW_FIELD_LIST)
    insert_row (document, row, field, random);
  else
    mw_document_set (document, mw_row_get_id (row), field, pick_value (row, field, random), NULL);
}

/* To beside a row of its own kind, usually in the same record, or into one that can hold it. */
static void
move_row (MwDocument *document, const MwRow *row, GRand *random)
{
  const MwRow *record = mw_row_get_record (row);
  const MwRow *top =
    record && record != row && !one_in (random, 8) ? record : mw_document_get_project (document);
  const MwRow *other = pick_row (top, mw_row_get_kind (row), random);
  const MwField *children = mw_row_type_find_field (mw_row_get_type (other), "children");
  gboolean goes_inside = children && g_rand_boolean (random);
  const MwRow *owner = goes_inside ? other : mw_row_get_owner (other);
  const MwField *list = goes_inside ? children : mw_row_get_owner_field (other);

  mw_document_move (document, mw_row_get_id (row), mw_row_get_id (owner), list,
                    pick_below (random, mw_row_count (owner, list) + 2), NULL);
}

/* Several edits as one step, some of them a drag of one field. */
static void
edit_in_a_step (MwDocument *document, const MwRow *row, GRand *random)
{
  const MwField *field = pick_field (row, random);
  MwRowId id = mw_row_get_id (row);

  mw_document_begin_step (document);
  for (guint i = pick_below (random, 5); i > 0; i--) {
    row = mw_document_get_row (document, id);
    if (row && g_rand_boolean (random))
      edit_field (document, row, field, random);
    else
      mw_test_edit_at_random (document, random);
  }
  if (one_in (random, 3))
    mw_document_cancel_step (document);
  else
    mw_document_end_step (document);
}

void
mw_test_edit_at_random (MwDocument *document, GRand *random)
{
  const MwRow *row = pick_row (mw_document_get_project (document), MW_ROW_NONE, random);
  const MwField *name = mw_row_type_find_field (mw_row_get_type (row), "name");
  const MwField *holder = mw_row_get_owner_field (row);
  gboolean is_listed = holder && holder->type == MW_FIELD_LIST;
  guint roll = pick_below (random, 12);

  if (roll == 0 && is_listed)
    mw_document_remove (document, mw_row_get_id (row));
  else if (roll == 1 && is_listed)
    mw_document_duplicate (document, mw_row_get_id (row), NULL);
  else if (roll == 2 && is_listed)
    move_row (document, row, random);
  else if (roll <= 4 && name)
    edit_field (document, row, name, random);
  else if (roll == 5)
    edit_in_a_step (document, row, random);
  else
    edit_field (document, row, pick_field (row, random), random);
}
