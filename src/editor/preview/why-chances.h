/* Keeps, while the preview is paused, what would have made each of the selected agent's losers win.
 */
#pragma once

#include "editor/study.h"
#include "editor/workspace.h"
#include "lab/chances.h"

G_BEGIN_DECLS

typedef struct MwWhyChances MwWhyChances;

/* `update` is called with the widget when there is an answer. The widget is to free this when it
 * is disposed. */
MwWhyChances *mw_why_chances_new (MwWorkspace *workspace, GtkWidget *widget,
                                  void (*update) (GtkWidget *widget));
void mw_why_chances_free (MwWhyChances *self);

/* NULL unless they are of this decision. */
const MwChances *mw_why_chances_get (const MwWhyChances *self, const MwWhy *why);
MwStudy *mw_why_chances_get_study (const MwWhyChances *self);

G_END_DECLS
