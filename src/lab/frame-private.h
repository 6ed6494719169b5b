/* The parts of a frame, each pictured by a file of its own. */
#pragma once

#include "engine/library/library.h"
#include "lab/frame.h"
#include "lab/run-private.h"
#include "lab/store.h"

typedef struct MwFrameDraft {
  MwFrame frame;
  MwStore store; /* holds all that the frame points at, but for what is counted */
} MwFrameDraft;

/* The bounds, walls, routes, objects and noises. */
void mw_frame_draft_add_scenery (MwFrameDraft *self, MwRun *run);
/* The agents and their attitudes. `selected` is a source. */
void mw_frame_draft_add_agents (MwFrameDraft *self, MwRun *run, guint32 selected);
/* The zones, the claims, and what objects and agents show of their variables. After both of those.
 */
void mw_frame_draft_add_uses (MwFrameDraft *self, const MwWorld *world);
void mw_frame_draft_add_mind (MwFrameDraft *self, MwRun *run, const MwFrameAgent *agent);
void mw_frame_draft_add_society (MwFrameDraft *self, MwRun *run, MwFrameMind *mind);
void mw_frame_draft_add_boards (MwFrameDraft *self, const MwWorld *world);
/* Returns the noun that the thing has now. */
MwNounId mw_frame_draft_picture_nature (MwFrameDraft *self, const MwWorld *world, MwThingId thing,
                                        MwFrameNature *out_nature);

MwFrameVariable mw_frame_picture_variable (MwStore *store, const MwVariableRecord *record,
                                           float value);

/* `text` if it has the form #rrggbb, and otherwise the automatic color with this number. */
MwColor mw_color_resolve (const char *text, guint number);
/* The same for a noun's `color`. */
MwColor mw_color_of_noun (const char *text, MwNounId noun);
