/* The one form: the fields of any row, with its parts as groups and its lists as small tables.
 *
 * It follows the document, and is empty while its row is gone. It has no margins and does not
 * scroll: put it in a GtkScrolledWindow. It sets fields side by side as far as its width allows.
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_FORM (mw_form_get_type ())
G_DECLARE_FINAL_TYPE (MwForm, mw_form, MW, FORM, GtkWidget)

GtkWidget *mw_form_new (MwWorkspace *workspace);

/* 0 shows nothing. What is being typed for the row before is committed first. */
void mw_form_set_row (MwForm *self, MwRowId row);
MwRowId mw_form_get_row (MwForm *self);
/* Shows the first of several rows of one kind (MwRowId), and sets a value in all of them. */
void mw_form_set_rows (MwForm *self, GArray *rows);

/* How a control sets a field: as mw_workspace_set() does, and in the other rows too if it lies in
 * a form of several. */
gboolean mw_form_set_value (GtkWidget *control, MwWorkspace *workspace, MwRowId row,
                            const MwField *field, MwValue value);

/* Shows only, or all but, the fields with these keys, apart by spaces: "considerations tree".
 * Keys that the row lacks are ignored, and NULL lifts the rule. */
void mw_form_show_only (MwForm *self, const char *keys);
void mw_form_leave_out (MwForm *self, const char *keys);

/* A compact form has narrower fields, no section titles, and its help in tooltips. */
void mw_form_set_compact (MwForm *self, gboolean compact);

/* Opens, scrolls to and focuses `field` of `row`, which is the form's row or lies anywhere inside
 * it. With `field` NULL it goes to the row. Returns FALSE if the form does not show that. */
gboolean mw_form_reveal (MwForm *self, MwRowId row, const MwField *field);

G_END_DECLS
