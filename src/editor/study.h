/* Long work that is done again and again in the background, such as checking expectations.
 *
 * A study does one job at a time, on a thread of a shared pool. It may be asked for at every frame
 * of a drag: requests merge, a job that would soon be done gets to finish, a longer one is dropped,
 * and between jobs it rests for about as long as it worked.
 *
 * Read-only properties: busy (a job runs or is due), fraction (of that job, from 0 to 1).
 * Signals:
 *   stopped ()   mw_study_stop() dropped a job or a request
 */
#pragma once

#include <gtk/gtk.h>

#include "lab/progress.h"

G_BEGIN_DECLS

typedef struct MwStudyFuncs {
  /* On the main thread, as a job is about to start: gathers all that it needs, which is never the
   * document. NULL if there is nothing to do. */
  gpointer (*prepare) (gpointer owner);
  /* On a pool thread. It leaves its results in the job. */
  void (*work) (gpointer job, MwProgress *progress);
  /* On the main thread, unless the job was dropped. The study stays busy if another is due. */
  void (*finish) (gpointer owner, gpointer job);
  /* On the main thread, always. */
  GDestroyNotify free_job;
} MwStudyFuncs;

#define MW_TYPE_STUDY (mw_study_get_type ())
G_DECLARE_FINAL_TYPE (MwStudy, mw_study, MW, STUDY, GObject)

/* `funcs` must be static. `owner` is a GObject that is not kept alive; once it is disposed, the
 * study stops for good. */
MwStudy *mw_study_new (const MwStudyFuncs *funcs, gpointer owner);

/* Asks for a job on things as they will be when it starts. */
void mw_study_request (MwStudy *self);
/* Drops the job in hand and any request. */
void mw_study_stop (MwStudy *self);

gboolean mw_study_is_busy (MwStudy *self);

/* How many threads a job may use and still leave the window and the preview theirs. */
guint mw_study_count_threads (void);

/* A progress bar with a Stop button, which show once the study has been busy for a moment.
 * `label` names the work for screen readers: "Checking expectations". */
GtkWidget *mw_study_bar_new (MwStudy *study, const char *label);

G_END_DECLS
