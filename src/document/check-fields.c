/* Problems that follow from a field's description alone. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "document/checks.h"
#include "document/expectation.h"
#include "document/merge.h"
#include "document/references.h"
#include "document/row-private.h"
#include "document/spelling.h"

static gboolean
may_suggest (const MwChecker *self)
{
  return self->problems->len < MW_MOST_SUGGESTIONS;
}

void
mw_check_unknown_key (MwChecker *self, const MwRow *row, const char *key)
{
  g_autofree char *message =
    mw_spelling_dup_message (may_suggest (self) ? mw_spelling_suggest_key (key, row->type) : NULL,
                             _ ("The key “%s” is unknown; it is kept, and does nothing"), key);

  mw_checker_report (self, MW_PROBLEM_WARNING, row, key, "%s", message);
}

static void
check_number (MwChecker *self, const MwRow *row, const MwField *field, double number)
{
  if (number < field->min || number > field->max) {
    g_autofree char *value = mw_cell_dup_text (row, field);
    g_autofree char *low = mw_format_number (field->min, 3);
    g_autofree char *high = mw_format_number (field->max, 3);

    mw_checker_report (self, MW_PROBLEM_ERROR, row, field->key,
                       _ ("%s is out of range; it must be from %s to %s"), value, low, high);
  } else if (field->type == MW_FIELD_INTEGER && number != floor (number)) {
    mw_checker_report (self, MW_PROBLEM_ERROR, row, field->key, _ ("It must be a whole number"));
  }
}

static void
report_unknown_choice (MwChecker *self, const MwRow *row, const MwField *field, const char *key)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (const MwOption *option = field->options; option->key; option++)
    g_string_append_printf (choices, "%s%s", choices->len ? ", " : "", option->key);

  g_autofree char *message =
    mw_spelling_dup_message (may_suggest (self) ? mw_spelling_suggest_option (key, field) : NULL,
                             _ ("“%s” is not one of the choices: %s"), key, choices->str);
  mw_checker_report (self, MW_PROBLEM_ERROR, row, field->key, "%s", message);
}

static void
report_unknown_name (MwChecker *self, const MwRow *row, const MwField *field, const char *name)
{
  const char *meant = may_suggest (self) ? mw_spelling_suggest_target (name, row, field) : NULL;
  g_autofree char *message = NULL;

  if (field->type == MW_FIELD_REFERENCE) {
    /* Translators: the first %s is the title of a table, such as "Tasks". */
    message = mw_spelling_dup_message (meant, _ ("Nothing in %s is named “%s”"),
                                       _ (mw_schema_get_table (field->kind)->label), name);
    mw_checker_report (self, MW_PROBLEM_ERROR, row, field->key, "%s", message);
  } else {
    /* A game may add it later, and until then the engine passes over it. */
    message = mw_spelling_dup_message (meant, _ ("Nothing in this scene is named “%s”"), name);
    mw_checker_report (self, MW_PROBLEM_WARNING, row, field->key, "%s", message);
  }
}

static gboolean
is_color (const char *text)
{
  return text[0] == '#' && strspn (text + 1, "0123456789abcdefABCDEF") == 6 && text[7] == '\0';
}

static void
check_text (MwChecker *self, const MwRow *row, const MwField *field, const char *text)
{
  switch (field->type) {
  case MW_FIELD_CHOICE:
    if (mw_field_find_option (field, text) < 0)
      report_unknown_choice (self, row, field, text);
    break;
  case MW_FIELD_REFERENCE:
    mw_checker_consult (self, field->kind);
    report_unknown_name (self, row, field, text);
    break;
  case MW_FIELD_SCENE_NAME:
    mw_checker_consult (self, MW_ROW_NOISE);
    if (!mw_expectation_aims_at_signal (row, field))
      report_unknown_name (self, row, field, text);
    break;
  case MW_FIELD_LEVEL:
    mw_checker_consult (self, MW_ROW_SEVERITY);
    if (!mw_document_has_severity (self->document, text))
      mw_checker_report (self, MW_PROBLEM_WARNING, row, field->key,
                         _ ("No brain has a severity named “%s”"), text);
    break;
  case MW_FIELD_COLOR:
    if (!is_color (text))
      mw_checker_report (self, MW_PROBLEM_WARNING, row, field->key,
                         _ ("“%s” is not a color of the form #rrggbb"), text);
    break;
  default:
    break;
  }
}

static void
check_name (MwChecker *self, const MwRow *row)
{
  const char *name = mw_row_get_name (row);

  if (!*name && row->type->role == MW_ROLE_RECORD)
    mw_checker_report (self, MW_PROBLEM_ERROR, row, "name", _ ("It needs a name"));
  else if (*name && mw_row_find_child (row->owner, row->owner_field->key, name) != row)
    mw_checker_report (self, MW_PROBLEM_ERROR, row, "name", _ ("The name “%s” is already taken"),
                       name);
}

static void
check_notes (MwChecker *self, const MwRow *row, const char *notes)
{
  for (const char *mark = notes; (mark = strstr (mark, MW_CONFLICT_MARK));) {
    gboolean begins_line = mark == notes || mark[-1] == '\n';

    mark += strlen (MW_CONFLICT_MARK);
    if (begins_line)
      mw_checker_report (self, MW_PROBLEM_WARNING, row, "notes",
                         _ ("A merge left a conflict; settle it and delete this note. %.*s"),
                         (int) strcspn (mark, "\n"), mark);
  }
}

void
mw_check_field (MwChecker *self, const MwRow *row, const MwField *field)
{
  MwValue value = row->slots[field->index].value;
  gboolean is_empty = value.kind == MW_VALUE_EMPTY || (value.kind == MW_VALUE_TEXT && !*value.text);

  if ((field->flags & MW_FIELD_NAME) && field == mw_row_type_get_unique_name (row->type))
    check_name (self, row);

  /* Most fields are at their default, which is never wrong unless one is required. */
  if ((value.kind == MW_VALUE_EMPTY && !mw_row_requires (row, field))
      || !mw_row_applies (row, field))
    return;

  if (is_empty && mw_row_requires (row, field))
    mw_checker_report (self, MW_PROBLEM_ERROR, row, field->key, _ ("“%s” cannot be empty"),
                       _ (field->label));
  else if (value.kind == MW_VALUE_TEXT && g_str_equal (field->key, "notes"))
    check_notes (self, row, value.text);
  else if (value.kind == MW_VALUE_TEXT)
    check_text (self, row, field, value.text);
  else if (value.kind == MW_VALUE_NUMBER && field->type != MW_FIELD_STEP)
    check_number (self, row, field, value.number);
  else if (value.kind == MW_VALUE_NUMBER && value.number == 0)
    mw_checker_report (self, MW_PROBLEM_ERROR, row, field->key,
                       _ ("The step that this meant was deleted"));
  else if (value.kind == MW_VALUE_NUMBER)
    mw_checker_report (self, MW_PROBLEM_ERROR, row, field->key, _ ("There is no step %g"),
                       value.number);
}
