/* Running mindwright-cli. */
#pragma once

#include "support/project.h"

typedef struct MwTestOutcome {
  int status;
  char *out, *err;
} MwTestOutcome;

/* Runs mindwright-cli in the test's folder. A crash or a sanitizer's report fails the test. Outside
 * tests/cli, put `cli` in the folder's `built_first`.
 *   g_autoptr (MwTestOutcome) run = mw_test_run_cli ("check", path, NULL); */
MwTestOutcome *mw_test_run_cli (const char *first_argument, ...) G_GNUC_NULL_TERMINATED;
void mw_test_outcome_free (MwTestOutcome *outcome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTestOutcome, mw_test_outcome_free)

/* These take `outcome`. The first fails unless it succeeded and printed just `out`; the second
 * unless it printed nothing, and complained with `message`. */
void mw_test_assert_prints (MwTestOutcome *outcome, const char *out);
void mw_test_assert_fails (MwTestOutcome *outcome, int status, const char *message);
