#include "lab/chances.h"

#include <math.h>

#include "lab/agents.h"
#include "lab/chance-words.h"
#include "lab/store.h"

#define MOST_TERMS 4
/* A dial is first tried at about so many notches. */
#define FIRST_TRIES 50
/* Each try scores every candidate, so among a crowd of targets only each task's best are studied:
 * this many, divided by the number of candidates. */
#define EFFORT 1000

typedef struct Search {
  MwProgress *progress;
  MwChances *chances;
  MwStore *store;
  GArray *found; /* of MwChance */

  MwWorld *world;
  MwAgentId agent;
  guint loser;
  /* What is held already, and after those what is being tried. */
  MwStretch terms[MOST_TERMS];
  guint n_held;
} Search;

static MwSupposition
suppose (const MwStretch *term)
{
  MwSupposition supposition = term->dial.supposition;

  supposition.value = (float) mw_dial_get_value (&term->dial, term->nearest);
  return supposition;
}

/* Under the first so many terms. It lasts until the next, and is NULL if memory runs out. */
static const MwDecision *
decide (const Search *search, guint n_terms)
{
  MwSupposition suppositions[MOST_TERMS];
  const MwDecision *decision = NULL;

  for (guint i = 0; i < n_terms; i++)
    suppositions[i] = suppose (&search->terms[i]);
  return mw_agent_suppose (search->world, search->agent, suppositions, n_terms, &decision) == MW_OK
           ? decision
           : NULL;
}

static const MwDecision *
decide_at (Search *search, int notch)
{
  search->terms[search->n_held].nearest = notch;
  return decide (search, search->n_held + 1);
}

static gboolean
has_won (const MwDecision *decision, guint place)
{
  if (!decision)
    return FALSE;
  if (decision->outcome == MW_DECISION_NOT_INTERRUPTIBLE
      || decision->outcome == MW_DECISION_MIN_DURATION)
    return decision->winner == (gint32) place;
  return decision->chosen == (gint32) place;
}

static gboolean
wins_at (Search *search, int notch)
{
  const MwDial *dial = &search->terms[search->n_held].dial;

  return notch >= dial->first && notch <= dial->last
         && has_won (decide_at (search, notch), search->loser);
}

static void
keep_chance (Search *search, guint n_terms)
{
  const MwLibrary *library = mw_world_get_library (search->world);
  const MwDecision *decision = decide (search, n_terms);
  MwChanceTerm *terms = mw_store_new (search->store, MwChanceTerm, n_terms);
  MwChance chance = { search->loser, NULL, decision && decision->chosen != (gint32) search->loser,
                      terms, n_terms };

  for (guint i = 0; i < n_terms; i++) {
    const MwStretch *term = &search->terms[i];

    terms[i] = (MwChanceTerm){
      .supposition = suppose (term),
      .title = mw_store_take (search->store, mw_dial_dup_title (&term->dial, library)),
      .low =
        mw_stretch_is_open_below (term) ? -INFINITY : mw_dial_get_value (&term->dial, term->low),
      .high =
        mw_stretch_is_open_above (term) ? INFINITY : mw_dial_get_value (&term->dial, term->high),
      .source = term->dial.source,
      .field = term->dial.field,
    };
    terms[i].supposition.target.name = NULL;
  }
  chance.text = mw_store_take (
    search->store, mw_stretches_dup_sentence (search->terms, n_terms, chance.must_wait, library,
                                              mw_lab_get_brain (search->world, search->agent)));
  g_array_append_val (search->found, chance);
}

/* ---- One dial ---- */

/* Goes outward from what is so. What wins only in a narrow stretch may be stepped over. */
static gboolean
find_winning_notch (Search *search, const MwDial *dial, int *out_notch)
{
  int start = mw_dial_find_notch (dial, dial->supposition.value), span = dial->last - dial->first;
  /* A condition may pass at a single value. */
  int stride = dial->supposition.kind == MW_SUPPOSE_CONDITION ? 1 : span / FIRST_TRIES + 1;

  for (int away = 0; away < span + stride; away += stride)
    for (int side = -1; side <= 1; side += 2) {
      int notch = start + side * away;

      *out_notch = CLAMP (notch, dial->first, dial->last);
      if (ABS (notch - *out_notch) < stride && wins_at (search, *out_notch))
        return TRUE;
    }
  return FALSE;
}

