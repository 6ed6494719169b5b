/* Scenes as the lab runs them. Whatever goes wrong here fails the test. */
#pragma once

#include "lab/frame.h"
#include "lab/run.h"
#include "support/project.h"
#include "support/rows.h"

/* The pack that the preview would play, with its sources. */
MwPack *mw_test_pack_new (MwDocument *document);
/* A run of the scene with this name, with its own seed and no step taken. */
MwRun *mw_test_run_new (MwDocument *document, const char *scene);
/* Seeks, forward or back. */
void mw_test_go_to (MwRun *run, double time);
/* Has the run go on from here with the document as it is now. */
void mw_test_swap (MwRun *run, MwDocument *document);

guint64 mw_test_get_hash (const MwRun *run);
/* The events so far, a JSON line each. */
char *mw_test_dup_log (const MwRun *run);
/* The first event so far of this kind, by this agent and about this record; NULL fits any. */
const MwRunEvent *mw_test_find_event (const MwRun *run, MwEventKind kind, const char *agent,
                                      const char *record);
