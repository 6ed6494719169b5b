/* Each design for a real game has a recipe whose expectations pass on 20 seeds, and fail without
 * any one of the fields that the design needs. */
#include "document/problems.h"
#include "lab/findings.h"
#include "support/runs.h"

#define N_SEEDS 20
#define MOST_FIELDS 6

/* A field goes back to its default in every row of that kind. With `input`, the conditions that
 * read that input are disabled. */
typedef struct Field {
  MwRowKind kind;
  const char *key, *input;
} Field;

#define FIELD(KIND, name)                                                                          \
  {                                                                                                \
    .kind = MW_ROW_##KIND, .key = (name)                                                           \
  }
#define INPUT(name)                                                                                \
  {                                                                                                \
    .kind = MW_ROW_CONDITION, .key = "enabled", .input = (name)                                    \
  }

typedef struct Recipe {
  const char *id;
  Field fields[MOST_FIELDS + 1];
} Recipe;

static const Recipe recipes[] = {
  { "search", { FIELD (TASK, "hold_score") } },
  { "shadows",
    { FIELD (SCENE, "zones"), FIELD (ZONE, "visibility"), FIELD (ZONE, "step_noise"),
      FIELD (CHARACTER, "visibility_variable"), FIELD (CHARACTER, "step_noise"),
      INPUT ("in_zone") } },
  { "call-for-help", { FIELD (NODE, "shares_target"), FIELD (NOISE, "heard_by") } },
  { "evidence",
    { FIELD (BRAIN, "dead_interest"), FIELD (BRAIN, "interests"), INPUT ("is_dead"),
      FIELD (NODE, "ignore_for"), FIELD (NOUN, "visibility_variable") } },
  { "friend-or-foe",
    { FIELD (FACTION, "allies"), FIELD (FACTION, "enemies"), FIELD (TASK, "target_relation"),
      FIELD (TASK, "target_known") } },
  { "health", { FIELD (VARIABLE, "dies_at") } },
  { "taking-turns", { FIELD (TASK, "max_per_target"), FIELD (TASK, "on_end") } },
  { "pot",
    { FIELD (NOUN, "variables"), FIELD (OBJECT, "variables"), FIELD (USE_POINT, "x"),
      FIELD (OBJECT, "facing") } },
  { "day-and-night",
    { FIELD (VARIABLE, "wraps"), FIELD (CONDITION, "not"), FIELD (OBJECT, "owner"),
      FIELD (TASK, "target_owned") } },
  { "cover", { INPUT ("exposed"), INPUT ("count"), FIELD (VARIABLE, "scope") } },
  { "cupboards", { FIELD (TASK, "cooldown_per_target") } },
};

static MwDocument *
load (const Recipe *recipe)
{
  g_autofree char *name = g_strconcat (recipe->id, ".json", NULL);

  return mw_test_document_load (
    g_test_get_filename (G_TEST_DIST, "..", "data", "recipes", name, NULL));
}

/* The project must have no error, or its expectations would fail for that alone. */
static MwFindings *
try_expectations (MwDocument *document, guint n_seeds)
{
  g_autoptr (MwPack) pack = mw_test_pack_new (document);
  MwFindings *findings = mw_findings_new (document, pack, n_seeds);

  mw_library_destroy (mw_test_library_new_from_document (document));
  g_assert_true (mw_findings_reach (findings, g_get_num_processors (), NULL, NULL));
  g_assert_cmpuint (mw_findings_count (findings, MW_FINDING_SKIPPED), ==, 0);
  return findings;
}

static void
passes_on_every_seed (gconstpointer data)
{
  g_autoptr (MwDocument) document = load (data);
  g_autoptr (MwFindings) findings = try_expectations (document, N_SEEDS);

  g_assert_cmpuint (mw_document_get_problems (document)->len, ==, 0);
  g_assert_cmpuint (mw_findings_get_length (findings), >, 0);
  for (guint i = 0; i < mw_findings_get_length (findings); i++) {
    const MwFinding *finding = mw_findings_get (findings, i);

    if (finding->n_held != N_SEEDS)
      g_test_fail_printf ("Seed %" G_GUINT64_FORMAT ": %s", finding->seed, finding->account);
  }
}

typedef struct Search {
  const Field *field;
  GArray *rows;
} Search;

static void
note_if_set (const MwRow *row, gpointer user_data)
{
  const Search *search = user_data;
  const Field *field = search->field;
  MwRowId id = mw_row_get_id (row);

  if (mw_row_get_kind (row) == field->kind
      && (field->input ? g_str_equal (mw_row_get_text (row, "input"), field->input)
                       : !mw_row_is_default (row, mw_row_get_field (row, field->key))))
    g_array_append_val (search->rows, id);
}

static void
switch_off (MwDocument *document, const Field *off)
{
  const MwField *field = mw_schema_get_field (off->kind, off->key);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  mw_row_walk (mw_document_get_project (document), note_if_set, &(Search){ off, rows });
  g_assert_cmpuint (rows->len, >, 0);
  for (guint i = 0; i < rows->len; i++) {
    MwRowId row = g_array_index (rows, MwRowId, i);

    g_assert_true (off->input
                     ? mw_document_set (document, row, field, mw_value_boolean (FALSE), NULL)
                     : mw_document_reset (document, row, field, NULL));
  }
}

static void
fails_without_each_field (gconstpointer data)
{
  const Recipe *recipe = data;

  for (const Field *field = recipe->fields; field->key; field++) {
    g_autoptr (MwDocument) document = load (recipe);

    switch_off (document, field);
    g_autoptr (MwFindings) findings = try_expectations (document, 1);
    if (mw_findings_count (findings, MW_FINDING_FAILED) == 0)
      g_test_fail_printf ("It passes without “%s”", field->input ? field->input : field->key);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const Recipe *recipe = recipes; recipe < recipes + G_N_ELEMENTS (recipes); recipe++) {
    g_autofree char *passes = g_strdup_printf ("/recipes/%s/passes-on-every-seed", recipe->id);
    g_autofree char *fails = g_strdup_printf ("/recipes/%s/fails-without-each-field", recipe->id);

    g_test_add_data_func (passes, recipe, passes_on_every_seed);
    g_test_add_data_func (fails, recipe, fails_without_each_field);
  }
  return g_test_run ();
}
