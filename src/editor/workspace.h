/* What the parts of one window share: the open project, its preview, and a way to each other.
 *
 * Opening another project makes a new workspace and new widgets, so none of this ever changes
 * under a widget.
 *
 * Signals:
 *   refresh ()                     once, before the next frame, after any number of changes to the
 *                                  document. Most widgets need only this.
 *   reveal (guint row, const MwField *field)   the window should go there; field may be NULL
 *   message (const char *text)     the window should say this briefly
 *   offer-undo (const char *text)  the same, with a button that undoes the last edit
 */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

G_BEGIN_DECLS

typedef struct _MwPreview MwPreview;

#define MW_TYPE_WORKSPACE (mw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MwWorkspace, mw_workspace, MW, WORKSPACE, GObject)

MwWorkspace *mw_workspace_new (MwDocument *document);

MwDocument *mw_workspace_get_document (MwWorkspace *self);
/* It starts to play when it is first asked for. */
MwPreview *mw_workspace_get_preview (MwWorkspace *self);
/* Shorthand for mw_document_get_row(). */
const MwRow *mw_workspace_get_row (MwWorkspace *self, MwRowId row);

/* Goes to the page that shows a row, selects it, and focuses `field` if that is not NULL. */
void mw_workspace_reveal (MwWorkspace *self, MwRowId row, const MwField *field);

/* Shows plain text in a toast. */
void mw_workspace_say (MwWorkspace *self, const char *text);
/* The same about the edit just made, with a button that undoes it. */
void mw_workspace_offer_undo (MwWorkspace *self, const char *text);
/* Says why an edit was refused. Does nothing if `error` is NULL. */
void mw_workspace_report (MwWorkspace *self, const GError *error);

/* mw_document_set(), with a refusal reported. */
gboolean mw_workspace_set (MwWorkspace *self, MwRowId row, const MwField *field, MwValue value);

G_END_DECLS
