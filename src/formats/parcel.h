/* Some records of one table with all that they need, as text to hand to another process.
 *
 * The first line has the table's key, and then the place of each chosen record in it, from 1. The
 * rest is a project in JSON. */
#pragma once

#include "document/document.h"

/* `records` has the MwRowId of at least one. */
GBytes *mw_parcel_write (MwDocument *document, const GArray *records);
/* Also gives the ids that the chosen records have in the new document. */
MwDocument *mw_parcel_read (GBytes *parcel, GArray **out_records, GError **error);
