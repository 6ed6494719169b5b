/* The CRC-32 of zip and PNG, which guards packs and snapshots against damage. */
#pragma once

#include <stddef.h>
#include <stdint.h>

uint32_t mw_crc32 (const void *bytes, size_t size);
