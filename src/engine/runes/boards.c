/* Adding boards, and writing on them. */
#include "engine/runes/law.h"

static MwResult
check_words (const MwWorld *world, const MwWord *words, uint32_t count)
{
  if (words == NULL && count > 0)
    return MW_ERROR_INVALID_ARGUMENT;
  if (count > MW_MAX_WORDS)
    return MW_ERROR_LIMIT;
  for (uint32_t i = 0; i < count; i++) {
    if (words[i].noun != 0 && words[i].verb != 0)
      return MW_ERROR_INVALID_ARGUMENT;
    if (words[i].noun >= world->runes.nouns.count
        || words[i].verb >= world->runes.verb_owners.count)
      return MW_ERROR_NOT_FOUND;
  }
  return MW_OK;
}

/* Returns whether they differ from those that it had. `words` may be the board's own. */
static bool
put_words (MwWorld *world, MwBoard *board, const MwWord *words, uint32_t count)
{
  bool differ = count != board->word_count;

  for (uint32_t i = 0; i < count; i++) {
    differ |= words[i].noun != board->words[i].noun || words[i].verb != board->words[i].verb;
    board->words[i] = words[i];
  }
  if (differ) {
    board->word_count = count;
    board->number = ++world->runes.sentences_made;
    board->written_at = MW_NEVER;
    board->ring_radius = 0;
  }
  return differ;
}

static MwResult
begin_board_change (MwWorld *world, MwBoardId id, MwBoard **out_board)
{
  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  *out_board = mw_world_board (world, id);
  return *out_board != NULL ? MW_OK : MW_ERROR_NOT_FOUND;
}

static MwResult
check_def (const MwWorld *world, const MwBoardDef *def)
{
  if (def == NULL || !mw_is_place (def->position)
      || !(def->ring_speed >= 0 && def->ring_speed <= MW_MAX_COORDINATE))
    return MW_ERROR_INVALID_ARGUMENT;
  return check_words (world, def->words, def->word_count);
}

/* What a ring has reached stays reached when the ring is moved or slowed. That notes the other
 * rings too, and an agent may have walked into one of those since it was last judged. */
static void
move_ring (MwWorld *world, MwBoard *board, const MwBoardDef *def)
{
  MwThing thing;

  if (board->ring_speed == def->ring_speed
      && (def->ring_speed == 0
          || mw_vec2_equal (mw_ground (board->position), mw_ground (def->position))))
    return;
  for (uint32_t i = 0; board->ring_radius > 0 && (thing = mw_world_thing_at (world, i)).handle; i++)
    if (mw_thing_note_rings (world, thing))
      mw_thing_unsettle (world, thing);
  mw_law_mark (world, &board->ruling);
}

static MwResult
define_board (MwWorld *world, MwBoard *board, const MwBoardDef *def)
{
  const char *name = mw_world_keep (world, def->name);

  if (name == NULL)
    return MW_ERROR_OUT_OF_MEMORY;
  move_ring (world, board, def);
  board->source = def->source;
  board->name = name;
  board->position = def->position;
  board->ring_speed = def->ring_speed;
  put_words (world, board, def->words, def->word_count);
  mw_law_revise (world);
  return MW_OK;
}

MwResult
mw_board_create (MwWorld *world, const MwBoardDef *def, MwBoardId *out_board)
{
  if (mw_world_must_queue (world) && out_board == NULL)
    return mw_queue_add (world, MW_CALL_BOARD_CREATE, (MwCall){ .given = def });

  def = mw_sized_read (def, &(MwBoardDef) MW_BOARD_DEF_INIT);
  MwResult result = mw_world_begin_change (world);
  MwWord words[MW_MAX_WORDS];

  if (result == MW_OK)
    result = check_def (world, def);
  if (result != MW_OK)
    return result;
  if (world->runes.boards.order.count == MW_MAX_BOARDS)
    return MW_ERROR_LIMIT;

  /* The words may be borrowed from another board, which adding this one can move. */
  MwBoardDef copy = *def;
  for (uint32_t i = 0; i < def->word_count; i++)
    words[i] = def->words[i];
  copy.words = words;

  MwBoard *board = mw_pool_add (&world->runes.boards, world->allocator);
  if (board == NULL)
    return MW_ERROR_OUT_OF_MEMORY;
  board->written_at = MW_NEVER;
  result = define_board (world, board, &copy);
  if (result != MW_OK)
    mw_pool_undo_add (&world->runes.boards, board);
  else if (out_board != NULL)
    *out_board = board->id;
  return result;
}

MwResult
mw_board_change (MwWorld *world, MwBoardId board_id, const MwBoardDef *def)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_BOARD_CHANGE,
      (MwCall){ .thing = { board_id.index, board_id.generation }, .given = def });

  def = mw_sized_read (def, &(MwBoardDef) MW_BOARD_DEF_INIT);
  MwBoard *board;
  MwResult result = begin_board_change (world, board_id, &board);

  if (result == MW_OK)
    result = check_def (world, def);
  if (result == MW_OK)
    result = define_board (world, board, def);
  return result == MW_OK ? mw_world_end_change (world) : result;
}

