/* What the commands of mindwright-cli share. Each is one file, with a line in the table in main.c.
 *
 * A command prints its results with g_print(), and fails by setting `error`, which main() prints.
 * MW_DOCUMENT_ERROR_PROBLEMS then gives exit status 1, and any other error 2.
 */
#pragma once

#include <gio/gio.h>

#include "document/problems.h"
#include "engine/mindwright.h"
#include "lab/pack.h"

typedef struct MwCommand MwCommand;

struct MwCommand {
  const char *name;
  const char *usage;   /* its arguments, without options: N_ ("FILE OUT") */
  const char *summary; /* one line, marked with N_() */
  guint min_arguments, max_arguments;
  gboolean (*run) (const MwCommand *self, const char *const *argv, GError **error);
};

extern const MwCommand mw_command_check;
extern const MwCommand mw_command_convert;
extern const MwCommand mw_command_curve;
extern const MwCommand mw_command_diff;
extern const MwCommand mw_command_export;
extern const MwCommand mw_command_import;
extern const MwCommand mw_command_merge;
extern const MwCommand mw_command_new;
extern const MwCommand mw_command_render;
extern const MwCommand mw_command_run;
extern const MwCommand mw_command_test;
extern const MwCommand mw_command_why;

/* Reads `options`, which may be NULL, and answers --help. Gives the other arguments, from 0, having
 * checked their count. One that looks like a negative number is an argument, not an option. */
GStrv mw_command_parse (const MwCommand *self, const char *const *argv, const GOptionEntry *options,
                        GError **error);

/* Reads a finite number from `min` to `max`, with a decimal point in any locale. `what` names it in
 * the error: "--seconds". With `text` NULL, it succeeds and leaves `out_number` as it is. */
gboolean mw_cli_parse_number (const char *what, const char *text, double min, double max,
                              double *out_number, GError **error);

MwDocument *mw_cli_load (const char *path, GError **error);
/* The same, but an empty file has no records: git gives one for a version that does not exist. */
MwDocument *mw_cli_load_version (const char *path, GError **error);
gboolean mw_cli_save (MwDocument *document, const char *path, GError **error);
/* Writes any other file, all or nothing. The error names it. */
gboolean mw_cli_write (GFile *file, GBytes *contents, GError **error);

/* "table/record/field: message", on one line. */
char *mw_cli_dup_problem_line (const MwProblem *problem);
/* If the project has errors, fails with their count. */
gboolean mw_cli_check_no_errors (MwDocument *document, GError **error);
/* The same, after listing them on standard error. */
gboolean mw_cli_refuse_errors (MwDocument *document, GError **error);
/* The pack that the preview would play, which has the ids of the document's rows. */
MwPack *mw_cli_compile (MwDocument *document, GError **error);

/* A record by name, ignoring case. The error lists those that there are. */
const MwRow *mw_cli_find_record (MwDocument *document, MwRowKind kind, const char *name,
                                 GError **error);
const MwRow *mw_cli_find_enabled_record (MwDocument *document, MwRowKind kind, const char *name,
                                         GError **error);
/* The scene of --scene, or with `name` NULL the first that is enabled. */
const MwRow *mw_cli_find_scene (MwDocument *document, const char *name, GError **error);
