/* Cellar: a small game for the terminal, whose guard is run by Mindwright.
 *
 *   cellar PACK
 *
 * Type some letters and press Enter. Each is a turn, or a command:
 *   w a s d  walk    .  wait    n  whistle    S  save    L  load    q  quit
 * The pack is loaded again whenever it changes. */
#include <mindwright.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "level.h"

#define STEPS_PER_TURN 5
#define TICK_RATE 10
#define SAVE_FILE "cellar.save"

/* The game's keys for its agents, which are also their places in `actors`. */
enum {
  PLAYER = 1,
  GUARD,
  ACTOR_END
};

typedef struct Actor {
  MwAgentId agent;
  MwTicketId move, animation; /* each has the number 0 while there is none */
  MwVec3 goal;
  float within, speed;
  uint32_t move_began_at, animation_ends_at;
} Actor;

typedef struct Bytes {
  void *data;
  size_t size;
} Bytes;

typedef struct Game {
  const char *pack_path;
  Bytes pack;
  MwLibrary *library;
  MwWorld *world;
  Actor actors[ACTOR_END];
} Game;

/* ---- Odds and ends ---- */

static bool
check (MwResult result, const char *what)
{
  if (result != MW_OK)
    printf ("Could not %s. %s\n", what, mw_result_get_message (result));
  return result == MW_OK;
}

static Bytes
read_file (const char *path)
{
  FILE *file = fopen (path, "rb");
  long size = file != NULL && fseek (file, 0, SEEK_END) == 0 ? ftell (file) : 0;
  Bytes bytes = { size > 0 ? malloc ((size_t) size) : NULL, 0 };

  if (bytes.data != NULL && fseek (file, 0, SEEK_SET) == 0)
    bytes.size = fread (bytes.data, 1, (size_t) size, file);
  if (file != NULL)
    fclose (file);
  return bytes;
}

static MwVec3
place_of (Tile tile)
{
  return (MwVec3){ (float) tile.x, (float) tile.y, 0 };
}

static Tile
tile_at (MwVec3 place)
{
  return (Tile){ (int) (place.x + 0.5f), (int) (place.y + 0.5f) };
}

static MwAgentState
state_of (const MwWorld *world, MwAgentId agent)
{
  MwAgentState state = { .size = sizeof state };

  mw_agent_get_state (world, agent, &state);
  return state;
}

static Actor *
actor_of (Game *game, MwAgentId agent)
{
  return &game->actors[state_of (game->world, agent).key % ACTOR_END];
}

/* ---- What the engine asks of the game ---- */

static bool
read_input (const MwWorld *world, const MwInputQuery *query, float *out_value, void *user_data)
{
  if (strcmp (query->handler, "darkness") != 0)
    return false;
  *out_value = level_is_dark (tile_at (state_of (world, query->agent).position));
  return true;
}

/* An animation takes a second, counted from when it first began, even before a save. */
static bool
begin_animation (MwWorld *world, const MwTicket *ticket, void *user_data)
{
  Actor *actor = actor_of (user_data, ticket->id.agent);

  printf ("%s %s.\n", state_of (world, actor->agent).name, ticket->argument);
  actor->animation = ticket->id;
  actor->animation_ends_at = ticket->began_at + mw_world_seconds_to_steps (world, 1);
  return true;
}

static bool
begin_move (MwWorld *world, const MwTicket *ticket, void *user_data)
{
  Actor *actor = actor_of (user_data, ticket->id.agent);

  actor->move = ticket->id;
  actor->goal = ticket->position;
  actor->within = ticket->within;
  actor->speed = ticket->speed;
  actor->move_began_at = ticket->began_at;
  return true;
}

static void
abandon_ticket (MwWorld *world, MwTicketId ticket, void *user_data)
{
  Actor *actor = actor_of (user_data, ticket.agent);

  if (actor->move.number == ticket.number)
    actor->move.number = 0;
  if (actor->animation.number == ticket.number)
    actor->animation.number = 0;
}

static bool
find_place (const MwWorld *world, const MwPlaceQuery *query, MwVec3 *out_place, void *user_data)
{
  Tile tile = tile_at (query->position);

  *out_place = place_of (tile);
  return level_is_floor (tile);
}

