/* The boards of a frame, and what world rules have made of its things. */

#include <math.h>

#include "engine/library/library.h"
#include "lab/frame-private.h"
#include "lab/sentences.h"

MwColor
mw_color_of_noun (const char *text, MwNounId noun)
{
  /* From the far end of the palette, so that things do not look like factions. */
  return mw_color_resolve (text, 0U - noun);
}

MwNounId
mw_frame_draft_picture_nature (MwFrameDraft *self, const MwWorld *world, MwThingId thing,
                               MwFrameNature *out_nature)
{
  MwThingState state = { .size = sizeof state };

  mw_thing_get_state (world, thing, &state);
  *out_nature = (MwFrameNature){
    .is_burning = state.is_burning,
    .is_wet = state.is_wet,
    .is_floating = state.is_floating,
    .is_hidden = state.is_hidden,
  };

  const MwNounRecord *noun = mw_library_noun (mw_world_get_library (world), state.noun);
  if (noun && state.noun != state.given) {
    out_nature->new_noun = mw_store_copy_text (&self->store, noun->heading.name);
    out_nature->new_color = mw_color_of_noun (noun->color, state.noun);
  }
  return state.noun;
}

static const MwFrameWord *
picture_words (MwFrameDraft *self, const MwLibrary *library, const MwBoardDef *def)
{
  MwFrameWord *words = mw_store_new (&self->store, MwFrameWord, def->word_count);

  for (guint i = 0; i < def->word_count; i++) {
    MwWord word = def->words[i];
    const MwNounRecord *noun = mw_library_noun (library, word.noun);

    words[i] = (MwFrameWord){
      .source = word.noun ? mw_library_get_source (library, MW_RECORD_NOUN, word.noun)
                          : mw_library_get_source (library, MW_RECORD_VERB, word.verb),
      .text = mw_store_take (&self->store, mw_lab_dup_word (library, word)),
      .is_noun = noun != NULL,
      .color = mw_color_of_noun (noun ? noun->color : "", word.noun),
    };
  }
  return words;
}

void
mw_frame_draft_add_boards (MwFrameDraft *self, const MwWorld *world)
{
  guint count = mw_world_count_boards (world);
  MwFrameBoard *boards = mw_store_new (&self->store, MwFrameBoard, count);

  for (guint i = 0; i < count; i++) {
    MwBoardId id = mw_world_get_board (world, i);
    MwBoardDef def = MW_BOARD_DEF_INIT;
    MwBoardState state = { .size = sizeof state };

    mw_board_get (world, id, &def);
    mw_board_get_state (world, id, &state);
    boards[i] = (MwFrameBoard){
      .source = def.source,
      .name = mw_store_copy_text (&self->store, def.name),
      .position = def.position,
      .words = picture_words (self, mw_world_get_library (world), &def),
      .n_words = def.word_count,
      .kind = state.sentence.kind,
      .status = state.status,
      .sentence = mw_store_take (&self->store, mw_lab_dup_sentence (world, id)),
      .verdict = mw_store_take (&self->store, mw_lab_dup_verdict (world, id)),
      .meaning = mw_store_take (&self->store, mw_lab_dup_meaning (world, id)),
      .ring_radius = state.sentence.kind == MW_SENTENCE_REDEFINITION ? INFINITY : state.ring_radius,
    };
  }
  self->frame.boards = boards;
  self->frame.n_boards = count;
}

const MwFrameBoard *
mw_frame_find_board (const MwFrame *self, guint32 source)
{
  for (guint i = 0; self && source != 0 && i < self->n_boards; i++)
    if (self->boards[i].source == source)
      return &self->boards[i];
  return NULL;
}
