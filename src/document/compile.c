/* Writes the bytes that engine/library/pack-format.h describes. */
#include "config.h"

#include "document/compile.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "document/row-private.h"
#include "engine/base/checksum.h"
#include "engine/library/pack-format.h"

struct MwCompiler {
  MwDocument *document;
  GHashTable *last_good; /* id of a record, or of the settings → its snapshot; NULL if shipping */
};

typedef struct Writer {
  GByteArray *bytes;
  GHashTable *stand_ins; /* a record, or the settings → the version of it that goes in */
  GHashTable *positions; /* a record → its position in the pack */
  MwCompiler *compiler;
} Writer;

static void
set_number (Writer *writer, guint offset, guint64 number, guint size)
{
  for (guint i = 0; i < size; i++)
    writer->bytes->data[offset + i] = (guint8) (number >> (8 * i));
}

static void
put_number (Writer *writer, guint64 number, guint size)
{
  g_byte_array_set_size (writer->bytes, writer->bytes->len + size);
  set_number (writer, writer->bytes->len - size, number, size);
}

static void
put_tag (Writer *writer, guint tag, MwWire wire)
{
  put_number (writer, tag, 2);
  put_number (writer, wire, 1);
}

static void
put_integer (Writer *writer, guint tag, gint32 integer)
{
  put_tag (writer, tag, MW_WIRE_INTEGER);
  put_number (writer, (guint32) integer, 4);
}

static void
put_real (Writer *writer, guint tag, double real)
{
  guint64 bits = 0;

  memcpy (&bits, &real, sizeof bits);
  put_tag (writer, tag, MW_WIRE_REAL);
  put_number (writer, bits, 8);
}

static void
put_text (Writer *writer, guint tag, const char *text)
{
  put_tag (writer, tag, MW_WIRE_TEXT);
  put_number (writer, strlen (text), 4);
  g_byte_array_append (writer->bytes, (const guint8 *) text, strlen (text));
}

static void
put_reference (Writer *writer, const MwField *field, MwRowId target)
{
  const MwRow *record = mw_document_get_row (writer->compiler->document, target);
  const guint *position = g_hash_table_lookup (writer->positions, record);

  if (position)
    put_integer (writer, field->tag, (gint32) *position);
}

/* Disabled steps are left out, so the others move up, and a reference to one is to none. */
static void
put_step (Writer *writer, const MwRow *row, const MwField *field, guint number)
{
  const MwRow *strategy = mw_row_get_record (row);
  gint32 position = 0;

  for (guint i = 0; i + 1 < number; i++)
    position += mw_row_is_enabled (mw_row_get_child (strategy, "steps", i));
  if (mw_row_is_enabled (mw_row_get_child (strategy, "steps", number - 1)))
    put_integer (writer, field->tag, position);
}

static void
put_value (Writer *writer, const MwRow *row, const MwField *field)
{
  MwValue value =
    field->type == MW_FIELD_REFERENCE ? mw_row_get (row, field) : mw_row_get_portable (row, field);

  if (value.kind == MW_VALUE_ROW)
    put_reference (writer, field, value.row);
  else if (value.kind == MW_VALUE_BOOLEAN)
    put_integer (writer, field->tag, value.boolean);
  else if (value.kind == MW_VALUE_TEXT && field->type == MW_FIELD_CHOICE)
    put_integer (writer, field->tag, mw_field_find_option (field, value.text));
  else if (value.kind == MW_VALUE_TEXT)
    put_text (writer, field->tag, value.text);
  else if (value.kind == MW_VALUE_NUMBER && field->type == MW_FIELD_STEP)
    put_step (writer, row, field, (guint) value.number);
  else if (value.kind == MW_VALUE_NUMBER && field->type == MW_FIELD_INTEGER)
    put_integer (writer, field->tag, (gint32) value.number);
  else if (value.kind == MW_VALUE_NUMBER)
    put_real (writer, field->tag, value.number);
}

/* What goes in the pack for a row: itself, an earlier version, or NULL for nothing. */
static const MwRow *
get_stand_in (const Writer *writer, const MwRow *row)
{
  if (row->owner->type->kind == MW_ROW_PROJECT)
    return g_hash_table_lookup (writer->stand_ins, row);
  return mw_row_is_enabled (row) ? row : NULL;
}

static void put_row (Writer *writer, const MwRow *row);

