#include "config.h"

#include "lab/game-module.h"

#include <glib/gi18n.h>
#include <gmodule.h>

#include "engine/base/hash.h"
#include "engine/base/sized.h"
#include "lab/pack.h"

/* Twice this many answers are kept at most, in about 100 MB. Older ones are asked for again. */
#define ANSWERS_PER_VOLUME 1000000

typedef struct Answer {
  guint64 question;    /* a hash of it, and of the world's state */
  MwNodeStatus status; /* of an input: succeeded if it was answered */
  float value;
} Answer;

struct MwGameModule {
  GModule *code;
  MwModule handlers;

  GMutex lock; /* for the rest, and held while a handler runs */
  GHashTable *answers, *older_answers;
};

struct MwModuleSeat {
  MwGameModule *module;
  MwWorld *world;
  GPtrArray *tickets; /* those that are open, oldest first */
  gboolean is_stepping;
  guint64 state; /* the world's hash before the step in hand */
};

/* ---- Loading ---- */

/* The loader takes a name that it knows for the file that it knows, so each time has a new one. */
static char *
dup_unused_spelling (const char *path)
{
  static gint times;
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  GString *spelling = g_string_new (NULL);

  for (gint i = g_atomic_int_add (&times, 1); i > 0; i--)
    g_string_append (spelling, G_DIR_SEPARATOR_S ".");
  return g_string_free (g_string_append (spelling, absolute), FALSE);
}

/* NULL, or why it cannot be used. */
static char *
load (MwGameModule *self, const char *path)
{
  g_autofree char *spelling = dup_unused_spelling (path);
  const MwModule *(*describe) (void) = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_strdup (_ ("There is no such file"));
  self->code = g_module_open (spelling, G_MODULE_BIND_LOCAL);
  if (!self->code) {
    const char *cause = g_module_error ();

    if (g_str_has_prefix (cause, spelling))
      cause += strlen (spelling) + strspn (cause + strlen (spelling), ": ");
    return g_strdup_printf (_ ("It cannot be loaded as a module (%s)"), cause);
  }
  if (!g_module_symbol (self->code, "mindwright_module", (gpointer *) &describe) || !describe)
    return g_strdup (_ ("It does not define mindwright_module()"));

  const MwModule *given = describe ();
  if (!mw_sized_read (given, &self->handlers))
    return g_strdup (_ ("Its mindwright_module() gave no handlers"));
  return NULL;
}

