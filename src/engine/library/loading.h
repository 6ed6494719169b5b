/* The two halves of making a library. */
#pragma once

#include "engine/library/library.h"

/* Fills in `library->project` from a pack, checking all of it. */
MwResult mw_library_read_pack (MwLibrary *library, const void *pack, size_t size);

/* Works out everything else from `library->project`. False if memory runs out. */
bool mw_library_make_plans (MwLibrary *library);
bool mw_library_list_handlers (MwLibrary *library);
