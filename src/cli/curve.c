/* mindwright-cli curve: prints a shared curve's values, as the engine works them out. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"

static GArray *
parse_inputs (char **words, GError **error)
{
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (float));

  for (; *words; words++) {
    double number = 0;
    if (!mw_cli_parse_number ("X", *words, -G_MAXDOUBLE, G_MAXDOUBLE, &number, error))
      return NULL;

    float x = CLAMP (number, -G_MAXFLOAT, G_MAXFLOAT);
    g_array_append_val (inputs, x);
  }
  return g_steal_pointer (&inputs);
}

/* Compiles as the preview does, so that only an error in this curve stands in the way. */
static MwPack *
compile_for (MwDocument *document, const MwRow *curve, GError **error)
{
  const MwProblem *problem = mw_document_find_problem (document, mw_row_get_id (curve), NULL);

  if (problem && problem->level == MW_PROBLEM_ERROR) {
    mw_cli_refuse_errors (document, error);
    return NULL;
  }

  return mw_cli_compile (document, error);
}

static void
print_score (float score)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double rounded = g_ascii_strtod (g_ascii_formatd (buffer, sizeof buffer, "%.6f", score), NULL);

  /* Six places is what a float holds; + 0.0 takes the sign off a zero. */
  g_print ("%s\n", g_ascii_formatd (buffer, sizeof buffer, "%g", rounded + 0.0));
}

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_auto (GStrv) arguments = mw_command_parse (self, argv, NULL, error);
  g_autoptr (GArray) inputs = arguments ? parse_inputs (arguments + 2, error) : NULL;
  g_autoptr (MwDocument) document = inputs ? mw_cli_load (arguments[0], error) : NULL;

  if (!document)
    return FALSE;

  const MwRow *curve = mw_cli_find_enabled_record (document, MW_ROW_CURVE, arguments[1], error);
  g_autoptr (MwPack) pack = curve ? compile_for (document, curve, error) : NULL;
  if (!pack)
    return FALSE;

  const MwLibrary *library = mw_pack_get_library (pack);
  MwCurveId id = mw_library_find_source (library, MW_RECORD_CURVE, mw_row_get_id (curve));
  for (guint i = 0; i < inputs->len; i++)
    print_score (mw_library_evaluate_curve (library, id, g_array_index (inputs, float, i)));
  return TRUE;
}

const MwCommand mw_command_curve = {
  .name = "curve",
  .usage = N_ ("FILE NAME X…"),
  .summary = N_ ("Print a shared curve’s value at each X, one a line"),
  .min_arguments = 3,
  .max_arguments = G_MAXUINT,
  .run = run,
};
