#include "cli/junit.h"

#include "document/expectation.h"

/* XML 1.0 cannot hold most control characters, even escaped, and an attribute loses its line ends.
 */
static void
append_escaped (GString *xml, const char *text)
{
  g_autoptr (GString) legal = g_string_new (NULL);

  for (const char *c = text; *c; c = g_utf8_next_char (c)) {
    gunichar letter = g_utf8_get_char (c);
    gboolean is_illegal = g_unichar_iscntrl (letter) || letter == 0xfffe || letter == 0xffff;

    g_string_append_unichar (legal, is_illegal ? ' ' : letter);
  }

  g_autofree char *escaped = g_markup_escape_text (legal->str, -1);

  g_string_append (xml, escaped);
}

static void
append_attribute (GString *xml, const char *name, const char *value)
{
  g_string_append_printf (xml, " %s=\"", name);
  append_escaped (xml, value);
  g_string_append_c (xml, '"');
}

static void
append_case (GString *xml, const MwRow *expectation, const MwFinding *finding)
{
  g_autofree char *sentence = mw_expectation_dup_sentence (expectation, finding->n_seeds);
  g_autofree char *text = mw_finding_dup_text (finding);

  g_string_append (xml, "    <testcase");
  append_attribute (xml, "name", mw_row_get_name (expectation));
  append_attribute (xml, "classname", mw_row_get_text (expectation, "scene"));
  if (finding->kind == MW_FINDING_PASSED) {
    g_string_append (xml, "/>\n");
    return;
  }

  if (finding->kind == MW_FINDING_SKIPPED) {
    g_string_append (xml, ">\n      <skipped");
    append_attribute (xml, "message", finding->account);
    g_string_append (xml, "/>");
  } else {
    g_string_append (xml, ">\n      <failure type=\"expectation\"");
    append_attribute (xml, "message", text);
    g_string_append_c (xml, '>');
    append_escaped (xml, sentence);
    g_string_append_c (xml, '\n');
    append_escaped (xml, text);
    g_string_append (xml, "</failure>");
  }
  g_string_append (xml, "\n    </testcase>\n");
}

static void
append_suite (GString *xml, MwDocument *document, const MwFindings *findings, const MwRow *scene)
{
  g_autoptr (GString) cases = g_string_new (NULL);
  guint n_cases = 0, n_failed = 0, n_skipped = 0;

  for (guint i = 0; i < mw_findings_get_length (findings); i++) {
    const MwFinding *finding = mw_findings_get (findings, i);

    if (finding->scene != mw_row_get_id (scene))
      continue;
    append_case (cases, mw_document_get_row (document, finding->expectation), finding);
    n_cases++;
    n_failed += finding->kind == MW_FINDING_FAILED;
    n_skipped += finding->kind == MW_FINDING_SKIPPED;
  }
  if (n_cases == 0)
    return;

  g_string_append (xml, "  <testsuite");
  append_attribute (xml, "name", mw_row_get_name (scene));
  g_string_append_printf (xml, " tests=\"%u\" failures=\"%u\" errors=\"0\" skipped=\"%u\">\n",
                          n_cases, n_failed, n_skipped);
  g_string_append_printf (xml, "%s  </testsuite>\n", cases->str);
}

GBytes *
mw_junit_write (MwDocument *document, const MwFindings *findings)
{
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");

  append_attribute (xml, "name", mw_row_get_name (mw_document_get_project (document)));
  g_string_append_printf (xml, " tests=\"%u\" failures=\"%u\" errors=\"0\">\n",
                          mw_findings_get_length (findings),
                          mw_findings_count (findings, MW_FINDING_FAILED));
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_SCENE); i++)
    append_suite (xml, document, findings, mw_document_get_record (document, MW_ROW_SCENE, i));
  g_string_append (xml, "</testsuites>\n");
  return g_string_free_to_bytes (xml);
}
