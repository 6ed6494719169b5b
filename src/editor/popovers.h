/* What GtkPopover leaves undone. */
#pragma once

/* From now on, a popover closes when its window is destroyed, and when what it points at is
 * scrolled out of sight. In GTK 4.8 the first would leave the other windows deaf to clicks and
 * keys, and on X11 the second is an error once that place is off the screen. */
void mw_popovers_close_when_stranded (void);
