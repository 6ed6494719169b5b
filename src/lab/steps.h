/* Searching the lab's lists, which are all in order of step. */
#pragma once

#include <glib.h>

/* How many items come before `step`. Each item of the array starts with its step, a guint32. */
guint mw_count_before_step (GArray *items, guint32 step);
guint mw_count_items_before_step (gconstpointer items, guint count, gsize item_size, guint32 step);