MwResult
mw_board_set_words (MwWorld *world, MwBoardId board_id, const MwWord *words, uint32_t count)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_SET_WORDS,
                         (MwCall){ .thing = { board_id.index, board_id.generation },
                                   .given = words,
                                   .number = count });

  MwBoard *board;
  MwResult result = begin_board_change (world, board_id, &board);

  if (result == MW_OK)
    result = check_words (world, words, count);
  if (result == MW_OK && put_words (world, board, words, count))
    mw_law_revise (world);
  return result;
}

MwResult
mw_board_destroy (MwWorld *world, MwBoardId board_id)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_BOARD_DESTROY,
                         (MwCall){ .thing = { board_id.index, board_id.generation } });

  MwResult result = mw_board_set_words (world, board_id, NULL, 0);

  if (result == MW_OK)
    mw_pool_remove (&world->runes.boards, mw_world_board (world, board_id));
  return result;
}

MwResult
mw_world_clear_words (MwWorld *world)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_CLEAR_WORDS, (MwCall){ 0 });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  for (uint32_t i = 0; i < world->runes.boards.order.count; i++)
    put_words (world, mw_pool_at (&world->runes.boards, i), NULL, 0);
  mw_law_revise (world);
  return MW_OK;
}

/* ---- From the library's rows ---- */

static uint32_t
read_words (const MwWordRecord *rows, uint32_t count, MwWord words[MW_MAX_WORDS])
{
  uint32_t i = 0;

  for (; i < count && i < MW_MAX_WORDS; i++)
    words[i] = (MwWord){ rows[i].noun, rows[i].noun == 0 ? rows[i].verb : 0 };
  return i;
}

MwResult
mw_scene_add_board (MwWorld *world, const MwBoardRecord *row)
{
  MwWord words[MW_MAX_WORDS];
  MwBoardDef def = {
    .size = sizeof def,
    .source = row->source,
    .name = row->name,
    .position = { row->at.x, row->at.y, 0 },
    .words = words,
    .word_count = read_words (row->words.items, row->words.count, words),
    .ring_speed = row->ring_speed,
  };

  return mw_board_create (world, &def, NULL);
}

MwResult
mw_board_write (MwWorld *world, const char *board, const MwWordRecord *rows, uint32_t count)
{
  MwWord words[MW_MAX_WORDS];

  return mw_board_set_words (world, mw_world_find_board (world, board), words,
                             read_words (rows, count, words));
}

/* ---- Reading ---- */

MwResult
mw_board_get (const MwWorld *world, MwBoardId board_id, MwBoardDef *out_def)
{
  if (world == NULL || !mw_is_whole (out_def))
    return MW_ERROR_INVALID_ARGUMENT;
  const MwBoard *board = mw_world_board (world, board_id);
  if (board == NULL)
    return MW_ERROR_NOT_FOUND;
  MwBoardDef whole = {
    .source = board->source,
    .name = board->name,
    .position = board->position,
    .words = board->words,
    .word_count = board->word_count,
    .ring_speed = board->ring_speed,
  };
  mw_sized_write (out_def, &whole);
  return MW_OK;
}

MwResult
mw_board_get_state (const MwWorld *world, MwBoardId board_id, MwBoardState *out_state)
{
  if (world == NULL || !mw_is_whole (out_state))
    return MW_ERROR_INVALID_ARGUMENT;
  const MwBoard *board = mw_world_board (world, board_id);
  if (board == NULL)
    return MW_ERROR_NOT_FOUND;
  MwBoardState whole = {
    .sentence = board->sentence,
    .status = board->status,
    .written_at = board->written_at,
    .ring_radius = board->ring_speed > 0 ? board->ring_radius : INFINITY,
  };
  if (board->status == MW_BOARD_OVERRULED)
    whole.overruled_by = mw_world_find_owner (world, board->sentence.subject);
  mw_sized_write (out_state, &whole);
  return MW_OK;
}

uint32_t
mw_world_count_boards (const MwWorld *world)
{
  return world != NULL ? world->runes.boards.order.count : 0;
}

MwBoardId
mw_world_get_board (const MwWorld *world, uint32_t position)
{
  if (position >= mw_world_count_boards (world))
    return (MwBoardId){ 0 };
  return ((const MwBoard *) mw_pool_at (&world->runes.boards, position))->id;
}

MwBoardId
mw_world_find_board (const MwWorld *world, const char *name)
{
  const MwBoard *board =
    world != NULL ? mw_names_find_bearer (&world->names, &world->runes.boards, MwBoard, name)
                  : NULL;

  return board != NULL ? board->id : (MwBoardId){ 0 };
}
