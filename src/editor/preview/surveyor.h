/* Keeps the surveys that a widget shows up to date, through every step and edit of the preview.
 *
 * They are made on the preview's thread, a few times a second at most, and only while the widget
 * is showing.
 *
 * Signals:
 *   answered ()    there are newer surveys
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/preview/preview.h"
#include "lab/survey.h"

G_BEGIN_DECLS

#define MW_TYPE_SURVEYOR (mw_surveyor_get_type ())
G_DECLARE_FINAL_TYPE (MwSurveyor, mw_surveyor, MW, SURVEYOR, GObject)

/* The widget is to drop the surveyor when it is disposed. */
MwSurveyor *mw_surveyor_new (MwPreview *preview, GtkWidget *widget);

/* These questions stand until the next call. Asking the same again does nothing. */
void mw_surveyor_ask (MwSurveyor *self, const MwQuestion *questions, guint n_questions);

/* The latest survey, borrowed until the next "answered". NULL before the first, and while there is
 * no scene to play. */
const MwSurvey *mw_surveyor_get (MwSurveyor *self, MwQuestion question);

G_END_DECLS
