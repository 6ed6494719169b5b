/* The report over many seeds. */
#include "formats/examples.h"
#include "lab/report.h"
#include "support/runs.h"

/* Ann works for 6 s and then eats. Dot draws lots at every thought. The statue has no brain. */
static const char project[] =
  "{'variables': [{'name': 'Hunger'}],"
  " 'tasks': [{'name': 'Work', 'weight': 0.3, 'tree': [{'node': 'wait', 'seconds': 99}]},"
  "  {'name': 'Eat', 'conditions': [{'variable': 'Hunger', 'low': 50}],"
  "   'tree': [{'node': 'wait', 'seconds': 99}]},"
  "  {'name': 'Dream', 'weight': 0.1, 'tree': [{'node': 'wait'}]},"
  "  {'name': 'Blink', 'forced': true, 'cooldown': 99, 'tree': [{'node': 'say', 'text': '!'}]},"
  "  {'name': 'Elsewhere', 'tree': [{'node': 'wait'}]},"
  "  {'name': 'Left', 'considerations': [{'input': 'random'}],"
  "   'tree': [{'node': 'wait', 'seconds': 99}]},"
  "  {'name': 'Right', 'considerations': [{'input': 'random'}],"
  "   'tree': [{'node': 'wait', 'seconds': 99}]}],"
  " 'brains': [{'name': 'Steady', 'tasks': ['Work', 'Eat', 'Dream'], 'think_interval': 0.1},"
  "            {'name': 'Fickle', 'tasks': ['Left', 'Right', 'Blink'], 'switch_margin': 0},"
  "            {'name': 'Absent', 'tasks': ['Elsewhere']}],"
  " 'characters': [{'name': 'Worker', 'brain': 'Steady'}, {'name': 'Flitter', 'brain': 'Fickle'},"
  "                {'name': 'Statue'}],"
  " 'scenes': [{'name': 'Shop', 'duration': 7.9, 'tick_rate': 10, 'agents': ["
  "   {'name': 'Ann', 'character': 'Worker'}, {'name': 'Dot', 'character': 'Flitter', 'x': 5},"
  "   {'name': 'Bust', 'character': 'Statue', 'x': 9}], 'cues':"
  "  [{'time': 6, 'cue': 'set_variable', 'agent': 'Ann', 'variable': 'Hunger', 'value': 60}]}]}";

static MwReport *
report_on (MwDocument *document, const char *scene, guint n_seeds, guint n_threads)
{
  g_autoptr (MwPack) pack = mw_test_pack_new (document);
  MwRowId source = mw_row_get_id (mw_document_find_record (document, MW_ROW_SCENE, scene));

  return mw_report_new (pack, mw_pack_find_scene (pack, source), n_seeds, n_threads, NULL, NULL);
}

static const MwReportShare *
get_share (const MwReport *report, guint position)
{
  g_assert_cmpuint (position, <, report->shares->len);
  return &g_array_index (report->shares, MwReportShare, position);
}

static void
time_is_shared_out_by_character (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (project);
  g_autoptr (MwReport) report = report_on (document, "Shop", 12, 1);
  double flitting = 0;

  g_assert_cmpstr (get_share (report, 0)->label, ==, "Work");
  g_assert_cmpfloat (get_share (report, 0)->share, ==, 0.75);
  g_assert_cmpstr (get_share (report, 1)->label, ==, "Eat");
  g_assert_cmpfloat (get_share (report, 1)->least, ==, 0.25);
  g_assert_cmpfloat (get_share (report, 1)->first.time, ==, 6);
  g_assert_cmpuint (get_share (report, 1)->source, ==, mw_test_find_row (document, "tasks/Eat"));

  g_assert_cmpfloat (get_share (report, 2)->least, <, get_share (report, 2)->share);
  g_assert_cmpfloat (get_share (report, 2)->most, >, get_share (report, 2)->share);
  for (guint i = 2; i < report->shares->len; i++) {
    g_assert_cmpstr (get_share (report, i)->character, ==, "Flitter");
    flitting += get_share (report, i)->share;
  }
  g_assert_cmpfloat_with_epsilon (flitting, 1, 1e-9);
}

static void
only_what_was_on_offer_is_never_chosen (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (project);
  g_autoptr (MwReport) report = report_on (document, "Shop", 3, 1);

  g_assert_cmpuint (report->unchosen->len, ==, 1);
  g_assert_cmpstr (g_array_index (report->unchosen, MwReportUnchosen, 0).label, ==, "Dream");
}

static void
strategies_are_never_chosen_too (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Market Town", NULL);
  g_autoptr (MwReport) report = report_on (document, "Purchase", 2, 1);
  guint n_strategies = 0;

  for (guint i = 0; i < report->unchosen->len; i++) {
    const MwReportUnchosen *unchosen = &g_array_index (report->unchosen, MwReportUnchosen, i);

    n_strategies += unchosen->is_strategy;
    g_assert_cmpstr (unchosen->label, !=, "Purchase");
  }
  g_assert_cmpuint (n_strategies, ==, mw_document_get_n_records (document, MW_ROW_STRATEGY) - 1);
}

static void
a_ditherer_is_found_until_it_is_steadied (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (project);
  g_autoptr (MwReport) report = report_on (document, "Shop", 6, 1);

  g_assert_cmpuint (report->dithers->len, ==, 1);

  const MwReportDither *dither = &g_array_index (report->dithers, MwReportDither, 0);

  g_assert_cmpstr (dither->agent, ==, "Dot");
  g_assert_cmpuint (dither->n_seeds, ==, 6);
  g_assert_cmpuint (dither->first.seed, ==, 1);
  g_assert_cmpstr (dither->one, !=, dither->other);

  mw_test_set_number (document, "tasks/Left", "min_duration", 2.5);
  mw_test_set_number (document, "tasks/Right", "min_duration", 2.5);

  g_autoptr (MwReport) steadied = report_on (document, "Shop", 6, 1);

  g_assert_cmpuint (steadied->dithers->len, ==, 0);
}

static void
threads_change_nothing (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (project);
  g_autoptr (MwReport) one = report_on (document, "Shop", 30, 1);
  g_autoptr (MwReport) many = report_on (document, "Shop", 30, 7);

  g_assert_cmpuint (one->shares->len, ==, many->shares->len);
  for (guint i = 0; i < one->shares->len; i++) {
    const MwReportShare *a = get_share (one, i);
    const MwReportShare *b = get_share (many, i);

    g_assert_true (a->source == b->source && a->share == b->share && a->least == b->least
                   && a->most == b->most && a->first.seed == b->first.seed);
  }
  g_assert_cmpfloat (g_array_index (one->dithers, MwReportDither, 0).first.time, ==,
                     g_array_index (many->dithers, MwReportDither, 0).first.time);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reports/shares", time_is_shared_out_by_character);
  g_test_add_func ("/reports/never-chosen", only_what_was_on_offer_is_never_chosen);
  g_test_add_func ("/reports/strategies", strategies_are_never_chosen_too);
  g_test_add_func ("/reports/dithering", a_ditherer_is_found_until_it_is_steadied);
  g_test_add_func ("/reports/threads", threads_change_nothing);
  return g_test_run ();
}
