/* A small `turns` scene, with characters and items of its own, in which one strategy can play. */
#pragma once

#include "document/document.h"

typedef struct MwTrial {
  MwRowId scene;
  MwRowId doer;        /* the agent that should adopt the strategy */
  gboolean needs_past; /* it will not, until a deed that some limit asks for has been done */
} MwTrial;

/* Makes the scene as one undo step, in place of the strategy's last one and of those whose
 * strategies were renamed or deleted. If nothing would change, there is no edit. Fails if the
 * strategy cannot run at all. */
gboolean mw_trial_prepare (MwDocument *document, MwRowId strategy, MwTrial *out_trial,
                           GError **error);