/* Keeps a chance if turning this dial, beside what is held, is enough. */
static gboolean
try_dial (Search *search, const MwDial *dial, gboolean is_rivals)
{
  MwStretch *term = &search->terms[search->n_held];

  *term = (MwStretch){ .dial = *dial, .is_rivals = is_rivals };
  if (!find_winning_notch (search, dial, &term->low))
    return FALSE;
  term->high = term->low;
  while (wins_at (search, term->low - 1))
    term->low--;
  while (wins_at (search, term->high + 1))
    term->high++;
  term->nearest = CLAMP (mw_dial_find_notch (dial, dial->supposition.value), term->low, term->high);
  keep_chance (search, search->n_held + 1);
  return TRUE;
}

static gboolean
try_weight (Search *search, MwTaskId task)
{
  static const double tops[] = { 5, 50, 1000 };

  for (gsize i = 0; task != 0 && i < G_N_ELEMENTS (tops); i++) {
    MwDial dial = mw_dial_for_weight (mw_world_get_library (search->world), task, tops[i]);

    search->terms[search->n_held].dial = dial;
    if (wins_at (search, dial.last - 1))
      return try_dial (search, &dial, FALSE);
  }
  return FALSE;
}

/* How near a candidate is to winning: each condition passed counts for more than any utility. */
static double
rate (const MwDecision *decision, guint place)
{
  const MwTracedCandidate *candidate = decision ? &decision->candidates[place] : NULL;

  if (!candidate)
    return -1;
  return candidate->verdict == MW_VERDICT_CONDITION_FAILED
           ? candidate->condition
           : G_MAXUINT16 + (double) candidate->utility;
}

/* Holds the dial at the nearest notch that does the loser most good, if any does. */
static gboolean
hold_dial (Search *search, const MwDial *dial)
{
  MwStretch *term = &search->terms[search->n_held];
  double best = rate (decide (search, search->n_held), search->loser);
  int start = mw_dial_find_notch (dial, dial->supposition.value), best_notch = G_MININT;

  *term = (MwStretch){ .dial = *dial };
  for (int away = 0; away <= dial->last - dial->first; away++)
    for (int side = -1; side <= 1; side += 2) {
      int notch = start + side * away;
      double rating = notch < dial->first || notch > dial->last
                        ? -1
                        : rate (decide_at (search, notch), search->loser);

      if (rating > best) {
        best = rating;
        best_notch = notch;
      }
    }
  if (best_notch == G_MININT)
    return FALSE;
  term->low = term->high = term->nearest = best_notch;
  search->n_held++;
  return TRUE;
}

/* ---- One loser ---- */

/* Not the distance to no target, nor the running time of what does not run. */
static gboolean
makes_sense (const MwDial *dial)
{
  return dial->first < dial->last
         && !(dial->input->input == MW_INPUT_DISTANCE && isinf (dial->supposition.value))
         && !(dial->input->input == MW_INPUT_TIME_RUNNING && dial->supposition.value == 0);
}

static gboolean
is_free (const Search *search, const MwDial *dial, const GArray *others)
{
  for (guint i = 0; i < search->n_held + others->len; i++) {
    const MwDial *other = i < search->n_held ? &search->terms[i].dial
                                             : &g_array_index (others, MwDial, i - search->n_held);

    if (mw_agent_suppositions_match (search->world, search->agent, &dial->supposition,
                                     &other->supposition))
      return FALSE;
  }
  return makes_sense (dial);
}

static float
get_score (const MwDial *dial, const MwTracedCandidate *candidate)
{
  for (guint i = 0; i < candidate->consideration_count; i++)
    if (dial->supposition.kind == MW_SUPPOSE_CONSIDERATION
        && candidate->considerations[i].position == dial->supposition.position)
      return candidate->considerations[i].score;
  return INFINITY;
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer candidate)
{
  return (get_score (a, candidate) > get_score (b, candidate))
         - (get_score (a, candidate) < get_score (b, candidate));
}

/* Adds those of a candidate's dials that are new, the lowest scoring first; or, if a condition
 * stops it, that one alone. */
static void
add_dials (const Search *search, const MwDecision *decision, guint place, GArray *dials)
{
  const MwTracedCandidate *candidate = &decision->candidates[place];
  g_autoptr (GArray) all = mw_dial_list (search->world, search->agent, decision, place);

  if (candidate->verdict == MW_VERDICT_CONDITION_FAILED) {
    g_array_remove_range (all, 0, candidate->condition);
    g_array_set_size (all, 1);
  }
  g_array_sort_with_data (all, compare_scores, (gpointer) candidate);
  for (guint i = 0; i < all->len; i++)
    if (is_free (search, &g_array_index (all, MwDial, i), dials))
      g_array_append_val (dials, g_array_index (all, MwDial, i));
}

