/* The records of another project, as a list to search and tick.
 *
 * Signals:
 *   changed ()   others are ticked
 */
#pragma once

#include <adwaita.h>

#include "document/document.h"

G_BEGIN_DECLS

#define MW_TYPE_RECORD_CHOICES (mw_record_choices_get_type ())
G_DECLARE_FINAL_TYPE (MwRecordChoices, mw_record_choices, MW, RECORD_CHOICES, AdwBin)

/* None is ticked at first. */
void mw_record_choices_fill (MwRecordChoices *self, MwDocument *document);
/* Their MwRowIds, whether or not the search shows them. */
GArray *mw_record_choices_dup_ticked (MwRecordChoices *self);

G_END_DECLS
