/* What Go to Anything finds, and in which order. */
#include "editor/navigate/destinations.h"

#include "editor/form/matching.h"
#include "support/project.h"

#define PROJECT                                                                                    \
  "{'tasks': [{'name': 'Spat'}, {'name': 'Go on patrol', 'folder': 'Duty'}, {'name': "             \
  "'Patrolling'},"                                                                                 \
  "           {'name': 'Patrol'}, {'name': 'Plant'}, {'name': 'Pat'}],"                            \
  " 'nouns': [{'name': 'Søren’s Éclair'}, {'name': 'Straße'}, {'name': 'Ёлка'}]}"

/* The titles of the first five matches, apart by |. `recent` names a task, or is NULL. */
static void
assert_found (const char *typed, const char *recent, const char *expected)
{
  g_autoptr (MwDocument) document = mw_test_document_new (PROJECT);
  g_autoptr (MwDestinations) destinations = mw_destinations_new ();
  g_autoptr (MwJourney) journey = mw_journey_new (document);
  g_autoptr (GString) found = g_string_new (NULL);
  MwProjectPlace here = { mw_pages_find (MW_PAGE_PROBLEMS), 0 };

  if (recent) {
    const MwRow *task = mw_document_find_record (document, MW_ROW_TASK, recent);

    mw_journey_note_jump (journey,
                          (MwProjectPlace){ mw_pages_find ("tasks"), mw_row_get_id (task) }, here);
  }

  g_autoptr (GArray) places = mw_journey_dup_recent (journey, here);

  mw_destinations_add_project (destinations, document, places);

  g_autoptr (GPtrArray) matches = mw_destinations_search (destinations, typed);

  for (guint i = 0; i < MIN (matches->len, 5); i++)
    g_string_append_printf (found, "%s%s", i > 0 ? "|" : "",
                            ((const MwDestination *) matches->pdata[i])->title);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
a_closer_match_comes_first (void)
{
  assert_found ("pat", NULL, "Pat|Patrol|Patrolling|Go on patrol|Spat");
  assert_found ("ptrl", NULL, "Patrol|Patrolling");
  assert_found ("  patrol   go ", NULL, "Go on patrol");
  assert_found ("zebra", NULL, "");
}

static void
a_table_or_folder_narrows_the_search (void)
{
  assert_found ("tasks", NULL, "Tasks|Spat|Go on patrol|Patrolling|Patrol");
  assert_found ("duty pat", NULL, "Go on patrol");
}

static void
case_and_accents_do_not_count (void)
{
  assert_found ("soren ECLAIR", NULL, "Søren’s Éclair");
  assert_found ("strasse", NULL, "Straße");
  assert_found ("елка", NULL, "Ёлка");
  assert_found ("plánt", NULL, "Plant");

  /* This mark makes another syllable. */
  g_auto (GStrv) words = mw_search_words_new ("かん");

  g_assert_false (mw_search_words_match (words, "がん"));
}

static void
a_recent_place_leads_its_equals (void)
{
  assert_found ("", "Plant", "Plant|Scenes|Characters|Factions|Brains");
  assert_found ("pat", "Patrolling", "Pat|Patrolling|Patrol|Go on patrol|Spat");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/destinations/order", a_closer_match_comes_first);
  g_test_add_func ("/destinations/table-or-folder", a_table_or_folder_narrows_the_search);
  g_test_add_func ("/destinations/case-and-accents", case_and_accents_do_not_count);
  g_test_add_func ("/destinations/recent", a_recent_place_leads_its_equals);
  return g_test_run ();
}
