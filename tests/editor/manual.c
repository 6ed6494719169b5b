/* How the manual is read and searched, and that nothing in it is missing. */
#include "editor/manual/manual-search.h"
#include "editor/window/pages.h"
#include "support/desktop.h"
#include "support/play.h"

static const MwPassage *
get_passage (const MwArticle *article, guint position)
{
  g_assert_cmpuint (position, <, article->passages->len);
  return article->passages->pdata[position];
}

static const char *
get_cell (const MwPassage *passage, guint position)
{
  return ((GString *) passage->cells->pdata[position])->str;
}

static void
markdown_becomes_passages (void)
{
  g_autoptr (MwArticle) article =
    mw_article_new ("docs/a.md", "# It’s <b>, & *so*\n"
                                 "7. One\n   line\n"
                                 "   - [In](../b.md#c)\n"
                                 "8. Two\n\n"
                                 "| A | B |\n|---|---|\n| | **x** |\n\n"
                                 "![Map](images/m.png)\n\n"
                                 "    a < b\n\n"
                                 "## Same\n## Same\n");

  g_assert_cmpstr (article->title, ==, "It’s <b>, & so");
  g_assert_cmpstr (get_cell (get_passage (article, 0), 0), ==, "It’s &lt;b&gt;, &amp; <i>so</i>");
  g_assert_cmpstr (get_passage (article, 0)->address, ==, "docs/a.md#its-b--so");
  g_assert_cmpstr (get_passage (article, 1)->text->str, ==, "One line");
  g_assert_cmpuint (get_passage (article, 2)->depth, ==, 2);
  g_assert_cmpstr (get_cell (get_passage (article, 2), 0), ==, "<a href=\"b.md#c\">In</a>");
  g_assert_cmpstr (get_passage (article, 3)->marker, ==, "8.");
  g_assert_cmpstr (get_cell (get_passage (article, 4), 3), ==, "<b>x</b>");
  g_assert_cmpstr (get_passage (article, 5)->address, ==, "docs/images/m.png");
  g_assert_cmpint (get_passage (article, 6)->kind, ==, MW_PASSAGE_CODE);
  g_assert_true (mw_article_find (article, "docs/a.md#same-1") == get_passage (article, 8));
}

static void
assert_leads_somewhere (MwManual *manual, const char *address, const char *from)
{
  const MwArticle *article = mw_manual_get_article (manual, address);

  if (!article || !mw_article_find (article, address))
    g_test_fail_printf ("%s links to %s, which is not in the manual", from, address);
}

static void
check_passage (MwManual *manual, const MwPassage *passage, const char *from)
{
  for (guint i = 0; i < passage->links->len; i++) {
    const char *address = g_array_index (passage->links, MwLink, i).address;

    if (!g_uri_peek_scheme (address))
      assert_leads_somewhere (manual, address, from);
  }
  if (passage->kind == MW_PASSAGE_PICTURE
      && !g_resources_get_info (mw_test_format (MW_MANUAL_RESOURCES "%s", passage->address), 0,
                                NULL, NULL, NULL))
    g_test_fail_printf ("%s shows %s, which is not in the manual", from, passage->address);
}

static void
every_link_anchor_and_picture_resolves (void)
{
  g_autoptr (MwManual) manual = mw_manual_new ();
  const GArray *contents = mw_manual_get_contents (manual);

  for (guint i = 0; i < contents->len; i++) {
    const MwArticle *article = g_array_index (contents, MwChapter, i).article;

    for (guint j = 0; j < article->passages->len; j++)
      check_passage (manual, article->passages->pdata[j], article->path);
  }
}

static void
every_file_of_docs_is_in_the_contents (void)
{
  g_autoptr (MwManual) manual = mw_manual_new ();
  const GArray *contents = mw_manual_get_contents (manual);
  g_autoptr (GDir) docs =
    g_dir_open (g_test_get_filename (G_TEST_DIST, "..", "docs", NULL), 0, NULL);
  const char *name;

  g_assert_nonnull (docs);
  while ((name = g_dir_read_name (docs))) {
    const MwArticle *article = mw_manual_get_article (manual, mw_test_format ("docs/%s", name));
    gboolean is_listed = FALSE;

    for (guint i = 0; i < contents->len; i++)
      is_listed |= g_array_index (contents, MwChapter, i).article == article;
    if (g_str_has_suffix (name, ".md") && !is_listed)
      g_test_fail_printf ("docs/%s must be in the README and in data/manual.gresource.xml", name);
  }
}

static void
every_page_of_the_window_has_its_place (void)
{
  g_autoptr (MwManual) manual = mw_manual_new ();

  for (guint i = 0; i < mw_pages_count (); i++)
    assert_leads_somewhere (manual, mw_pages_get (i)->manual, mw_pages_get (i)->id);
}

static void
a_search_needs_every_word_and_prefers_headings (void)
{
  g_autoptr (MwManual) manual = mw_manual_new ();
  g_autoptr (GArray) one = mw_manual_search (manual, "reserving");
  g_autoptr (GArray) two = mw_manual_search (manual, "reserving xylophone");
  g_autoptr (GArray) inside = mw_manual_search (manual, "eserving");
  g_autoptr (GArray) none = mw_manual_search (manual, "  ");

  g_assert_cmpstr (g_array_index (one, MwManualHit, 0).heading->address, ==,
                   "docs/behaviors.md#reserving-a-target");
  g_assert_cmpuint (two->len + inside->len + none->len, ==, 0);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/manual/markdown-becomes-passages", markdown_becomes_passages);
  g_test_add_func ("/manual/every-link-anchor-and-picture-resolves",
                   every_link_anchor_and_picture_resolves);
  g_test_add_func ("/manual/every-file-of-docs-is-in-the-contents",
                   every_file_of_docs_is_in_the_contents);
  g_test_add_func ("/manual/every-page-of-the-window-has-its-place",
                   every_page_of_the_window_has_its_place);
  g_test_add_func ("/manual/a-search-needs-every-word-and-prefers-headings",
                   a_search_needs_every_word_and_prefers_headings);
  return g_test_run ();
}
