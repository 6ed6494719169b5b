/* A study of the preview's run that keeps itself up to date. The preview's thread only gathers what
 * a job needs; the work is done on the pool. */
#pragma once

#include "editor/study.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

typedef enum MwInquiryScope {
  MW_INQUIRY_OF_RUN,    /* made again for edits, cues, and another scene or seed */
  MW_INQUIRY_OF_MOMENT, /* and also as time passes, a few times a second at most */
} MwInquiryScope;

typedef struct MwInquiryFuncs {
  MwInquiryScope scope;
  /* On the main thread: a new job, or NULL while none is wanted. */
  gpointer (*pose) (gpointer owner);
  /* On the preview's thread, and only if there is a run. */
  void (*gather) (gpointer job, MwRun *run);
  /* On a pool thread. */
  void (*work) (gpointer job, MwProgress *progress);
  /* On the main thread. The job is NULL if the user stopped it. */
  void (*finish) (gpointer owner, gpointer job);
  /* On any thread. */
  GDestroyNotify free_job;
} MwInquiryFuncs;

#define MW_TYPE_INQUIRY (mw_inquiry_get_type ())
G_DECLARE_FINAL_TYPE (MwInquiry, mw_inquiry, MW, INQUIRY, GObject)

/* `funcs` must be static. The owner is to drop the inquiry before it goes. With a `widget`,
 * which must last as long, there are jobs only while that is showing. */
MwInquiry *mw_inquiry_new (MwWorkspace *workspace, const MwInquiryFuncs *funcs, gpointer owner,
                           GtkWidget *widget);

/* For when the owner's question has changed. */
void mw_inquiry_request (MwInquiry *self);
/* For a progress bar. */
MwStudy *mw_inquiry_get_study (MwInquiry *self);

G_END_DECLS
