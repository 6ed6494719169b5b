/* Expectations that could never pass, or never fail. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/checks.h"
#include "document/expectation.h"
#include "engine/library/choices.h"

static void
check_counts (MwChecker *self, const MwRow *row)
{
  guint least = mw_expectation_get_least (row);
  guint most = mw_expectation_get_most (row);

  if (least > most)
    mw_checker_report (self, MW_PROBLEM_WARNING, row, "at_most",
                       _ ("“At most” is less than “At least”, so this can never pass"));
  else if (least == 0 && most == G_MAXUINT)
    mw_checker_report (self, MW_PROBLEM_WARNING, row, "at_least",
                       _ ("Any number of times will do, so this can never fail"));
  else if (mw_row_get_number (row, "pass_rate") == 0)
    mw_checker_report (self, MW_PROBLEM_WARNING, row, "pass_rate",
                       _ ("It need hold on no seed, so this can never fail"));
}

static void
check_scene (MwChecker *self, const MwRow *row, const MwRow *scene)
{
  if (!mw_row_is_enabled (scene))
    mw_checker_report (self, MW_PROBLEM_WARNING, row, "scene",
                       _ ("This scene is disabled, so the expectation is not checked"));
  else if (!mw_row_has (row, "before")
           && mw_row_get_number (row, "after") > mw_row_get_number (scene, "duration"))
    mw_checker_report (self, MW_PROBLEM_WARNING, row, "after", _ ("The scene is over by then"));
}

static void
check_ending (MwChecker *self, const MwRow *row)
{
  int event = mw_row_get_choice (row, "event");
  int how = mw_row_get_choice (row, "how");

  if (event == MW_HAPPENING_TASK_ENDED && how > MW_HOW_INTERRUPTED)
    mw_checker_report (self, MW_PROBLEM_WARNING, row, "how", _ ("Only a strategy ends this way"));
  else if (event == MW_HAPPENING_STRATEGY_ENDED && how == MW_HOW_INTERRUPTED)
    mw_checker_report (self, MW_PROBLEM_WARNING, row, "how", _ ("Only a task ends this way"));
}

void
mw_check_expectation (MwChecker *self, const MwRow *expectation)
{
  const MwRow *scene = mw_row_get_target (expectation, "scene");

  if (!mw_row_is_enabled (expectation))
    return;
  if (scene)
    check_scene (self, expectation, scene);
  check_ending (self, expectation);
  check_counts (self, expectation);
}