static void
test_sight_lines (const MwWorld *world, MwSightLine *lines, uint32_t count, void *user_data)
{
  for (uint32_t i = 0; i < count; i++)
    lines[i].blocked = !level_is_clear (tile_at (lines[i].from), tile_at (lines[i].to));
}

/* ---- A step ---- */

static void
finish (Game *game, MwTicketId *ticket, bool success)
{
  check (mw_ticket_finish (game->world, *ticket, success), "finish a ticket");
  ticket->number = 0;
}

/* How far it gets in so many steps. All of this follows from the ticket, so none of it is saved. */
static int
count_tiles (const Actor *actor, uint32_t steps)
{
  return (int) (actor->speed * (float) steps / TICK_RATE);
}

static void
walk (Game *game, Actor *actor)
{
  Tile here = tile_at (state_of (game->world, actor->agent).position);
  Tile goal = tile_at (actor->goal), next;
  uint32_t steps = mw_world_get_step_count (game->world) - actor->move_began_at;
  int dx = goal.x - here.x, dy = goal.y - here.y;

  if ((float) (dx * dx + dy * dy) <= actor->within * actor->within) {
    finish (game, &actor->move, true);
  } else if (!level_find_way (here, goal, &next)) {
    finish (game, &actor->move, false);
  } else if (count_tiles (actor, steps) > count_tiles (actor, steps - 1)) {
    mw_agent_set_pose (game->world, actor->agent, place_of (next),
                       place_of ((Tile){ next.x - here.x, next.y - here.y }));
  }
}

static void
tell (const Game *game, const MwEvent *event)
{
  if (event->kind == MW_EVENT_SAID)
    printf ("%s: \"%s\"\n", event->agent_name, event->text);
  else if (event->kind == MW_EVENT_SEEN)
    printf ("%s sees %s.\n", event->agent_name, event->target.name);
  else if (event->kind == MW_EVENT_TASK_STARTED)
    printf ("(%s: %s)\n", event->agent_name,
            mw_library_get_name (game->library, MW_RECORD_TASK, event->task));
}

static void
step (Game *game)
{
  for (Actor *actor = game->actors; actor < game->actors + ACTOR_END; actor++) {
    if (actor->move.number != 0)
      walk (game, actor);
    if (actor->animation.number != 0
        && mw_world_get_step_count (game->world) >= actor->animation_ends_at)
      finish (game, &actor->animation, true);
  }
  check (mw_world_step (game->world), "take a step");
  for (uint32_t i = 0; i < mw_world_count_events (game->world); i++)
    tell (game, mw_world_get_event (game->world, i));
}

/* ---- Saving, loading and reloading ---- */

static void
save (const Game *game)
{
  size_t size = 0;

  mw_world_save (game->world, NULL, 0, &size);
  void *snapshot = malloc (size);
  FILE *file = snapshot != NULL ? fopen (SAVE_FILE, "wb") : NULL;
  bool is_written = file != NULL
                    && check (mw_world_save (game->world, snapshot, size, &size), "save")
                    && fwrite (snapshot, size, 1, file) == 1;

  puts (file != NULL && fclose (file) == 0 && is_written ? "Saved." : "Could not write " SAVE_FILE);
  free (snapshot);
}

/* Agents keep their ids, and the tickets that were open are issued again while it restores. */
static void
load (Game *game)
{
  Bytes snapshot = read_file (SAVE_FILE);
  Game before = *game;

  for (Actor *actor = game->actors; actor < game->actors + ACTOR_END; actor++)
    *actor = (Actor){ .agent = actor->agent };
  if (check (mw_world_restore (game->world, snapshot.data, snapshot.size), "load " SAVE_FILE))
    puts ("Loaded.");
  else
    *game = before;
  free (snapshot.data);
}

static void
reload_if_changed (Game *game)
{
  Bytes pack = read_file (game->pack_path);
  MwLibrary *library = NULL;

  if (pack.size == 0
      || (pack.size == game->pack.size && memcmp (pack.data, game->pack.data, pack.size) == 0)) {
    free (pack.data);
    return;
  }
  free (game->pack.data);
  game->pack = pack;
  if (check (mw_library_load (pack.data, pack.size, NULL, &library), "load the new pack"))
    check (mw_world_swap_library (game->world, library), "change to the new pack");

  /* Whichever library the world is not on can go. */
  if (mw_world_get_library (game->world) == library) {
    mw_library_destroy (game->library);
    game->library = library;
    puts ("Reloaded the pack.");
  } else {
    mw_library_destroy (library);
  }
}