static void
put_rows (Writer *writer, const MwRow *row, const MwField *field)
{
  if (field->type == MW_FIELD_PART) {
    const MwRow *part = get_stand_in (writer, mw_row_at (row, field, 0));

    if (part) {
      put_tag (writer, field->tag, MW_WIRE_PART);
      put_row (writer, part);
    }
    return;
  }

  put_tag (writer, field->tag, MW_WIRE_LIST);

  guint count_offset = writer->bytes->len;
  guint count = 0;

  put_number (writer, 0, 4);
  for (guint i = 0; i < mw_row_count (row, field); i++) {
    const MwRow *child = get_stand_in (writer, mw_row_at (row, field, i));

    if (child) {
      put_row (writer, child);
      count++;
    }
  }
  set_number (writer, count_offset, count, 4);
}

static gboolean
is_worth_writing (const MwRow *row, const MwField *field)
{
  if (!mw_field_has_value (field))
    return mw_row_count (row, field) > 0;
  /* The loader knows one default for each field, and nothing of a key's being the name. */
  return field->fallback_by
         || !mw_value_equal (mw_row_get (row, field), mw_row_get_default (row, field));
}

static void
put_row (Writer *writer, const MwRow *row)
{
  if (writer->compiler->last_good)
    put_integer (writer, MW_PACK_TAG_SOURCE, (gint32) row->id);

  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (!field->tag || !is_worth_writing (row, field) || !mw_row_applies (row, field))
      continue;
    if (mw_field_has_value (field))
      put_value (writer, row, field);
    else
      put_rows (writer, row, field);
  }
  put_number (writer, MW_PACK_TAG_END, 2);
}

static const MwRow *
choose_version (MwCompiler *self, const MwRow *row)
{
  if (!self->last_good)
    return row;

  const MwProblem *problem = mw_document_find_problem (self->document, row->id, NULL);
  const MwRow *kept = g_hash_table_lookup (self->last_good, &row->id);

  if (problem && problem->level == MW_PROBLEM_ERROR)
    return kept;

  /* Only records count their revisions, so the settings are copied each time. */
  if (!kept || kept->revision != row->revision || row->type->role != MW_ROLE_RECORD) {
    MwRow *snapshot = mw_row_snapshot (row);

    g_hash_table_replace (self->last_good, &snapshot->id, snapshot);
  }
  return row;
}

static void
choose_versions (Writer *writer, const MwRow *project)
{
  for (guint i = 0; i < project->type->n_fields; i++) {
    const MwField *table = &project->type->fields[i];
    guint n_chosen = 0;

    for (guint position = 0; position < mw_row_count (project, table); position++) {
      const MwRow *row = mw_row_at (project, table, position);
      const MwRow *version = choose_version (writer->compiler, row);

      if (!version)
        continue;
      g_hash_table_insert (writer->stand_ins, (gpointer) row, (gpointer) version);
      g_hash_table_insert (writer->positions, (gpointer) row,
                           g_memdup2 (&n_chosen, sizeof n_chosen));
      n_chosen++;
    }
  }
}

GBytes *
mw_compiler_compile (MwCompiler *self)
{
  const MwRow *project = mw_document_get_project (self->document);
  g_autoptr (GHashTable) stand_ins = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) positions = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Writer writer = { g_byte_array_new (), stand_ins, positions, self };

  choose_versions (&writer, project);
  g_byte_array_set_size (writer.bytes, MW_PACK_HEADER_SIZE);
  put_row (&writer, project);

  guint size = writer.bytes->len - MW_PACK_HEADER_SIZE;

  for (guint i = 0; i < MW_PACK_MAGIC_SIZE; i++)
    writer.bytes->data[i] = MW_PACK_MAGIC[i];
  set_number (&writer, MW_PACK_MAGIC_SIZE, MW_PACK_VERSION, 4);
  set_number (&writer, MW_PACK_MAGIC_SIZE + 4, size, 4);
  set_number (&writer, MW_PACK_MAGIC_SIZE + 8,
              mw_crc32 (writer.bytes->data + MW_PACK_HEADER_SIZE, size), 4);
  return g_byte_array_free_to_bytes (writer.bytes);
}

GBytes *
mw_document_compile (MwDocument *document, GError **error)
{
  guint n_errors = mw_document_count_errors (document);

  if (n_errors > 0) {
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PROBLEMS,
                 ngettext ("The project has %u error", "The project has %u errors", n_errors),
                 n_errors);
    return NULL;
  }
  return mw_compiler_compile (&(MwCompiler){ .document = document });
}

MwCompiler *
mw_compiler_new (MwDocument *document)
{
  MwCompiler *self = g_new (MwCompiler, 1);

  self->document = g_object_ref (document);
  /* Each snapshot holds the id that is its key. */
  self->last_good =
    g_hash_table_new_full (g_int_hash, g_int_equal, NULL, (GDestroyNotify) mw_row_free);
  return self;
}

void
mw_compiler_free (MwCompiler *self)
{
  if (!self)
    return;
  g_hash_table_unref (self->last_good);
  g_object_unref (self->document);
  g_free (self);
}
