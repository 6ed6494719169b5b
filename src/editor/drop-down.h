/* What GtkDropDown leaves undone. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* While its search is enabled, typing in the open list goes to that, any part of a name matches,
 * and Enter takes the highlighted match. */
void mw_drop_down_search_by_typing (GtkDropDown *drop_down);

/* From now on, the button that takes the focus inside any drop-down has the drop-down's name. */
void mw_drop_downs_share_their_names (void);

/* Makes the open list as wide as its names, where it would shorten them to fit the button. */
void mw_drop_down_widen_list (GtkDropDown *drop_down);

G_END_DECLS