static GHashTable *
new_volume (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

MwGameModule *
mw_game_module_open (const char *path, GError **error)
{
  g_autoptr (MwGameModule) self = g_atomic_rc_box_new0 (MwGameModule);

  g_mutex_init (&self->lock);
  self->answers = new_volume ();
  self->older_answers = new_volume ();

  g_autofree char *trouble = load (self, path);
  g_autofree char *name = g_filename_display_name (path);
  if (!trouble)
    return g_steal_pointer (&self);
  g_set_error (error, MW_LAB_ERROR, MW_LAB_ERROR_MODULE, "%s: %s", name, trouble);
  return NULL;
}

MwGameModule *
mw_game_module_ref (MwGameModule *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
module_clear (gpointer data)
{
  MwGameModule *self = data;

  g_hash_table_unref (self->answers);
  g_hash_table_unref (self->older_answers);
  g_mutex_clear (&self->lock);
  if (self->code)
    g_module_close (self->code);
}

void
mw_game_module_unref (MwGameModule *self)
{
  g_atomic_rc_box_release_full (self, module_clear);
}

/* ---- Answers. The lock is held. ---- */

/* TRUE if it was recorded. Otherwise the answer is a new one, to fill in. */
static gboolean
recall (MwGameModule *self, guint64 question, Answer **out_answer)
{
  *out_answer = g_hash_table_lookup (self->answers, &question);
  if (!*out_answer)
    *out_answer = g_hash_table_lookup (self->older_answers, &question);
  if (*out_answer)
    return TRUE;

  if (g_hash_table_size (self->answers) == ANSWERS_PER_VOLUME) {
    g_hash_table_unref (self->older_answers);
    self->older_answers = self->answers;
    self->answers = new_volume ();
  }
  *out_answer = g_memdup2 (&(Answer){ .question = question }, sizeof (Answer));
  g_hash_table_add (self->answers, *out_answer);
  return FALSE;
}

/* ---- Seats ---- */

/* What is asked between steps is what the next step will find. */
static guint64
begin_question (const MwModuleSeat *self, MwAgentId agent, const char *handler)
{
  guint64 state = self->is_stepping ? self->state : mw_world_hash (self->world);

  return mw_hash_text (mw_hash_number (state, agent.generation), handler);
}

static bool
read_input (const MwWorld *world, const MwInputQuery *query, float *out_value, void *user_data)
{
  const MwModuleSeat *self = user_data;
  const MwModule *handlers = &self->module->handlers;
  guint64 question = begin_question (self, query->agent, query->handler);
  Answer *answer;

  question = mw_hash_number (question, query->target.agent.generation);
  question = mw_hash_number (question, query->target.object.generation);
  question = mw_hash_number (question, query->target.signal);

  g_mutex_lock (&self->module->lock);
  if (!recall (self->module, question, &answer)
      && handlers->read_input (world, query, &answer->value, handlers->user_data))
    answer->status = MW_NODE_STATUS_SUCCEEDED;
  Answer given = *answer;
  g_mutex_unlock (&self->module->lock);

  *out_value = given.value;
  return given.status == MW_NODE_STATUS_SUCCEEDED;
}

static MwNodeStatus
ask_about (const MwModuleSeat *self, const MwTicket *ticket, guint32 steps)
{
  const MwModule *handlers = &self->module->handlers;
  float seconds = (float) steps / (float) mw_world_get_tick_rate (self->world);
  guint64 question = begin_question (self, ticket->id.agent, ticket->handler);
  Answer *answer;

  g_mutex_lock (&self->module->lock);
  if (!recall (self->module, mw_hash_number (question, ticket->id.number), &answer))
    answer->status = handlers->run_ticket (self->world, ticket, seconds, handlers->user_data);
  MwNodeStatus status = answer->status;
  g_mutex_unlock (&self->module->lock);
  return status;
}

/* Says whether it is over. A module that forgets a ticket has failed it. */
static gboolean
settle (MwModuleSeat *self, MwTicketId ticket, MwNodeStatus status)
{
  if (status != MW_NODE_STATUS_RUNNING)
    mw_ticket_finish (self->world, ticket, status == MW_NODE_STATUS_SUCCEEDED);
  return status != MW_NODE_STATUS_RUNNING;
}

/* Its strings must outlast a change of library. */
static MwTicket *
copy_ticket (const MwTicket *ticket)
{
  MwTicket *copy = g_memdup2 (ticket, sizeof *ticket);

  copy->handler = g_intern_string (ticket->handler);
  copy->argument = g_intern_string (ticket->argument);
  copy->module = g_intern_string (ticket->module);
  copy->target.name = g_intern_string (ticket->target.name);
  return copy;
}

/* Outside a step it comes from a snapshot, and so was taken before. */
static bool
begin_ticket (MwWorld *world, const MwTicket *ticket, void *user_data)
{
  MwModuleSeat *self = user_data;
  MwNodeStatus status = self->is_stepping ? ask_about (self, ticket, 0) : MW_NODE_STATUS_RUNNING;

  if (status == MW_NODE_STATUS_IDLE)
    return false;
  if (!settle (self, ticket->id, status))
    g_ptr_array_add (self->tickets, copy_ticket (ticket));
  return true;
}

static void
abandon_ticket (MwWorld *world, MwTicketId id, void *user_data)
{
  MwModuleSeat *self = user_data;

  for (guint i = self->tickets->len; i-- > 0;) {
    const MwTicket *ticket = self->tickets->pdata[i];

    if (ticket->id.agent.generation == id.agent.generation && ticket->id.number == id.number)
      g_ptr_array_remove_index (self->tickets, i);
  }
}

MwModuleSeat *
mw_module_seat_new (MwGameModule *module, MwWorld *world)
{
  MwModuleSeat *self = g_new (MwModuleSeat, 1);
  MwHost host = {
    .size = sizeof host,
    .read_input = module->handlers.read_input ? read_input : NULL,
    .begin_ticket = module->handlers.run_ticket ? begin_ticket : NULL,
    .abandon_ticket = abandon_ticket,
    .user_data = self,
  };

  *self = (MwModuleSeat){ .module = mw_game_module_ref (module),
                          .world = world,
                          .tickets = g_ptr_array_new_with_free_func (g_free) };
  mw_world_set_host (world, &host);
  return self;
}

void
mw_module_seat_free (MwModuleSeat *self)
{
  g_ptr_array_unref (self->tickets);
  mw_game_module_unref (self->module);
  g_free (self);
}

MwResult
mw_module_seat_step (MwModuleSeat *self)
{
  guint32 step = mw_world_get_step_count (self->world);

  self->state = mw_world_hash (self->world);
  self->is_stepping = TRUE;
  for (guint i = 0; i < self->tickets->len;) {
    const MwTicket *ticket = self->tickets->pdata[i];

    if (settle (self, ticket->id, ask_about (self, ticket, step - ticket->began_at)))
      g_ptr_array_remove_index (self->tickets, i);
    else
      i++;
  }

  MwResult result = mw_world_step (self->world);
  self->is_stepping = FALSE;
  return result;
}
