#include "engine/world/host.h"

static MwNamedHandler *
find_set (const MwWorld *world, const char *name)
{
  for (uint32_t i = 0; i < world->attached.handlers.count; i++) {
    MwNamedHandler *handler = &world->attached.handlers.items[i];

    if (name != NULL && handler->name != NULL ? strcmp (handler->name, name) == 0
                                              : handler->name == name)
      return handler;
  }
  return NULL;
}

MwNamedHandler
mw_handlers_find (const MwWorld *world, const char *name, const MwActionRecord *action)
{
  const MwHost *host = &world->attached.host;
  const MwNamedHandler *handler = find_set (world, name);

  if (handler == NULL && action != NULL)
    handler = find_set (world, NULL);
  if (handler != NULL)
    return *handler;

  bool is_for_the_game = action == NULL || *name != '\0'
                         || (action->speech.set && action->speech.value == MW_SPEECH_CUSTOM);

  return (MwNamedHandler){ NULL, is_for_the_game ? host->begin_ticket : NULL, host->user_data };
}

static void
remove_handler (MwWorld *world, MwNamedHandler *handler)
{
  if (handler->name != NULL)
    mw_release (world->allocator, handler->name, strlen (handler->name) + 1, 1);
  mw_array_remove (&world->attached.handlers,
                   (uint32_t) (handler - world->attached.handlers.items));
}

void
mw_handlers_release (MwWorld *world)
{
  while (world->attached.handlers.count > 0)
    remove_handler (world, world->attached.handlers.items);
  mw_array_release (world->allocator, &world->attached.handlers);
}

static MwResult
add_handler (MwWorld *world, const char *name, MwNamedHandler handler)
{
  MwAttachments *attached = &world->attached;

  if (!mw_array_reserve (world->allocator, &attached->handlers, attached->handlers.count + 1))
    return MW_ERROR_OUT_OF_MEMORY;
  if (name != NULL) {
    size_t size = strlen (name) + 1;

    handler.name = mw_allocate (world->allocator, size, 1);
    if (handler.name == NULL)
      return MW_ERROR_OUT_OF_MEMORY;
    memcpy (handler.name, name, size);
  }
  attached->handlers.items[attached->handlers.count++] = handler;
  return MW_OK;
}

MwResult
mw_world_set_handler (MwWorld *world, const char *name, MwTicketHandler handler, void *user_data)
{
  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  if (name != NULL && *name == '\0')
    return MW_ERROR_INVALID_ARGUMENT;

  MwNamedHandler *old = find_set (world, name);

  if (old == NULL)
    return handler != NULL ? add_handler (world, name, (MwNamedHandler){ NULL, handler, user_data })
                           : MW_OK;
  if (handler != NULL)
    *old = (MwNamedHandler){ old->name, handler, user_data };
  else
    remove_handler (world, old);
  return MW_OK;
}

MwResult
mw_world_set_host (MwWorld *world, const MwHost *host)
{
  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  if (host != NULL && !mw_is_whole (host))
    return MW_ERROR_INVALID_ARGUMENT;
  MwHost whole = { .size = sizeof whole };

  mw_sized_read (host, &whole);
  world->attached.host = whole;
  return MW_OK;
}
