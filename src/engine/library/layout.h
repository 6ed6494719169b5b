/* Where each field of a pack goes in its record, and what it may hold. */
#pragma once

#include "engine/library/records.h"

typedef enum MwFieldSlotType {
  MW_SLOT_REAL,
  MW_SLOT_OPTIONAL_REAL,
  MW_SLOT_INTEGER,
  MW_SLOT_OPTIONAL_INTEGER,
  MW_SLOT_LEVEL,
  MW_SLOT_BOOLEAN,
  MW_SLOT_TEXT,
  MW_SLOT_REFERENCE,
  MW_SLOT_STEP,
  MW_SLOT_INLINE,
  MW_SLOT_PART,
  MW_SLOT_LIST,
} MwFieldSlotType;

typedef struct MwFieldSlot {
  MwFieldSlotType type;
  uint16_t tag;
  size_t offset;
  double fallback, min, max; /* a list's `max` is its greatest count */
  const char *fallback_text;
  MwRowKind kind; /* that it refers to or holds */
} MwFieldSlot;

typedef struct MwLayout {
  size_t size;
  const MwFieldSlot *slots;
  size_t slot_count;
} MwLayout;

/* Every list in a record is laid out like this. */
typedef struct MwAnyList {
  const void *items;
  uint32_t count;
} MwAnyList;

MwLayout mw_layout_of (MwRowKind kind);
