/* The recipes that are compiled in. */
#include "formats/recipes.h"

#include "document/bringing.h"
#include "document/problems.h"
#include "formats/examples.h"
#include "support/findings.h"
#include "support/runs.h"

#define LEAST_SEEDS 20

static MwDocument *
find_recipe (const GPtrArray *recipes, const char *title)
{
  for (guint i = 0; i < recipes->len; i++) {
    if (g_str_equal (mw_recipe_get_title (recipes->pdata[i]), title))
      return recipes->pdata[i];
  }
  g_error ("“%s” is not in recipes.gresource.xml", title);
}

static void
every_file_is_in_the_gallery_and_sound (void)
{
  g_autoptr (GPtrArray) recipes = mw_recipes_load (NULL);
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "recipes", NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (entries));) {
    if (!g_str_has_suffix (name, ".json"))
      continue;

    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (MwDocument) file = mw_test_document_load (path);
    MwDocument *recipe = find_recipe (recipes, mw_recipe_get_title (file));
    g_autofree char *text = mw_test_document_dup_text (recipe);

    g_test_message ("%s", name);
    mw_test_assert_same_text (text, mw_test_read_file (path));
    g_assert_cmpstr (mw_recipe_get_heading (recipe), >, "");
    g_assert_cmpstr (mw_recipe_get_description (recipe), >, "");
    g_assert_cmpuint (mw_document_get_problems (recipe)->len, ==, 0);
    for (guint i = 0; i < mw_document_get_n_records (recipe, MW_ROW_EXPECTATION); i++)
      g_assert_cmpfloat (
        mw_row_get_number (mw_document_get_record (recipe, MW_ROW_EXPECTATION, i), "seeds"), >=,
        LEAST_SEEDS);
  }
}

/* The others are proved in behavior-recipes.c. */
static void
each_basic_one_passes_and_needs_its_task (void)
{
  static const char *const titles[] = { "Patrol", "Investigate", "Chase", "Flee", "Eat", "Sleep" };
  g_autoptr (GPtrArray) recipes = mw_recipes_load (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
    MwDocument *recipe = find_recipe (recipes, titles[i]);
    const MwRow *task = mw_document_find_record (recipe, MW_ROW_TASK, titles[i]);

    mw_test_assert_expectations_pass (recipe);
    mw_document_set_boolean (recipe, mw_row_get_id (task), "enabled", FALSE, NULL);

    g_autoptr (MwPack) pack = mw_test_pack_new (recipe);
    g_autoptr (MwFindings) findings = mw_findings_new (recipe, pack, 1);

    g_assert_true (mw_findings_reach (findings, 1, NULL, NULL));
    g_assert_cmpuint (mw_findings_count (findings, MW_FINDING_FAILED), >, 0);
  }
}

/* Returns how many records that added. */
static guint
add_all (const GPtrArray *recipes, MwDocument *project)
{
  guint count = 0;

  for (guint i = 0; i < recipes->len; i++) {
    g_autoptr (GArray) records = mw_recipe_list_records (recipes->pdata[i], TRUE);
    g_autoptr (MwBringing) plan =
      mw_bringing_new (recipes->pdata[i], (MwRowId *) records->data, records->len, project);

    g_assert_true (mw_bringing_apply (plan, NULL));
    count += records->len - mw_bringing_count (plan, MW_ARRIVAL_REUSED);
  }
  return count;
}

static void
all_of_them_work_together_in_night_watch (void)
{
  g_autoptr (GPtrArray) recipes = mw_recipes_load (NULL);
  g_autoptr (MwDocument) project = mw_examples_load ("Night Watch", NULL);

  g_assert_cmpuint (add_all (recipes, project), >, 100);
  g_assert_cmpuint (add_all (recipes, project), ==, 0);
  g_assert_cmpuint (mw_document_get_problems (project)->len, ==, 0);

  for (guint i = 0; i < mw_document_get_n_records (project, MW_ROW_EXPECTATION); i++)
    mw_document_set_number (project,
                            mw_row_get_id (mw_document_get_record (project, MW_ROW_EXPECTATION, i)),
                            "seeds", 1, NULL);
  mw_test_assert_expectations_pass (project);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recipes/sound", every_file_is_in_the_gallery_and_sound);
  g_test_add_func ("/recipes/basics", each_basic_one_passes_and_needs_its_task);
  g_test_add_func ("/recipes/together", all_of_them_work_together_in_night_watch);
  return g_test_run ();
}
