/* Society's events as the sentences of a story. */
#pragma once

#include "lab/events.h"

/* For a strategy that is adopted or ends. */
char *mw_story_dup_strategy (const MwRunEvent *event);
char *mw_story_dup_action (const MwRunEvent *event);
char *mw_story_dup_attitude (const MwRunEvent *event);

/* What the speaker and the listener of a speech can be seen to say, if its action has no line. Both
 * are NULL for any other event, and the second for speech that needs no answer. */
char *mw_story_dup_speech (const MwRunEvent *event);
const char *mw_story_get_answer (const MwRunEvent *event);

/* Whether it is the line of the action just before it. The engine reports an action with its result
 * first, but a story tells what was said before what came of it. */
gboolean mw_story_is_line (const MwRunEvent *event);
