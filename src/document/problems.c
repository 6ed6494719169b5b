/* Walks the project for problems, and keeps the answer until it next changes. */
#include "config.h"

#include "document/problems.h"

#include <glib/gi18n.h>

#include "document/checks.h"
#include "document/wording.h"

#define CACHE_KEY "mw-problems"

typedef struct Cache {
  guint64 revision;
  GPtrArray *problems;
  GHashTable *within; /* row → GPtrArray of the problems in that row or inside it */
} Cache;

static void
problem_free (gpointer data)
{
  MwProblem *problem = data;

  g_free (problem->path);
  g_free (problem->message);
  g_free (problem);
}

void
mw_checker_report (MwChecker *self, MwProblemLevel level, const MwRow *row, const char *key,
                   const char *format, ...)
{
  MwProblem *problem = g_new (MwProblem, 1);
  va_list arguments;

  va_start (arguments, format);
  *problem = (MwProblem){
    .level = level,
    .record = mw_row_get_id (mw_row_get_record (row)),
    .row = mw_row_get_id (row),
    .field = mw_row_type_find_field (mw_row_get_type (row), key),
    .path = mw_row_dup_path (row, key),
    .message = g_strdup_vprintf (format, arguments),
  };
  va_end (arguments);
  g_ptr_array_add (self->problems, problem);
}

/* `in_use` is FALSE within a disabled list row or a field that does not apply. No pack has those,
 * so nothing in them can be wrong, though an unknown key is still worth a word. */
static void
check_row (MwChecker *self, const MwRow *row, gboolean in_use)
{
  const MwRowType *type = mw_row_get_type (row);

  if (type->role == MW_ROLE_ITEM && !mw_row_is_enabled (row))
    in_use = FALSE;

  for (guint i = 0; i < mw_row_get_n_extras (row); i++)
    mw_check_unknown_key (self, row, mw_row_get_extra_key (row, i));

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];
    guint count = mw_row_count (row, field);
    gboolean applies = count > 0 && in_use && mw_row_applies (row, field);

    if (in_use && mw_field_has_value (field))
      mw_check_field (self, row, field);
    for (guint position = 0; position < count; position++)
      check_row (self, mw_row_at (row, field, position), applies);
  }

  if (in_use)
    mw_check_meaning (self, row);
}

static void
cache_free (gpointer data)
{
  Cache *cache = data;

  g_hash_table_unref (cache->within);
  g_ptr_array_unref (cache->problems);
  g_free (cache);
}

static void
index_problem (Cache *cache, const MwRow *row, MwProblem *problem)
{
  for (; row; row = mw_row_get_owner (row)) {
    GPtrArray *within = g_hash_table_lookup (cache->within, row);

    if (!within) {
      within = g_ptr_array_new ();
      g_hash_table_insert (cache->within, (gpointer) row, within);
    }
    g_ptr_array_add (within, problem);
  }
}

static const Cache *
get_cache (MwDocument *document)
{
  Cache *cache = g_object_get_data (G_OBJECT (document), CACHE_KEY);

  if (cache && cache->revision == mw_document_get_revision (document))
    return cache;

  g_autoptr (GHashTable) loops = mw_find_loops (document);

  cache = g_new (Cache, 1);
  cache->revision = mw_document_get_revision (document);
  cache->problems = g_ptr_array_new_with_free_func (problem_free);
  cache->within = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  check_row (&(MwChecker){ document, cache->problems, loops }, mw_document_get_project (document),
             TRUE);
  for (guint i = 0; i < cache->problems->len; i++) {
    MwProblem *problem = cache->problems->pdata[i];

    index_problem (cache, mw_document_get_row (document, problem->row), problem);
  }

  g_object_set_data_full (G_OBJECT (document), CACHE_KEY, cache, cache_free);
  return cache;
}

const GPtrArray *
mw_document_get_problems (MwDocument *document)
{
  return get_cache (document)->problems;
}

guint
mw_document_count_errors (MwDocument *document)
{
  const GPtrArray *problems = mw_document_get_problems (document);
  guint count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((const MwProblem *) problems->pdata[i])->level == MW_PROBLEM_ERROR;
  return count;
}

/* Whether the problem is with this field of `row`, or with anything that the field holds. */
static gboolean
concerns_field (MwDocument *document, const MwProblem *problem, const MwRow *row,
                const MwField *field)
{
  const MwField *through = problem->field;

  for (const MwRow *at = mw_document_get_row (document, problem->row); at != row;
       at = mw_row_get_owner (at))
    through = mw_row_get_owner_field (at);
  return through == field;
}

const MwProblem *
mw_document_find_problem (MwDocument *document, MwRowId row, const MwField *field)
{
  const MwRow *within = mw_document_get_row (document, row);
  const GPtrArray *problems = g_hash_table_lookup (get_cache (document)->within, within);
  const MwProblem *warning = NULL;

  for (guint i = 0; problems && i < problems->len; i++) {
    const MwProblem *problem = problems->pdata[i];

    if (field && !concerns_field (document, problem, within, field))
      continue;
    if (problem->level == MW_PROBLEM_ERROR)
      return problem;
    if (!warning)
      warning = problem;
  }
  return warning;
}
