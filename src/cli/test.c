/* mindwright-cli test: checks a project's expectations. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/junit.h"
#include "cli/playing.h"
#include "document/expectation.h"
#include "document/language.h"
#include "formats/file.h"
#include "formats/project-file.h"

#define MAX_THREADS 1024

/* With `text` NULL, it succeeds and leaves `out_count` as it is. */
static gboolean
parse_count (const char *option, const char *text, guint most, guint *out_count, GError **error)
{
  guint64 count = *out_count;

  if (text && !g_ascii_string_to_unsigned (text, 10, 1, most, &count, NULL)) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("%s must be a whole number from 1 to %u, not “%s”."), option, most, text);
    return FALSE;
  }
  *out_count = (guint) count;
  return TRUE;
}

static void
print_line (const char *mark, const char *text)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\n", ' ');

  g_print ("%-5s %s\n", mark, line);
}

static void
print_finding (MwDocument *document, const MwFinding *finding)
{
  static const char *const marks[] = {
    [MW_FINDING_SKIPPED] = "SKIP", [MW_FINDING_PASSED] = "PASS", [MW_FINDING_FAILED] = "FAIL"
  };
  const MwRow *row = mw_document_get_row (document, finding->expectation);
  g_autofree char *sentence = mw_expectation_dup_sentence (row, finding->n_seeds);
  g_autofree char *expected =
    g_strdup_printf (_ ("In %s: %s"), mw_row_get_text (row, "scene"), sentence);
  g_autofree char *text = mw_finding_dup_text (finding);

  print_line (marks[finding->kind], mw_row_get_name (row));
  if (finding->kind == MW_FINDING_FAILED)
    print_line ("", expected);
  if (finding->kind != MW_FINDING_PASSED || finding->n_held < finding->n_seeds)
    print_line ("", text);
}

/* A slip in the order of arguments must not put XML in the place of a project. */
static gboolean
check_junit_path (const char *path, const char *project_path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GFile) project = g_file_new_for_commandline_arg (project_path);
  g_autofree char *real = mw_file_dup_real_path (file);
  g_autofree char *real_project = mw_file_dup_real_path (project);

  if (*path && g_strcmp0 (real, real_project) != 0
      && mw_project_get_file_kind (file) == MW_FILE_UNKNOWN)
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("--junit must name an XML file to write, not a project."));
  return FALSE;
}

static gboolean
write_junit (MwDocument *document, const MwFindings *findings, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GBytes) xml = mw_junit_write (document, findings);

  return mw_cli_write (file, xml, error);
}

static gboolean
report (MwDocument *document, const MwFindings *findings, const char *junit, GError **error)
{
  g_autofree char *summary = mw_findings_dup_summary (findings);

  for (guint i = 0; i < mw_findings_get_length (findings); i++)
    print_finding (document, mw_findings_get (findings, i));
  if (junit && !write_junit (document, findings, junit, error))
    return FALSE;
  if (mw_findings_count (findings, MW_FINDING_FAILED) > 0) {
    g_set_error_literal (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PROBLEMS, summary);
    return FALSE;
  }
  g_print ("%s\n", summary);
  return TRUE;
}

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_autofree char *seeds_text = NULL;
  g_autofree char *threads_text = NULL;
  g_autofree char *junit = NULL;
  g_autofree char *module = NULL;
  const GOptionEntry options[] = {
    { "seeds", 0, 0, G_OPTION_ARG_STRING, &seeds_text,
      N_ ("How many seeds to try, or else each expectation’s own number"), N_ ("COUNT") },
    { "junit", 0, 0, G_OPTION_ARG_FILENAME, &junit, N_ ("Also write the results as JUnit XML"),
      N_ ("OUT") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads_text,
      N_ ("How many threads to use, or else one for each processor"), N_ ("COUNT") },
    MW_MODULE_OPTION (&module),
    G_OPTION_ENTRY_NULL,
  };

  guint n_seeds = 0;
  guint n_threads = g_get_num_processors ();
  g_auto (GStrv) arguments = mw_command_parse (self, argv, options, error);
  if (!arguments || !parse_count ("--seeds", seeds_text, MW_MAX_SEEDS, &n_seeds, error)
      || !parse_count ("--threads", threads_text, MAX_THREADS, &n_threads, error)
      || (junit && !check_junit_path (junit, arguments[0], error)))
    return FALSE;
  if (junit)
    mw_language_use_neutral ();

  g_autoptr (MwDocument) document = mw_cli_load (arguments[0], error);
  g_autoptr (MwPack) pack = document ? mw_cli_prepare_pack (document, module, error) : NULL;
  g_autoptr (MwFindings) findings = pack ? mw_findings_new (document, pack, n_seeds) : NULL;

  /* A game's handlers may keep state, which would then depend on the order of the runs. */
  return findings && mw_findings_reach (findings, module ? 1 : n_threads, NULL, error)
         && report (document, findings, junit, error);
}

const MwCommand mw_command_test = {
  .name = "test",
  .usage = N_ ("FILE"),
  .summary = N_ ("Check a project’s expectations"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
