/* Walks the project for problems, and keeps those of each record for as long as they hold. */
#include "config.h"

#include "document/problems.h"

#include <glib/gi18n.h>

#include "document/checks.h"
#include "document/document-private.h"
#include "document/wording.h"

#define CACHE_KEY "mw-problems"

/* The severities of all brains together count as one more table. */
#define SEVERITIES_BIT (G_GUINT64_CONSTANT (1) << 63)

/* One record's problems, and what they rest on besides the record. */
typedef struct Verdict {
  GPtrArray *problems;              /* owned; this and `within` are NULL if there are none */
  GHashTable *within;               /* row → GPtrArray of the problems in that row or inside it */
  GArray *targets;                  /* ids of the records that it points at */
  guint64 target_tables, consulted; /* bits of tables */
  gboolean is_used, is_in_loop;
  guint position, n_earlier; /* for the paths and suggestions of its problems */
} Verdict;

typedef struct Cache {
  guint64 revision;
  GPtrArray *problems; /* owns only those that are in no record */
  GPtrArray *verdicts; /* by row id */
  GHashTable *loops;   /* as from mw_find_loops() */

  guint64 changed;   /* bits of the tables that have changed since `revision` */
  guint64 repeating; /* and of those that have a name twice */
} Cache;

typedef struct Walk {
  MwChecker checker;
  Cache *cache;
} Walk;

static guint64
get_table_bit (const MwField *table)
{
  g_assert (table->index < 63);
  return G_GUINT64_CONSTANT (1) << table->index;
}

void
mw_checker_consult (MwChecker *self, MwRowKind kind)
{
  self->consulted |=
    kind == MW_ROW_SEVERITY ? SEVERITIES_BIT : get_table_bit (mw_schema_get_table (kind));
}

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

static void check_record (Walk *walk, const MwRow *record);

/* `in_use` is FALSE within a disabled list row or a field that does not apply. No pack has those,
 * so nothing in them can be wrong, though an unknown key is still worth a word. */
static void
check_row (Walk *walk, const MwRow *row, gboolean in_use)
{
  MwChecker *self = &walk->checker;
  const MwRowType *type = mw_row_get_type (row);

  if (type->role == MW_ROLE_ITEM && !mw_row_is_enabled (row))
    in_use = FALSE;

  for (guint i = 0; i < mw_row_get_n_extras (row); i++)
    mw_check_unknown_key (self, row, mw_row_get_extra_key (row, i));

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];

    if (mw_field_has_value (field)) {
      if (in_use)
        mw_check_field (self, row, field);
      continue;
    }

    guint count = mw_row_count (row, field);
    gboolean applies = count > 0 && in_use && mw_row_applies (row, field);

    for (guint position = 0; position < count; position++) {
      const MwRow *child = mw_row_at (row, field, position);

      if (child->type->role == MW_ROLE_RECORD)
        check_record (walk, child);
      else
        check_row (walk, child, applies);
    }
  }

  if (in_use)
    mw_check_meaning (self, row);
}

/* --- Verdicts --- */

static void
verdict_free (gpointer data)
{
  Verdict *verdict = data;

  if (!verdict)
    return;
  g_clear_pointer (&verdict->within, g_hash_table_unref);
  g_clear_pointer (&verdict->problems, g_ptr_array_unref);
  g_array_unref (verdict->targets);
  g_free (verdict);
}

static void
keep_problem (Verdict *verdict, const MwRow *row, MwProblem *problem)
{
  if (!verdict->problems) {
    verdict->problems = g_ptr_array_new_with_free_func (problem_free);
    verdict->within = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  }
  g_ptr_array_add (verdict->problems, problem);

  for (; row->owner; row = row->owner) {
    GPtrArray *within = g_hash_table_lookup (verdict->within, row);

    if (!within) {
      within = g_ptr_array_new ();
      g_hash_table_insert (verdict->within, (gpointer) row, within);
    }
    g_ptr_array_add (within, problem);
  }
}

static void
gather_targets (const MwRow *row, gpointer user_data)
{
  Verdict *verdict = user_data;
  GArray *targets = verdict->targets;

  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwValue *value = &row->slots[i].value;

    if (!mw_field_refers (&row->type->fields[i]) || value->kind != MW_VALUE_ROW)
      continue;

    const MwRow *target = mw_row_get_record (mw_row_lookup (row, value->row));
    MwRowId id = mw_row_get_id (target);

    verdict->target_tables |= target ? get_table_bit (target->owner_field) : G_MAXUINT64;
    if (targets->len == 0 || g_array_index (targets, MwRowId, targets->len - 1) != id)
      g_array_append_val (targets, id);
  }
}

static Verdict *
verdict_new (Walk *walk, const MwRow *record)
{
  MwChecker *checker = &walk->checker;
  Verdict *verdict = g_new (Verdict, 1);
  guint first = checker->problems->len;

  checker->consulted = walk->cache->repeating & get_table_bit (record->owner_field);
  check_row (walk, record, TRUE);
  *verdict = (Verdict){
    .targets = g_array_new (FALSE, FALSE, sizeof (MwRowId)),
    .consulted = checker->consulted,
    .is_used = record->uses != NULL,
    .is_in_loop = g_hash_table_contains (checker->loops, record),
    .position = record->position,
    .n_earlier = MIN (first, MW_MOST_SUGGESTIONS),
  };
  mw_row_walk (record, gather_targets, verdict);
  for (guint i = first; i < checker->problems->len; i++) {
    MwProblem *problem = checker->problems->pdata[i];

    keep_problem (verdict, mw_row_lookup (record, problem->row), problem);
  }
  return verdict;
}

