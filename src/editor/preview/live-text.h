/* Plain text that may change with every frame of a run.
 *
 * For each new text, a wrapping GtkLabel lays it out three times or more, in sight or not, and has
 * the whole window measured again. This lays it out once, only when it is scrolled into sight, and
 * asks for a new size only if it needs more or fewer lines. Its accessible name is always current.
 * It takes whatever width it is given, so let it expand. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MW_TYPE_LIVE_TEXT (mw_live_text_get_type ())
G_DECLARE_FINAL_TYPE (MwLiveText, mw_live_text, MW, LIVE_TEXT, GtkWidget)

/* Unless it `wraps`, it is one line, cut short if it must be. */
void mw_live_text_show (MwLiveText *self, const char *text, gboolean wraps);
/* As it was last laid out. */
PangoLayout *mw_live_text_get_layout (MwLiveText *self);

G_END_DECLS
