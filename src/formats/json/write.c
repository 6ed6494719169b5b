/* Rows to canonical text. */
#include "formats/json/json.h"
#include "formats/json/printer.h"
#include "formats/json/tree.h"
#include "formats/project-limits.h"

static void print_row (MwJsonPrinter *printer, const MwRow *row);

static gboolean
is_written (const MwRow *row, const MwField *field)
{
  return !mw_row_is_default (row, field)
         || ((field->flags & MW_FIELD_ALWAYS_WRITTEN) && mw_row_applies (row, field));
}

/* Whether its first field alone says all about the row. */
static gboolean
can_be_bare (const MwRow *row)
{
  const MwRowType *type = mw_row_get_type (row);

  for (guint i = 1; i < type->n_fields; i++)
    if (is_written (row, &type->fields[i]))
      return FALSE;
  return is_written (row, &type->fields[0]) && mw_row_get_n_extras (row) == 0;
}

static void
print_list (MwJsonPrinter *printer, const MwRow *owner, const MwField *list)
{
  mw_json_print_open (printer, '[');
  for (guint i = 0; i < mw_row_count (owner, list); i++) {
    const MwRow *row = mw_row_at (owner, list, i);

    mw_json_print_member (printer, NULL);
    if ((list->flags & MW_FIELD_BARE) && can_be_bare (row))
      mw_json_print_value (printer, mw_row_get_portable (row, &mw_row_get_type (row)->fields[0]));
    else
      print_row (printer, row);
  }
  mw_json_print_close (printer, ']');
}

static void
print_extras (MwJsonPrinter *printer, const MwRow *row)
{
  for (guint i = 0; i < mw_row_get_n_extras (row); i++) {
    mw_json_print_member (printer, mw_row_get_extra_key (row, i));
    mw_json_print_text (printer, mw_row_get_extra_json (row, i));
  }
}

static void
print_fields (MwJsonPrinter *printer, const MwRow *row)
{
  const MwRowType *type = mw_row_get_type (row);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];

    if (!is_written (row, field))
      continue;
    mw_json_print_member (printer, field->key);
    if (field->type == MW_FIELD_LIST)
      print_list (printer, row, field);
    else if (field->type == MW_FIELD_PART)
      print_row (printer, mw_row_at (row, field, 0));
    else
      mw_json_print_value (printer, mw_row_get_portable (row, field));
  }
  print_extras (printer, row);
}

static void
print_row (MwJsonPrinter *printer, const MwRow *row)
{
  mw_json_print_open (printer, '{');
  print_fields (printer, row);
  mw_json_print_close (printer, '}');
}

static MwJsonPrinter
begin_project (void)
{
  MwJsonPrinter printer = mw_json_printer_begin ();

  mw_json_print_open (&printer, '{');
  mw_json_print_member (&printer, "format");
  mw_json_print_value (&printer, mw_value_text (MW_JSON_FORMAT_NAME));
  mw_json_print_member (&printer, "version");
  mw_json_print_value (&printer, mw_value_number (MW_FORMAT_VERSION));
  return printer;
}

gboolean
mw_json_has_current_header (GBytes *bytes)
{
  MwJsonPrinter printer = begin_project ();
  g_autofree char *header = mw_json_printer_finish (&printer);
  gsize size, length = strlen (header);
  const char *text = g_bytes_get_data (bytes, &size);

  return size > length && memcmp (text, header, length) == 0 && text[length] == ',';
}

char *
mw_json_write_project (MwDocument *document)
{
  MwJsonPrinter printer = begin_project ();

  print_fields (&printer, mw_document_get_project (document));
  mw_json_print_close (&printer, '}');
  mw_json_print_text (&printer, "\n");
  return mw_json_printer_finish (&printer);
}

char *
mw_json_write_row (const MwRow *row)
{
  MwJsonPrinter printer = mw_json_printer_begin ();

  print_row (&printer, row);
  return mw_json_printer_finish (&printer);
}

char *
mw_json_write_extras (const MwRow *row)
{
  if (mw_row_get_n_extras (row) == 0)
    return NULL;

  MwJsonPrinter printer = mw_json_printer_begin ();
  mw_json_print_open (&printer, '{');
  print_extras (&printer, row);
  mw_json_print_close (&printer, '}');
  return mw_json_printer_finish (&printer);
}
