/* A new condition is a guess at an input and a limit. While the limit is still that guess, it
 * follows the choice of input, so that "Sees target" is not left at least 50. */
#include "document/input-traits.h"
#include "document/starter.h"
#include "engine/library/choices.h"

/* The first name in a list of any record of a kind; NULL if there is none. */
static const char *
find_first_name (MwDocument *document, MwRowKind kind, const char *list)
{
  for (guint i = 0; i < mw_document_get_n_records (document, kind); i++) {
    const MwRow *record = mw_document_get_record (document, kind, i);

    if (mw_row_get_n_children (record, list) > 0)
      return mw_row_get_name (mw_row_get_child (record, list, 0));
  }
  return NULL;
}

static MwValue
guess_limit (MwDocument *document, const MwRow *condition)
{
  int input = mw_row_get_choice (condition, "input");
  double from, to;

  if (mw_input_get_traits (input)->is_severity) {
    const char *weakest = find_first_name (document, MW_ROW_BRAIN, "severities");

    return weakest ? mw_value_text (weakest) : mw_value_number (1);
  }
  if (input == MW_INPUT_COUNT || mw_input_get_traits (input)->is_yes_or_no)
    return mw_value_number (1);
  mw_starter_get_input_range (condition, &from, &to);
  return mw_value_number ((from + to) / 2);
}

static gboolean
is_still_a_guess (MwDocument *document, const MwRow *condition)
{
  return !mw_row_has (condition, "high")
         && mw_value_equal (mw_row_get (condition, mw_row_get_field (condition, "low")),
                            guess_limit (document, condition));
}

static gboolean
set_key (MwDocument *document, const MwRow *row, const char *key, MwValue value, GError **error)
{
  return mw_document_set (document, mw_row_get_id (row), mw_row_get_field (row, key), value, error);
}

static gboolean
guess_again (MwDocument *document, const MwRow *condition, GError **error)
{
  int input = mw_row_get_choice (condition, "input");
  const char *zone = find_first_name (document, MW_ROW_SCENE, "zones");

  if (input != MW_INPUT_VARIABLE
      && !set_key (document, condition, "variable", mw_value_empty (), error))
    return FALSE;
  if (input == MW_INPUT_IN_ZONE && zone && !mw_row_has (condition, "zone")
      && !set_key (document, condition, "zone", mw_value_text (zone), error))
    return FALSE;
  return set_key (document, condition, "low", guess_limit (document, condition), error);
}

gboolean
mw_starter_set (MwDocument *document, MwRowId row, const MwField *field, MwValue value,
                GError **error)
{
  const MwRow *edited = mw_document_get_row (document, row);

  if (!edited || mw_row_get_kind (edited) != MW_ROW_CONDITION
      || !(g_str_equal (field->key, "input") || g_str_equal (field->key, "variable"))
      || !is_still_a_guess (document, edited))
    return mw_document_set (document, row, field, value, error);

  mw_document_begin_step (document);
  return mw_document_finish_step (document, mw_document_set (document, row, field, value, error)
                                              && guess_again (document, edited, error));
}
