#include "editor/preview/player.h"

#include "lab/run.h"

/* Microseconds. The first is under a thirtieth of a second, so that each step of a scene at the
 * usual tick rate gets a frame of its own. */
#define FRAME_INTERVAL 25000
#define LONGEST_LAG 250000

typedef struct Consultation {
  MwPlayerConsult consult;
  GTask *task;
} Consultation;

/* What both threads touch, under the lock. */
typedef struct Mailbox {
  GMutex lock;
  GCond posted;
  MwPlayerOrders orders;
  GArray *cues; /* of MwLiveCue */
  gboolean has_orders, quit;
  GSList *consultations;
  MwFrame *frame;
  char *trouble;
} Mailbox;

/* What only the player's thread touches. */
typedef struct Stage {
  MwPlayerOrders orders;
  MwPack *pack;
  MwRun *run;
  GError *error;   /* stops the run until the next pack, scene or restart */
  gint64 step_due; /* on the monotonic clock, as is the next */
  gint64 frame_due;
} Stage;

struct MwPlayer {
  GThread *thread;
  GSource *delivery;
  MwPlayerReport report;
  gpointer user_data;
  Mailbox mailbox;
};

/* --- The player's thread --- */

static gboolean
is_playing (const Stage *stage)
{
  return stage->orders.playing && stage->run && !stage->error;
}

static gint64
get_step_length (const Stage *stage)
{
  guint rate = mw_world_get_tick_rate (mw_run_get_world (stage->run));

  return G_USEC_PER_SEC / (rate * stage->orders.speed);
}

static void
load_pack (Stage *stage, GBytes *bytes)
{
  MwPack *pack = mw_pack_new (bytes, &stage->error);

  if (!pack)
    return;
  g_clear_pointer (&stage->pack, mw_pack_unref);
  stage->pack = pack;
  if (stage->run && !mw_pack_find_scene (pack, stage->orders.scene))
    g_clear_pointer (&stage->run, mw_run_free);
  if (stage->run)
    mw_run_swap (stage->run, pack, &stage->error);
}

static void
start_run (Stage *stage)
{
  MwSceneId scene = mw_pack_find_scene (stage->pack, stage->orders.scene);

  if (scene)
    stage->run = mw_run_new (stage->pack, scene, stage->orders.seed, &stage->error);
}

static void
obey (Stage *stage, const MwPlayerOrders *orders, const GArray *cues)
{
  gboolean afresh = orders->restart || orders->scene != stage->orders.scene;
  gboolean keeps_time = is_playing (stage) && !afresh && orders->speed == stage->orders.speed;

  stage->orders = *orders;
  if (afresh)
    g_clear_pointer (&stage->run, mw_run_free);
  if (afresh || orders->pack)
    g_clear_error (&stage->error);
  if (stage->run && !stage->error)
    mw_run_hand_over_cues (stage->run, orders->kept_cues, &stage->error);
  if (orders->pack && !stage->error)
    load_pack (stage, orders->pack);
  g_clear_pointer (&stage->orders.pack, g_bytes_unref);

  if (!stage->run && !stage->error && stage->pack && orders->scene)
    start_run (stage);
  if (orders->seek && stage->run && !stage->error)
    mw_run_seek (stage->run, orders->time, NULL, &stage->error);
  /* A cue for somebody who has just died or gone does nothing, as in a scene. */
  for (guint i = 0; i < cues->len && stage->run && !stage->error; i++)
    mw_run_cue (stage->run, &g_array_index (cues, MwLiveCue, i), NULL);
  for (guint i = 0; i < orders->steps && stage->run && !stage->error; i++)
    mw_run_step (stage->run, &stage->error);
  if (stage->run && !keeps_time)
    stage->step_due = g_get_monotonic_time () + get_step_length (stage);
}

/* Takes the steps that are due. A scene too heavy for its speed slows down, and still shows. */
static void
catch_up (Stage *stage)
{
  gint64 began = g_get_monotonic_time ();

  stage->step_due = MAX (stage->step_due, began - LONGEST_LAG);
  while (is_playing (stage) && stage->step_due <= began
         && g_get_monotonic_time () < began + FRAME_INTERVAL) {
    mw_run_step (stage->run, &stage->error);
    stage->step_due += get_step_length (stage);
  }
  stage->frame_due = began + FRAME_INTERVAL;
}

static void
post_frame (MwPlayer *self, const Stage *stage)
{
  MwFrame *frame = stage->run ? mw_frame_new (stage->run, stage->orders.agent) : NULL;

  g_mutex_lock (&self->mailbox.lock);
  g_clear_pointer (&self->mailbox.frame, mw_frame_unref);
  self->mailbox.frame = frame;
  g_free (self->mailbox.trouble);
  self->mailbox.trouble = stage->error ? g_strdup (stage->error->message) : NULL;
  g_source_set_ready_time (self->delivery, 0);
  g_mutex_unlock (&self->mailbox.lock);
}

/* Sleeps until there are orders or consultations, or a step is due. FALSE if it is time to quit. */
static gboolean
wait_for_work (Mailbox *mailbox, Stage *stage)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mailbox->lock);
  gint64 due = MAX (stage->step_due, stage->frame_due);

  while (!mailbox->has_orders && !mailbox->consultations && !mailbox->quit) {
    if (!is_playing (stage))
      g_cond_wait (&mailbox->posted, &mailbox->lock);
    else if (!g_cond_wait_until (&mailbox->posted, &mailbox->lock, due))
      break;
  }
  return !mailbox->quit;
}

