/* Uses the real window at random: clicks, keys and drags, each written to the test's log first.
 * See docs/fuzzing.md. */
#pragma once

#include "support/desktop.h"

typedef struct MwMonkey MwMonkey;

/* Opens an example in a window of its own. */
MwMonkey *mw_monkey_new (const char *example, guint32 seed);
void mw_monkey_free (MwMonkey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMonkey, mw_monkey_free)

/* Gives one input. */
void mw_monkey_act (MwMonkey *self);
guint mw_monkey_count_inputs (MwMonkey *self);
/* The inputs that changed the project. */
guint mw_monkey_count_edits (MwMonkey *self);

/* Closes whatever is open over the window. */
void mw_monkey_stop (MwMonkey *self);
MwDocument *mw_monkey_get_document (MwMonkey *self);
GtkWindow *mw_monkey_get_window (MwMonkey *self);
