#include "lab/steps.h"

#include <string.h>

guint
mw_count_before_step (GArray *items, guint32 step)
{
  gsize item_size = g_array_get_element_size (items);
  guint low = 0;
  guint high = items->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;
    guint32 found = 0;
    memcpy (&found, items->data + middle * item_size, sizeof found);
    if (found < step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
