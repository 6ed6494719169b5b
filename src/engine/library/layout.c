#include "engine/library/layout.h"

#include "engine/library/library.h"

#include <string.h>

/* N_OPTIONS_NodeKind and its like. */
#define MW_CHOICES(Set) enum {
#define MW_OPTION(CONSTANT, ...) PLACE_OF_##CONSTANT,
#define MW_CHOICES_END(Set)                                                                        \
  N_OPTIONS_##Set                                                                                  \
  }                                                                                                \
  ;
#include "engine/library/tables/choices.def"
#include "engine/library/tables/public-choices.def"
#undef MW_CHOICES
#undef MW_OPTION
#undef MW_CHOICES_END

#define MW_CHOICES(Set) _Static_assert(sizeof (Mw##Set) == sizeof (int32_t), "read as integers");
#define MW_OPTION(CONSTANT, ...)                                                                   \
  _Static_assert((int) (CONSTANT) == (int) PLACE_OF_##CONSTANT, "as in mindwright.h");
#define MW_CHOICES_END(Set)
#include "engine/library/tables/public-choices.def"

#define SLOT(TYPE, key, number, ...)                                                               \
  { .type = MW_SLOT_##TYPE, .tag = (number), .offset = offsetof (Record, key), __VA_ARGS__ },

#define MW_ROW(Type, KIND, ...)                                                                    \
  static MwLayout layout_of_##KIND (void)                                                          \
  {                                                                                                \
    typedef Mw##Type##Record Record;                                                               \
    static const MwFieldSlot slots[] = {
#define MW_ROW_END(Type, KIND)                                                                     \
  }                                                                                                \
  ;                                                                                                \
  return (MwLayout){ sizeof (Record), slots, sizeof slots / sizeof *slots };                       \
  }
#define MW_REAL(key, tag, usual, low, high, ...)                                                   \
  SLOT (REAL, key, tag, .fallback = (usual), .min = (low), .max = (high))
#define MW_OPTIONAL_REAL(key, tag, low, high, ...)                                                 \
  SLOT (OPTIONAL_REAL, key, tag, .min = (low), .max = (high))
#define MW_INTEGER(key, tag, usual, low, high, ...)                                                \
  SLOT (INTEGER, key, tag, .fallback = (usual), .min = (low), .max = (high))
#define MW_OPTIONAL_INTEGER(key, tag, low, high, ...)                                              \
  SLOT (OPTIONAL_INTEGER, key, tag, .min = (low), .max = (high))
#define MW_LEVEL(key, tag, ...) SLOT (LEVEL, key, tag, )
#define MW_BOOLEAN(key, tag, usual, ...) SLOT (BOOLEAN, key, tag, .fallback = (usual), .max = 1)
#define MW_TEXT(key, tag, usual, ...) SLOT (TEXT, key, tag, .fallback_text = (usual))
#define MW_COLOR(key, tag, ...) MW_TEXT (key, tag, "", )
#define MW_SCENE_NAME(key, tag, ...) MW_TEXT (key, tag, "", )
#define MW_CHOICE(key, tag, Set, usual, ...) MW_INTEGER (key, tag, usual, 0, N_OPTIONS_##Set - 1, )
#define MW_OPTIONAL_CHOICE(key, tag, Set, ...)                                                     \
  MW_OPTIONAL_INTEGER (key, tag, 0, N_OPTIONS_##Set - 1, )
#define MW_REFERENCE(key, tag, KIND, ...)                                                          \
  SLOT (REFERENCE, key, tag, .kind = MW_ROW_##KIND, .max = MW_MAX_RECORDS)
#define MW_STEP(key, tag, ...) SLOT (STEP, key, tag, .kind = MW_ROW_STEP, .max = MW_MAX_STEPS)
#define MW_INLINE(member, Type, KIND) SLOT (INLINE, member, 0, .kind = MW_ROW_##KIND)
#define MW_PART(key, tag, Type, KIND, ...) SLOT (PART, key, tag, .kind = MW_ROW_##KIND)
#define MW_LIST(key, tag, KIND, limit, ...)                                                        \
  SLOT (LIST, key, tag, .kind = MW_ROW_##KIND, .max = (limit))
#include "engine/library/tables/all.def"

MwLayout
mw_layout_of (MwRowKind kind)
{
  static MwLayout (*const layouts[MW_N_ROW_KINDS]) (void) = {
#define MW_ROW(Type, KIND, ...) [MW_ROW_##KIND] = layout_of_##KIND,
#include "engine/library/tables/all.def"
  };

  return layouts[kind]();
}

static void
set_default (const MwFieldSlot *slot, void *member)
{
  switch (slot->type) {
  case MW_SLOT_REAL:
    *(float *) member = (float) slot->fallback;
    break;
  case MW_SLOT_INTEGER:
    memcpy (member, &(int32_t){ (int32_t) slot->fallback }, sizeof (int32_t));
    break;
  case MW_SLOT_BOOLEAN:
    *(bool *) member = slot->fallback != 0;
    break;
  case MW_SLOT_TEXT:
    *(const char **) member = slot->fallback_text;
    break;
  case MW_SLOT_INLINE:
  case MW_SLOT_PART:
    mw_record_set_defaults (slot->kind, member);
    break;
  default:
    break;
  }
}

void
mw_record_set_defaults (MwRowKind kind, void *record)
{
  MwLayout layout = mw_layout_of (kind);

  memset (record, 0, layout.size);
  for (size_t i = 0; i < layout.slot_count; i++)
    set_default (&layout.slots[i], (char *) record + layout.slots[i].offset);
}
