/* A field that is typed: an entry with its unit, or several lines of text. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_TEXT_FIELD (mw_text_field_get_type ())
G_DECLARE_FINAL_TYPE (MwTextField, mw_text_field, MW, TEXT_FIELD, GtkWidget)

GtkWidget *mw_text_field_new (MwWorkspace *workspace, const MwField *field);

/* Shows the field of a row, or nothing for 0. For the same row, it leaves what is being typed; for
 * another, it commits that first. */
void mw_text_field_show_row (MwTextField *self, MwRowId row);

/* For a field of one line. */
void mw_text_field_set_width_chars (MwTextField *self, int n_chars);

G_END_DECLS
