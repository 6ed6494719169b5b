/* A drop-down list of rows by name. It is cheap to offer the same rows again, which leaves an open
 * list undisturbed.
 *
 * Signals:
 *   chosen (guint row)    by the user
 * Properties: label, its accessible name.
 */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

G_BEGIN_DECLS

typedef struct MwRowName {
  MwRowId row;
  const char *name;
} MwRowName;

#define MW_TYPE_ROW_CHOOSER (mw_row_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MwRowChooser, mw_row_chooser, MW, ROW_CHOOSER, GtkWidget)

/* `names` holds MwRowName. The row that was chosen stays so if it is among them, else the first is.
 */
void mw_row_chooser_offer (MwRowChooser *self, const GArray *names);
void mw_row_chooser_offer_table (MwRowChooser *self, MwDocument *document, MwRowKind kind);

/* 0 if nothing is offered. */
MwRowId mw_row_chooser_get_row (MwRowChooser *self);
/* Does nothing if the row is not offered. */
void mw_row_chooser_set_row (MwRowChooser *self, MwRowId row);

G_END_DECLS
