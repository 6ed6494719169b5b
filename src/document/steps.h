/* What a strategy's steps use and where they lead, as the engine will take them. */
#pragma once

#include "document/row.h"
#include "engine/library/choices.h"

/* The first enabled step at or after a position, and the enabled step below another; or NULL. */
const MwRow *mw_strategy_find_step (const MwRow *strategy, guint from);
const MwRow *mw_step_get_next (const MwRow *step);
/* The sum over its enabled steps, by which the easiest is tried first. */
guint mw_strategy_get_difficulty (const MwRow *strategy);

/* The MwSpeech of its action, or -1. */
int mw_step_get_speech (const MwRow *step);
/* How many of `a` and `b` it can speak of. Custom speech may leave them empty, and no other may. */
guint mw_step_count_content (const MwRow *step);
/* Whether a step or its content gives or takes an item, so that its `item` matters. */
gboolean mw_deed_needs_item (const MwRow *step_or_content);

/* The step that comes next, or NULL if the strategy ends there. A step that is only tried again
 * has none after failure. */
const MwRow *mw_step_get_after_success (const MwRow *step);
const MwRow *mw_step_get_after_failure (const MwRow *step);

/* Whether the engine looks at this pick; if not, it is always the usual one. */
gboolean mw_pick_is_used (const MwRow *pick);
/* Who is meant while the pick is empty. */
MwWho mw_pick_get_usual (const MwRow *pick);
