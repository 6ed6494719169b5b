/* A struct for each kind of row in tables/, with a member for each field.
 *
 * MW_ROW (Task, …) becomes MwTaskRecord. Every struct starts with its `source`, and that of a
 * table's record goes on with its `heading`. Texts are never NULL. A reference is an MwRecordId and
 * a step is its number: both count from 1, with 0 for none. A list has `items` and `count`. */
#pragma once

#include "engine/library/choices.h"
#include "engine/library/row-kinds.h"

typedef struct MwOptionalReal {
  bool set;
  float value;
} MwOptionalReal;

/* An optional choice is laid out like this too. */
typedef struct MwOptionalInteger {
  bool set;
  int32_t value;
} MwOptionalInteger;

typedef struct MwOptionalLevel {
  bool set;
  float value;
  const char *name; /* of a severity; NULL if it is a number */
} MwOptionalLevel;

#define MW_ROW(Type, KIND, ...) typedef struct Mw##Type##Record Mw##Type##Record, MwRecord_##KIND;
#include "engine/library/tables/all.def"

#define MW_ROW(Type, KIND, ...)                                                                    \
  struct Mw##Type##Record {                                                                        \
    uint32_t source;
#define MW_ROW_END(Type, KIND)                                                                     \
  }                                                                                                \
  ;
#define MW_REAL(key, ...) float key;
#define MW_OPTIONAL_REAL(key, ...) MwOptionalReal key;
#define MW_INTEGER(key, ...) int32_t key;
#define MW_OPTIONAL_INTEGER(key, ...) MwOptionalInteger key;
#define MW_LEVEL(key, ...) MwOptionalLevel key;
#define MW_BOOLEAN(key, ...) bool key;
#define MW_TEXT(key, ...) const char *key;
#define MW_COLOR(key, ...) const char *key;
#define MW_CHOICE(key, tag, Set, ...) Mw##Set key;
#define MW_OPTIONAL_CHOICE(key, tag, Set, ...)                                                     \
  struct {                                                                                         \
    bool set;                                                                                      \
    Mw##Set value;                                                                                 \
  }(key);
#define MW_REFERENCE(key, ...) MwRecordId key;
#define MW_SCENE_NAME(key, ...) const char *key;
#define MW_STEP(key, ...) uint32_t key;
#define MW_INLINE(member, Type, KIND) Mw##Type##Record member;
#define MW_PART(key, tag, Type, ...) Mw##Type##Record key;
#define MW_LIST(key, tag, KIND, ...)                                                               \
  struct {                                                                                         \
    const MwRecord_##KIND *items;                                                                  \
    uint32_t count;                                                                                \
  }(key);
#include "engine/library/tables/all.def"