/* ---- Starting and playing ---- */

static bool
add_actor (Game *game, uint64_t key, const char *character, Tile tile)
{
  MwAgentDef def = MW_AGENT_DEF_INIT;

  def.key = key;
  def.name = character;
  def.character = mw_library_find (game->library, MW_RECORD_CHARACTER, character);
  def.position = place_of (tile);
  def.facing = mw_facing_from_degrees (180);
  return check (def.character != 0 ? mw_agent_create (game->world, &def, &game->actors[key].agent)
                                   : MW_ERROR_NOT_FOUND,
                "add a character");
}

static void
warn_of_unknown_handlers (const MwLibrary *library)
{
  for (uint32_t i = 0; i < mw_library_count_handlers (library); i++) {
    const MwExpectedHandler *handler = mw_library_get_handler (library, i);

    if (strcmp (handler->name, handler->kind == MW_HANDLER_INPUT ? "darkness" : "animate") != 0)
      printf ("This game has no handler \"%s\".\n", handler->name);
  }
}

static bool
start (Game *game)
{
  MwLibrary *library;
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwHost host = { .size = sizeof host,
                  .read_input = read_input,
                  .abandon_ticket = abandon_ticket,
                  .begin_move = begin_move,
                  .find_place = find_place,
                  .test_sight_lines = test_sight_lines,
                  .user_data = game };

  def.tick_rate = TICK_RATE;
  errno = 0;
  game->pack = read_file (game->pack_path);
  if (game->pack.size == 0) {
    printf ("Could not read %s. %s.\n", game->pack_path, errno ? strerror (errno) : "It is empty");
    return false;
  }
  if (!check (mw_library_load (game->pack.data, game->pack.size, NULL, &library), "load the pack"))
    return false;
  game->library = library;
  warn_of_unknown_handlers (game->library);
  return check (mw_world_create (game->library, &def, &game->world), "create the world")
         && check (mw_world_set_host (game->world, &host), "set the host")
         && check (mw_world_set_handler (game->world, "animate", begin_animation, game),
                   "set a handler")
         && add_actor (game, PLAYER, "Thief", (Tile){ 5, 2 })
         && add_actor (game, GUARD, "Guard", (Tile){ 17, 2 });
}

static void
draw (const Game *game)
{
  Tile player = tile_at (state_of (game->world, game->actors[PLAYER].agent).position);
  Tile guard = tile_at (state_of (game->world, game->actors[GUARD].agent).position);

  for (int y = 0; y < LEVEL_HEIGHT; y++) {
    for (int x = 0; x < LEVEL_WIDTH; x++)
      putchar (x == player.x && y == player.y ? '@'
               : x == guard.x && y == guard.y ? 'G'
                                              : level_at ((Tile){ x, y }));
    putchar ('\n');
  }
  fflush (stdout);
}

static void
take_turn (Game *game, int key)
{
  MwAgentId player = game->actors[PLAYER].agent;
  Tile way = { (key == 'd') - (key == 'a'), (key == 's') - (key == 'w') };
  Tile here = tile_at (state_of (game->world, player).position);
  Tile next = { here.x + way.x, here.y + way.y };

  reload_if_changed (game);
  if (level_is_floor (next))
    mw_agent_set_pose (game->world, player, place_of (next), place_of (way));
  if (key == 'n')
    check (mw_world_make_noise (game->world,
                                mw_library_find (game->library, MW_RECORD_NOISE, "Whistle"),
                                place_of (here), player),
           "whistle");
  for (int i = 0; i < STEPS_PER_TURN; i++)
    step (game);
}

static void
play (Game *game)
{
  for (int key = '\n'; key != 'q' && key != EOF; key = getchar ()) {
    if (key == '\n')
      draw (game);
    else if (key == 'S')
      save (game);
    else if (key == 'L')
      load (game);
    else
      take_turn (game, key);
  }
}

int
main (int argc, char **argv)
{
  Game game = { .pack_path = argc > 1 ? argv[1] : "cellar.mwpack" };
  bool has_started = start (&game);

  if (has_started)
    play (&game);
  mw_world_destroy (game.world);
  mw_library_destroy (game.library);
  free (game.pack.data);
  return has_started ? EXIT_SUCCESS : EXIT_FAILURE;
}
