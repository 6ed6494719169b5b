/* Shared by preview.c, which is the object, and preview-orders.c, which directs its player. */
#pragma once

#include "document/compile.h"
#include "editor/preview/preview.h"

struct _MwPreview {
  GObject parent_instance;

  MwDocument *document;
  MwCompiler *compiler;
  MwPlayer *player;
  MwGameModule *module; /* may be NULL */
  guint follow_source, compile_source;
  GQueue questions; /* consultations that wait for the next pack */
  gint64 rested_at; /* on the monotonic clock */

  MwRowId scene, agent;
  gint64 seed;
  GArray *selected;     /* MwRowId */
  MwRowId chosen_agent; /* kept while it is gone, so that undo selects it again */
  MwOverlays overlays;
  gboolean playing;
  guint performance; /* how many times playing has begun */
  double speed;

  MwFrame *frame;
  MwTimeline *timeline;
  char *trouble;

  GBytes *pack;          /* the last one sent */
  GBytes *baseline_pack; /* that of the run that edits are compared with; may be NULL */
  gboolean from_start, is_pinned;
  gboolean is_in_step;   /* an undo step has made changes, and not ended */
  gboolean has_new_step; /* one has begun since the last pack */

  /* Frames on their way still list the cues that were just kept. */
  gboolean is_keeping;
  guint32 first_kept_step;
};

/* Sends the order along with the settings. */
void mw_preview_send (MwPreview *self, MwOrder order);
/* An order given after an edit is carried out after it. */
void mw_preview_send_after_edits (MwPreview *self, MwOrder order);
/* Sends the document as it is now. */
void mw_preview_compile (MwPreview *self);
void mw_preview_send_questions (MwPreview *self);
void mw_preview_change_reach (MwPreview *self, gboolean from_start);
