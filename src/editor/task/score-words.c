#include "config.h"

#include "editor/task/score-words.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
dup_scores (const MwWhyCandidate *candidate)
{
  char *list = g_strdup_printf ("%.2f", candidate->considerations[0].score);

  for (guint i = 1; i < candidate->n_considerations; i++) {
    g_autofree char *earlier = list;
    list =
      /* Translators: these join a list of scores, as in "0.5, 0.74 and 0.69". */
      g_strdup_printf (i + 1 < candidate->n_considerations ? _ ("%s, %.2f") : _ ("%s and %.2f"),
                       earlier, candidate->considerations[i].score);
  }
  return list;
}

char *
mw_score_dup_sum (const MwWhyCandidate *candidate)
{
  double product = 1;

  if (!candidate || candidate->n_considerations == 0)
    return NULL;
  if (candidate->n_considerations == 1)
    return g_strdup_printf (_ ("Scores %.2f"), candidate->considerations[0].score);

  g_autofree char *scores = dup_scores (candidate);
  for (guint i = 0; i < candidate->n_considerations; i++)
    product *= candidate->considerations[i].score;
  if (fabs (product - candidate->utility) > 1e-4)
    return g_strdup_printf (_ ("%s, compensated\u00a0→\u00a0%.2f"), scores, candidate->utility);
  return g_strdup_printf (_ ("%s, multiplied\u00a0→\u00a0%.2f"), scores, candidate->utility);
}

static const MwWhyCandidate *
find_winner (const MwWhy *why)
{
  for (guint i = 0; i < why->n_candidates; i++)
    if (why->candidates[i].won)
      return &why->candidates[i];
  return NULL;
}

/* The task that keeps running though another came first, or NULL. */
static const MwWhyCandidate *
find_holder (const MwWhy *why, const MwWhyCandidate *winner)
{
  for (guint i = 0; winner && i < why->n_candidates; i++)
    if (why->candidates[i].chosen && why->candidates[i].task_source != winner->task_source)
      return &why->candidates[i];
  return NULL;
}

char *
mw_score_dup_outcome (const MwWhy *why, const MwWhyCandidate *candidate)
{
  const MwWhyCandidate *winner = find_winner (why);
  const MwWhyCandidate *holder = find_holder (why, winner);

  if (!candidate)
    return g_strdup_printf (_ ("%s does not have this task."), why->agent);
  if (holder && winner->task_source == candidate->task_source)
    return g_strdup_printf (_ ("%s: total %.2f, which leads, but %s keeps running."), why->agent,
                            winner->total, holder->task);
  if (holder && candidate->has_total)
    return g_strdup_printf (_ ("%s: total %.2f. %s leads with %.2f, but %s keeps running."),
                            why->agent, candidate->total, winner->task, winner->total,
                            holder->task);
  if (winner && winner->task_source == candidate->task_source)
    return g_strdup_printf (_ ("%s: total %.2f, which wins."), why->agent, winner->total);
  if (winner && candidate->has_total)
    return g_strdup_printf (_ ("%s: total %.2f. %s wins with %.2f."), why->agent, candidate->total,
                            winner->task, winner->total);
  /* Translators: an agent, and why it cannot choose the task. */
  return g_strdup_printf (_ ("%s · %s"), why->agent, candidate->reason);
}
