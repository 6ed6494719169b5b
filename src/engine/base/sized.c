#include "engine/base/sized.h"

#include <string.h>

void *
mw_sized_copy (void *to, size_t to_size, const void *from, size_t from_size)
{
  size_t shared = to_size < from_size ? to_size : from_size, start = sizeof (uint32_t);

  memcpy ((char *) to + start, (const char *) from + start, shared - start);
  return to;
}
