/* The handlers that a library names. The walk follows the layouts, so it finds an input or a node
 * wherever a row can hold one. */
#include "engine/base/array.h"
#include "engine/library/layout.h"
#include "engine/library/loading.h"

#include <string.h>

typedef struct Search {
  const MwAllocator *allocator;
  MW_ARRAY (MwExpectedHandler) found; /* sorted */
  bool short_of_memory;
} Search;

static int
compare (const MwExpectedHandler *a, const MwExpectedHandler *b)
{
  int order = a->kind != b->kind ? (int) a->kind - (int) b->kind : strcmp (a->name, b->name);

  return order != 0 ? order : strcmp (a->module, b->module);
}

static void
add (Search *search, MwExpectedHandler handler)
{
  uint32_t low = 0, high = search->found.count;

  if (handler.name[0] == '\0')
    return;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    int order = compare (&search->found.items[middle], &handler);

    if (order == 0)
      return;
    if (order < 0)
      low = middle + 1;
    else
      high = middle;
  }
  if (!mw_array_push (search->allocator, &search->found, handler)) {
    search->short_of_memory = true;
    return;
  }
  MwExpectedHandler *place = search->found.items + low;
  memmove (place + 1, place, (search->found.count - 1 - low) * sizeof *place);
  *place = handler;
}

static void
look_at (Search *search, MwRowKind kind, const void *row)
{
  const MwInputRecord *input = kind == MW_ROW_INPUT ? row : NULL;
  const MwNodeRecord *node = kind == MW_ROW_NODE ? row : NULL;
  const MwActionRecord *action = kind == MW_ROW_ACTION ? row : NULL;
  const MwEffectRecord *effect = kind == MW_ROW_EFFECT ? row : NULL;

  if (input != NULL && input->input == MW_INPUT_HOST)
    add (search, (MwExpectedHandler){ MW_HANDLER_INPUT, input->handler, "" });
  if (node != NULL && node->node == MW_NODE_HOST)
    add (search, (MwExpectedHandler){ MW_HANDLER_NODE, node->handler, "" });
  if (action != NULL)
    add (search, (MwExpectedHandler){ MW_HANDLER_ACTION, action->handler, action->module });
  if (effect != NULL && effect->kind == MW_EFFECT_HOST)
    add (search, (MwExpectedHandler){ MW_HANDLER_EFFECT, effect->handler, "" });
}

static void
visit (Search *search, MwRowKind kind, const void *row)
{
  MwLayout layout = mw_layout_of (kind);

  for (const MwFieldSlot *slot = layout.slots; slot < layout.slots + layout.slot_count; slot++) {
    const void *member = (const char *) row + slot->offset;

    /* A record's heading comes before its other fields. */
    if (slot->type == MW_SLOT_INLINE && slot->kind == MW_ROW_HEADING
        && !((const MwHeadingRecord *) member)->enabled)
      return;
    if (slot->type == MW_SLOT_INLINE || slot->type == MW_SLOT_PART)
      visit (search, slot->kind, member);
    if (slot->type == MW_SLOT_LIST) {
      MwAnyList list;

      memcpy (&list, member, sizeof list);
      for (uint32_t i = 0; i < list.count; i++)
        visit (search, slot->kind, (const char *) list.items + i * mw_layout_of (slot->kind).size);
    }
  }
  look_at (search, kind, row);
}

bool
mw_library_list_handlers (MwLibrary *library)
{
  Search search = { .allocator = mw_arena_get_allocator (&library->arena) };

  visit (&search, MW_ROW_PROJECT, &library->project);
  MwExpectedHandler *kept = mw_arena_allocate (&library->arena, search.found.count, sizeof *kept);
  for (uint32_t i = 0; kept != NULL && i < search.found.count; i++)
    kept[library->handler_count++] = search.found.items[i];
  library->handlers = kept;
  mw_array_release (search.allocator, &search.found);
  return kept != NULL && !search.short_of_memory;
}

uint32_t
mw_library_count_handlers (const MwLibrary *library)
{
  return library != NULL ? library->handler_count : 0;
}

const MwExpectedHandler *
mw_library_get_handler (const MwLibrary *library, uint32_t index)
{
  return index < mw_library_count_handlers (library) ? &library->handlers[index] : NULL;
}