static gboolean
try_until_one_wins (Search *search, const GArray *dials, guint first, guint end,
                    gboolean are_rivals)
{
  for (guint i = first; i < end; i++)
    if (try_dial (search, &g_array_index (dials, MwDial, i), are_rivals))
      return TRUE;
  return FALSE;
}

/* Looks for one more term that is enough. TRUE if there is none, and one was held instead. */
static gboolean
take_a_turn (Search *search)
{
  const MwDecision *decision = decide (search, search->n_held);
  if (!decision)
    return FALSE;
  if (has_won (decision, search->loser)) {
    keep_chance (search, search->n_held);
    return FALSE;
  }

  MwVerdict verdict = decision->candidates[search->loser].verdict;
  MwTaskId task = decision->candidates[search->loser].choice.task;
  gboolean is_scored = verdict == MW_VERDICT_CANDIDATE || verdict == MW_VERDICT_TOO_LOW;
  if (verdict == MW_VERDICT_COOLING_DOWN && search->n_held == 0) {
    search->terms[search->n_held++] =
      (MwStretch){ .dial = mw_dial_for_cooldown (mw_world_get_library (search->world), task) };
    return TRUE;
  }
  if (!is_scored && verdict != MW_VERDICT_CONDITION_FAILED)
    return FALSE;

  g_autoptr (GArray) dials = g_array_new (FALSE, FALSE, sizeof (MwDial));
  gint32 rival = decision->winner == (gint32) search->loser ? decision->chosen : decision->winner;
  add_dials (search, decision, search->loser, dials);
  guint n_own = dials->len;
  if (is_scored && rival >= 0)
    add_dials (search, decision, (guint) rival, dials);

  gboolean by_own = try_until_one_wins (search, dials, 0, n_own, FALSE);
  gboolean by_rivals = try_until_one_wins (search, dials, n_own, dials->len, TRUE);
  gboolean by_weight = is_scored && try_weight (search, task);
  return !by_own && !by_rivals && !by_weight && n_own > 0 && search->n_held + 1 < MOST_TERMS
         && hold_dial (search, &g_array_index (dials, MwDial, 0));
}

/* ---- The decision ---- */

static gboolean
is_worth_studying (const MwDecision *decision, guint place)
{
  const MwTracedCandidate *candidate = &decision->candidates[place];
  guint ahead = 0;

  if (decision->chosen == (gint32) place || has_won (decision, place))
    return FALSE;
  for (guint i = 0; i < decision->candidate_count; i++) {
    double lead = rate (decision, i) - rate (decision, place);

    ahead += decision->candidates[i].choice.task == candidate->choice.task
             && (lead > 0 || (lead == 0 && i < place));
  }
  return ahead <= MAX (EFFORT / decision->candidate_count, 1);
}

static void
study_decision (MwWorld *world, MwAgentId agent, void *user_data)
{
  Search *search = user_data;
  g_autoptr (GArray) losers = g_array_new (FALSE, FALSE, sizeof (guint));

  search->world = world;
  search->agent = agent;
  const MwDecision *decision = decide (search, 0);
  if (!decision)
    return;
  search->chances->agent_source = mw_lab_get_agent (world, agent).source;
  search->chances->time = (double) decision->step / mw_world_get_tick_rate (world);
  search->chances->n_candidates = decision->candidate_count;
  for (guint i = 0; i < decision->candidate_count; i++)
    if (is_worth_studying (decision, i))
      g_array_append_val (losers, i);

  mw_progress_set_total (search->progress, losers->len);
  for (guint i = 0; i < losers->len && mw_progress_check (search->progress, NULL); i++) {
    search->loser = g_array_index (losers, guint, i);
    search->n_held = 0;
    while (take_a_turn (search))
      continue;
    mw_progress_advance (search->progress, 1);
  }
}

MwChances *
mw_chances_new (const MwMoment *moment, MwProgress *progress)
{
  Search search = { .progress = progress, .found = g_array_new (FALSE, FALSE, sizeof (MwChance)) };
  g_autoptr (MwChances) self = mw_stored_new (sizeof *self, &search.store);

  search.chances = self;
  if (!mw_moment_visit (moment, study_decision, &search))
    g_array_set_size (search.found, 0);
  self->n_items = search.found->len;
  self->items = mw_store_take (search.store, g_array_free (search.found, FALSE));
  return mw_progress_check (progress, NULL) ? g_steal_pointer (&self) : NULL;
}

void
mw_chances_unref (MwChances *self)
{
  mw_stored_unref (self);
}

gboolean
mw_chances_fit (const MwChances *self, const MwWhy *why)
{
  return self && why && self->agent_source == why->agent_source && self->time == why->time
         && self->n_candidates == why->n_candidates;
}
