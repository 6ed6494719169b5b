/* Writes the bytes that engine/library/pack-format.h describes. Each record is written once, as a
 * piece, and again only when it has changed. */
#include "config.h"

#include "document/compile.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "document/row-private.h"
#include "engine/base/checksum.h"
#include "engine/library/pack-format.h"

/* A reference to a record, whose position is known only once the pack is put together. */
typedef struct Link {
  guint offset; /* in the piece's bytes, which leave it out */
  guint tag;
  MwRowId target;
} Link;

/* A record, or the settings, as it last was without an error. */
typedef struct Piece {
  GByteArray *bytes;
  GArray *links;
  guint64 revision;
  gboolean may_go_stale; /* it can change while `revision` does not */
  guint position;        /* in the pack's table */
} Piece;

struct MwCompiler {
  MwDocument *document;
  gboolean is_shipping;
  GPtrArray *pieces; /* by row id */
  GBytes *pack;      /* the latest, or NULL */
  guint64 revision;  /* the document's, as of that */
};

typedef struct Writer {
  GByteArray *bytes;
  Piece *piece; /* that it fills; NULL for the pack itself */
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
  guint64 little = GUINT64_TO_LE (number);

  g_byte_array_append (writer->bytes, (const guint8 *) &little, size);
}

static void
put_tag (Writer *writer, guint tag, MwWire wire)
{
  put_number (writer, tag | (guint) wire << 16, 3);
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

/* A record that is gone, or has never been without an error, is left out. */
static void
put_link (Writer *writer, Link link)
{
  if (writer->piece) {
    link.offset = writer->bytes->len;
    g_array_append_val (writer->piece->links, link);
    return;
  }

  const Piece *target = writer->compiler->pieces->pdata[link.target];

  if (target && mw_document_get_row (writer->compiler->document, link.target))
    put_integer (writer, link.tag, (gint32) target->position);
}

static void
put_piece (Writer *writer, const Piece *piece)
{
  guint done = 0;

  for (guint i = 0; i < piece->links->len; i++) {
    Link link = g_array_index (piece->links, Link, i);

    g_byte_array_append (writer->bytes, piece->bytes->data + done, link.offset - done);
    put_link (writer, link);
    done = link.offset;
  }
  g_byte_array_append (writer->bytes, piece->bytes->data + done, piece->bytes->len - done);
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

  /* A scene's own names change with its revision, but not those that another record has. */
  if (writer->piece && field->type == MW_FIELD_SCENE_NAME
      && !mw_row_get_ancestor (row, MW_ROW_SCENE))
    writer->piece->may_go_stale = TRUE;

  if (value.kind == MW_VALUE_ROW)
    put_link (writer, (Link){ .tag = field->tag, .target = value.row });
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

static void put_row (Writer *writer, const MwRow *row);

static gboolean
is_in_pack (const Writer *writer, const MwRow *row)
{
  return writer->piece ? mw_row_is_enabled (row) : writer->compiler->pieces->pdata[row->id] != NULL;
}

static void
put_child (Writer *writer, const MwRow *row)
{
  if (writer->piece)
    put_row (writer, row);
  else
    put_piece (writer, writer->compiler->pieces->pdata[row->id]);
}

static void
put_rows (Writer *writer, const MwRow *row, const MwField *field)
{
  if (field->type == MW_FIELD_PART) {
    const MwRow *part = mw_row_at (row, field, 0);

    if (is_in_pack (writer, part)) {
      put_tag (writer, field->tag, MW_WIRE_PART);
      put_child (writer, part);
    }
    return;
  }

  put_tag (writer, field->tag, MW_WIRE_LIST);

  guint count_offset = writer->bytes->len;
  guint count = 0;

  put_number (writer, 0, 4);
  for (guint i = 0; i < mw_row_count (row, field); i++) {
    const MwRow *child = mw_row_at (row, field, i);

    if (is_in_pack (writer, child)) {
      put_child (writer, child);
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
  if (field->fallback_by)
    return TRUE;

  MwValue stored = row->slots[field->index].value;

  return stored.kind != MW_VALUE_EMPTY && !mw_value_equal (stored, mw_row_get_default (row, field));
}

static void
put_row (Writer *writer, const MwRow *row)
{
  if (!writer->compiler->is_shipping)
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

static void
piece_free (gpointer data)
{
  Piece *piece = data;

  if (!piece)
    return;
  g_byte_array_unref (piece->bytes);
  g_array_unref (piece->links);
  g_free (piece);
}

static Piece *
piece_new (MwCompiler *self, const MwRow *row)
{
  Piece *piece = g_new (Piece, 1);

  /* Only records count their revisions, so the settings are written each time. */
  *piece = (Piece){
    .bytes = g_byte_array_new (),
    .links = g_array_new (FALSE, FALSE, sizeof (Link)),
    .revision = row->revision,
    .may_go_stale = row->type->role != MW_ROLE_RECORD,
  };
  put_row (&(Writer){ piece->bytes, piece, self }, row);
  return piece;
}

/* NULL if the row has never been without an error. */
static Piece *
update_piece (MwCompiler *self, const MwRow *row)
{
  Piece **piece = (Piece **) &self->pieces->pdata[row->id];

  if (*piece && (*piece)->revision == row->revision && !(*piece)->may_go_stale)
    return *piece;

  const MwProblem *problem = mw_document_find_problem (self->document, row->id, NULL);

  if (!problem || problem->level != MW_PROBLEM_ERROR) {
    piece_free (*piece);
    *piece = piece_new (self, row);
  }
  return *piece;
}

static void
update_pieces (MwCompiler *self, const MwRow *project)
{
  g_ptr_array_set_size (self->pieces, (int) project->registry->len);

  for (guint i = 0; i < project->type->n_fields; i++) {
    const MwField *table = &project->type->fields[i];
    guint n_pieces = 0;

    for (guint position = 0; position < mw_row_count (project, table); position++) {
      Piece *piece = update_piece (self, mw_row_at (project, table, position));

      if (piece)
        piece->position = n_pieces++;
    }
  }
}

static GBytes *
put_together (MwCompiler *self)
{
  const MwRow *project = mw_document_get_project (self->document);
  Writer writer = { g_byte_array_sized_new (self->pack ? g_bytes_get_size (self->pack) : 0), NULL,
                    self };

  update_pieces (self, project);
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
mw_compiler_compile (MwCompiler *self)
{
  guint64 revision = mw_document_get_revision (self->document);

  if (!self->pack || self->revision != revision) {
    GBytes *pack = put_together (self);

    g_bytes_unref (self->pack);
    self->pack = pack;
    self->revision = revision;
  }
  return g_bytes_ref (self->pack);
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

  g_autoptr (MwCompiler) compiler = mw_compiler_new (document);

  compiler->is_shipping = TRUE;
  return mw_compiler_compile (compiler);
}

MwCompiler *
mw_compiler_new (MwDocument *document)
{
  MwCompiler *self = g_new0 (MwCompiler, 1);

  self->document = g_object_ref (document);
  self->pieces = g_ptr_array_new_with_free_func (piece_free);
  return self;
}

void
mw_compiler_free (MwCompiler *self)
{
  if (!self)
    return;
  g_ptr_array_unref (self->pieces);
  g_bytes_unref (self->pack);
  g_object_unref (self->document);
  g_free (self);
}