static gboolean
verdict_holds (const Walk *walk, const Verdict *verdict, const MwRow *record)
{
  const Cache *cache = walk->cache;

  if (record->revision > cache->revision || (verdict->consulted & cache->changed)
      || (cache->changed & cache->repeating & get_table_bit (record->owner_field))
      || verdict->is_used != (record->uses != NULL)
      || verdict->is_in_loop != g_hash_table_contains (walk->checker.loops, record))
    return FALSE;
  if (verdict->problems
      && (verdict->position != record->position
          || verdict->n_earlier != MIN (cache->problems->len, MW_MOST_SUGGESTIONS)))
    return FALSE;

  if (!(verdict->target_tables & cache->changed))
    return TRUE;

  for (guint i = 0; i < verdict->targets->len; i++) {
    const MwRow *target = mw_row_lookup (record, g_array_index (verdict->targets, MwRowId, i));

    if (!target || target->revision > cache->revision)
      return FALSE;
  }
  return TRUE;
}

static void
check_record (Walk *walk, const MwRow *record)
{
  Verdict **verdict = (Verdict **) &walk->cache->verdicts->pdata[record->id];

  if (!*verdict || !verdict_holds (walk, *verdict, record)) {
    verdict_free (*verdict);
    *verdict = verdict_new (walk, record);
  } else if ((*verdict)->problems) {
    g_ptr_array_extend (walk->checker.problems, (*verdict)->problems, NULL, NULL);
  }
}

/* --- The cache --- */

static void
clear_problems (Cache *cache)
{
  for (guint i = 0; i < cache->problems->len; i++) {
    MwProblem *problem = cache->problems->pdata[i];

    if (!problem->record)
      problem_free (problem);
  }
  g_ptr_array_set_size (cache->problems, 0);
}

static void
cache_free (gpointer data)
{
  Cache *cache = data;

  clear_problems (cache);
  g_ptr_array_unref (cache->problems);
  g_ptr_array_unref (cache->verdicts);
  g_hash_table_unref (cache->loops);
  g_free (cache);
}

static void
survey_tables (Cache *cache, MwDocument *document)
{
  const MwRow *project = document->project;

  cache->repeating = 0;
  cache->changed =
    document->table_revisions[MW_ROW_SEVERITY] > cache->revision ? SEVERITIES_BIT : 0;
  for (guint i = 0; i < project->type->n_fields; i++) {
    const MwField *table = &project->type->fields[i];

    if (table->type != MW_FIELD_LIST)
      continue;
    if (document->table_revisions[table->kind] > cache->revision)
      cache->changed |= get_table_bit (table);
    if (mw_row_has_repeated_names (project, table))
      cache->repeating |= get_table_bit (table);
  }
}

static const Cache *
get_cache (MwDocument *document)
{
  Cache *cache = g_object_get_data (G_OBJECT (document), CACHE_KEY);

  if (cache && cache->revision == document->revision)
    return cache;
  if (!cache) {
    cache = g_new0 (Cache, 1);
    cache->problems = g_ptr_array_new ();
    cache->verdicts = g_ptr_array_new_with_free_func (verdict_free);
    g_object_set_data_full (G_OBJECT (document), CACHE_KEY, cache, cache_free);
  }

  g_autoptr (GHashTable) old_loops = cache->loops;
  GHashTable *loops = cache->loops = mw_find_loops (document, old_loops, cache->revision);
  Walk walk = { { .document = document, .problems = cache->problems, .loops = loops }, cache };

  clear_problems (cache);
  survey_tables (cache, document);
  g_ptr_array_set_size (cache->verdicts, (int) document->registry->len);
  check_row (&walk, document->project, TRUE);
  cache->revision = document->revision;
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

/* All the problems within a row, and for a row that is in no record others too; or NULL. */
static const GPtrArray *
get_candidates (const Cache *cache, const MwRow *row)
{
  const MwRow *record = mw_row_get_record (row);

  if (!record)
    return row ? cache->problems : NULL;

  const Verdict *verdict = cache->verdicts->pdata[record->id];

  return verdict->within ? g_hash_table_lookup (verdict->within, row) : NULL;
}

const MwProblem *
mw_document_find_problem (MwDocument *document, MwRowId row, const MwField *field)
{
  const MwRow *within = mw_document_get_row (document, row);
  const GPtrArray *problems = get_candidates (get_cache (document), within);
  const MwProblem *warning = NULL;

  for (guint i = 0; problems && i < problems->len; i++) {
    const MwProblem *problem = problems->pdata[i];

    if (!mw_row_is_within (mw_document_get_row (document, problem->row), within)
        || (field && !concerns_field (document, problem, within, field)))
      continue;
    if (problem->level == MW_PROBLEM_ERROR)
      return problem;
    if (!warning)
      warning = problem;
  }
  return warning;
}
