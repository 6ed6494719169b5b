#include "lab/steps.h"

#include <string.h>

guint
mw_count_items_before_step (gconstpointer items, guint count, gsize item_size, guint32 step)
{
  guint low = 0;
  guint high = count;

  while (low < high) {
    guint middle = low + (high - low) / 2;
    guint32 found = 0;
    memcpy (&found, (const char *) items + middle * item_size, sizeof found);
    if (found < step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

guint
mw_count_before_step (GArray *items, guint32 step)
{
  return mw_count_items_before_step (items->data, items->len, g_array_get_element_size (items),
                                     step);
}
