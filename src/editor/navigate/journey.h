/* The places that a window has shown: in order, for Back and Forward, and by how recent they are.
 *
 * A place whose record is deleted is passed over but kept, since Undo may bring the record back.
 */
#pragma once

#include "document/document.h"
#include "editor/window/pages.h"

G_BEGIN_DECLS

typedef struct MwProjectPlace {
  const MwPage *page;
  MwRowId record; /* the one selected there, or 0 */
} MwProjectPlace;

typedef enum MwWay {
  MW_WAY_BACK = -1,
  MW_WAY_FORWARD = 1
} MwWay;

typedef struct MwJourney MwJourney;

MwJourney *mw_journey_new (MwDocument *document);
void mw_journey_free (MwJourney *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwJourney, mw_journey_free)

/* Drops the way forward. A jump that stays in its place is none. */
void mw_journey_note_jump (MwJourney *self, MwProjectPlace from, MwProjectPlace to);

/* `here` is where the window is now, which a click in a table changes without a jump. */
gboolean mw_journey_can_go (MwJourney *self, MwProjectPlace here, MwWay way);
/* The place to show; `here` if there is none that way. */
MwProjectPlace mw_journey_go (MwJourney *self, MwProjectPlace here, MwWay way);

/* The MwProjectPlace of those that are left besides `here`, each once, the latest first. */
GArray *mw_journey_dup_recent (MwJourney *self, MwProjectPlace here);

G_END_DECLS