/* Returns the cues that came with them, or NULL if there are no orders. */
static GArray *
take_orders (Mailbox *mailbox, MwPlayerOrders *out_orders)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mailbox->lock);
  GArray *cues = mailbox->has_orders ? g_array_copy (mailbox->cues) : NULL;

  *out_orders = mailbox->orders;
  mailbox->orders.kept_cues = mailbox->orders.steps = 0;
  mailbox->orders.pack = NULL;
  mailbox->orders.restart = mailbox->orders.seek = FALSE;
  g_array_set_size (mailbox->cues, 0);
  mailbox->has_orders = FALSE;
  return cues;
}

static GSList *
take_consultations (Mailbox *mailbox)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mailbox->lock);

  return g_steal_pointer (&mailbox->consultations);
}

/* Takes the list. */
static void
answer (GSList *consultations, MwRun *run)
{
  for (const GSList *link = consultations; link; link = link->next) {
    const Consultation *consultation = link->data;

    consultation->consult (run, consultation->task);
    g_object_unref (consultation->task);
  }
  g_slist_free_full (consultations, g_free);
}

static gboolean
is_due (const Stage *stage)
{
  return is_playing (stage) && g_get_monotonic_time () >= MAX (stage->step_due, stage->frame_due);
}

static gpointer
play (gpointer user_data)
{
  MwPlayer *self = user_data;
  Stage stage = { 0 };

  while (wait_for_work (&self->mailbox, &stage)) {
    GSList *consultations = take_consultations (&self->mailbox);
    MwPlayerOrders orders;
    g_autoptr (GArray) cues = take_orders (&self->mailbox, &orders);

    if (cues)
      obey (&stage, &orders, cues);
    if (cues || is_due (&stage)) {
      catch_up (&stage);
      post_frame (self, &stage);
    }
    answer (consultations, stage.run);
  }
  answer (take_consultations (&self->mailbox), NULL);
  g_clear_pointer (&stage.run, mw_run_free);
  g_clear_pointer (&stage.pack, mw_pack_unref);
  g_clear_error (&stage.error);
  return NULL;
}

/* --- The main thread --- */

static gboolean
deliver (gpointer user_data)
{
  MwPlayer *self = user_data;

  g_mutex_lock (&self->mailbox.lock);
  g_autoptr (MwFrame) frame = g_steal_pointer (&self->mailbox.frame);
  g_autofree char *trouble = g_steal_pointer (&self->mailbox.trouble);
  g_source_set_ready_time (self->delivery, -1);
  g_mutex_unlock (&self->mailbox.lock);

  self->report (frame, trouble, self->user_data);
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  return callback (user_data);
}

MwPlayer *
mw_player_new (MwPlayerReport report, gpointer user_data)
{
  static GSourceFuncs when_ready = { .dispatch = dispatch };
  MwPlayer *self = g_new0 (MwPlayer, 1);

  self->report = report;
  self->user_data = user_data;
  self->mailbox.cues = g_array_new (FALSE, FALSE, sizeof (MwLiveCue));
  g_mutex_init (&self->mailbox.lock);
  g_cond_init (&self->mailbox.posted);

  /* Frames give way to input and drawing. */
  self->delivery = g_source_new (&when_ready, sizeof (GSource));
  g_source_set_priority (self->delivery, G_PRIORITY_DEFAULT_IDLE);
  g_source_set_callback (self->delivery, deliver, self, NULL);
  g_source_attach (self->delivery, NULL);

  self->thread = g_thread_new ("preview", play, self);
  return self;
}

void
mw_player_free (MwPlayer *self)
{
  g_mutex_lock (&self->mailbox.lock);
  self->mailbox.quit = TRUE;
  g_cond_signal (&self->mailbox.posted);
  g_mutex_unlock (&self->mailbox.lock);
  g_thread_join (self->thread);

  g_source_destroy (self->delivery);
  g_source_unref (self->delivery);
  g_clear_pointer (&self->mailbox.orders.pack, g_bytes_unref);
  g_clear_pointer (&self->mailbox.frame, mw_frame_unref);
  g_free (self->mailbox.trouble);
  g_array_unref (self->mailbox.cues);
  g_cond_clear (&self->mailbox.posted);
  g_mutex_clear (&self->mailbox.lock);
  g_free (self);
}

void
mw_player_send (MwPlayer *self, const MwPlayerOrders *orders)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mailbox.lock);
  MwPlayerOrders waiting = self->mailbox.orders;
  MwPlayerOrders merged = *orders;

  if (orders->pack) {
    g_bytes_ref (orders->pack);
    g_clear_pointer (&waiting.pack, g_bytes_unref);
  } else {
    merged.pack = waiting.pack;
  }
  if (!orders->restart) {
    merged.restart = waiting.restart;
    if (!orders->seek) {
      merged.seek = waiting.seek;
      merged.time = waiting.time;
      merged.steps += waiting.steps;
    }
    merged.kept_cues += waiting.kept_cues;
  }
  if (orders->restart || orders->scene != waiting.scene)
    g_array_set_size (self->mailbox.cues, 0);
  self->mailbox.orders = merged;
  self->mailbox.has_orders = TRUE;
  g_cond_signal (&self->mailbox.posted);
}

void
mw_player_consult (MwPlayer *self, MwPlayerConsult consult, GTask *task)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mailbox.lock);
  Consultation consultation = { consult, g_object_ref (task) };

  self->mailbox.consultations =
    g_slist_append (self->mailbox.consultations, g_memdup2 (&consultation, sizeof consultation));
  g_cond_signal (&self->mailbox.posted);
}

void
mw_player_cue (MwPlayer *self, const MwLiveCue *cue)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mailbox.lock);

  g_array_append_vals (self->mailbox.cues, cue, 1);
  self->mailbox.has_orders = TRUE;
  g_cond_signal (&self->mailbox.posted);
}
