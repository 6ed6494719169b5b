/* Makes a call once with each of its arguments spoiled in each way, and then once as it should be.
 *
 *   RESULT (mw_agent_set_pose (W, ID (ann), PLACE, PLACE));
 *
 * A spoiled call must give an error, or for VALUE zero, and leave the world as it was. The sound
 * one must succeed, which shows that the spoiling was the cause; it is then taken back. */
#pragma once

#include "scenes.h"

#define RESULT(call) SPOIL (#call, TRUE, (call) == MW_OK)
#define VALUE(call) SPOIL (#call, TRUE, (call) != 0)
/* For a value that is zero here even when the call is sound. It shows only that no harm is done. */
#define EMPTY(call) SPOIL (#call, FALSE, (call) != 0)
#define SPOIL(text, must_succeed, succeeded)                                                       \
  do {                                                                                             \
    mw_spoil_begin (text);                                                                         \
    while (mw_spoil_judge ((must_succeed), (succeeded)))                                           \
      continue;                                                                                    \
  } while (false)

/* The arguments that can be spoiled. */
#define MAYBE_NULL(pointer) (mw_spoil_pick (1) ? NULL : (pointer))
#define NUMBER(good) (mw_spoil_pick (1) ? NAN : (good))
#define PLACE mw_spoil_place ()
#define CHOICE(good) (mw_spoil_pick (1) ? 0x7fffff : (good)) /* a record, an enum or a position */
#define ID(id) ((__typeof__ (id)){ CHOICE ((id).index), CHOICE ((id).generation) })
#define SIZED(Type, ...) ((Type *) mw_spoil_size (&(Type){ .size = sizeof (Type), __VA_ARGS__ }))
#define BLANK(Type) ((Type *) mw_spoil_size (&(Type){ .size = sizeof (Type) }))
#define OUT(Type) MAYBE_NULL (&(Type){ 0 })

/* The calls are made on this world, which is put back as it is now. */
void mw_spoil_start (MwWorld *world);
/* Returns the text of all the calls made. */
char *mw_spoil_finish (void);

void mw_spoil_begin (const char *call);
/* Whether to make the call again. */
gboolean mw_spoil_judge (gboolean must_succeed, gboolean succeeded);
/* In which of so many ways to spoil this argument now, counting from 1; or 0. */
guint mw_spoil_pick (guint ways);
MwVec3 mw_spoil_place (void);
void *mw_spoil_size (void *sized);
