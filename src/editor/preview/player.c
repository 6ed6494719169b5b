#include "editor/preview/player.h"

#include "editor/preview/stage.h"

/* Microseconds. A seek gets longer, so that most arrive, and show, before the next replaces them.
 * Work that is done within the patience is never shown half done. */
#define LOOKING_SLICE 6000
#define SEEKING_SLICE 60000
#define PATIENCE 120000

/* News gives way to input and drawing, but an animation must not hold it up for ever. */
#define LONGEST_DELAY 1500000

typedef struct Consultation {
  MwPlayerConsult consult;
  GTask *task;
} Consultation;

/* What both threads touch, under the lock. */
typedef struct Mailbox {
  GMutex lock;
  GCond posted;
  GQueue orders;
  GSList *consultations;
  gboolean quit;
  MwPlayerNews news;
} Mailbox;

/* What the main thread has yet to be told. */
typedef struct Arrears {
  gboolean frame;
  gint64 timeline_since; /* on the monotonic clock; 0 for nothing */
} Arrears;

struct MwPlayer {
  GThread *thread;
  GSource *delivery, *late_delivery;
  MwPlayerReport report;
  gpointer user_data;
  Mailbox mailbox;
};

static void
order_free (MwOrder *order)
{
  g_bytes_unref (order->bytes);
  g_clear_pointer (&order->module, mw_game_module_unref);
  g_free (order);
}

static void
news_clear (MwPlayerNews *news)
{
  g_clear_pointer (&news->frame, mw_frame_unref);
  g_clear_pointer (&news->timeline, mw_timeline_unref);
  g_free (news->trouble);
  mw_run_event_unref (news->watched);
}

/* --- The player's thread --- */

#define SWAP(Type, a, b)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    Type held = (a);                                                                               \
    (a) = (b);                                                                                     \
    (b) = held;                                                                                    \
  }                                                                                                \
  G_STMT_END

/* Takes the news. What it replaces is freed outside the lock. */
static void
post (MwPlayer *self, MwPlayerNews news)
{
  MwPlayerNews *waiting = &self->mailbox.news;

  g_mutex_lock (&self->mailbox.lock);
  if (news.has_frame) {
    waiting->has_frame = TRUE;
    SWAP (MwFrame *, waiting->frame, news.frame);
    SWAP (char *, waiting->trouble, news.trouble);
  }
  if (news.has_timeline) {
    waiting->has_timeline = TRUE;
    SWAP (MwTimeline *, waiting->timeline, news.timeline);
  }
  if (news.watched) {
    waiting->performance = news.performance;
    SWAP (const MwRunEvent *, waiting->watched, news.watched);
  }
  if (g_source_get_ready_time (self->delivery) < 0) {
    g_source_set_ready_time (self->late_delivery, g_get_monotonic_time () + LONGEST_DELAY);
    g_source_set_ready_time (self->delivery, 0);
  }
  g_mutex_unlock (&self->mailbox.lock);
  news_clear (&news);
}

static void
settle_arrears (MwPlayer *self, const MwStage *stage, Arrears *arrears, const MwRunEvent *watched)
{
  MwRun *run = mw_stage_get_run (stage);
  MwPlayerNews news = {
    .has_frame = arrears->frame && !mw_stage_is_seeking (stage),
    .has_timeline = arrears->timeline_since != 0
                    && (!mw_stage_has_work (stage)
                        || g_get_monotonic_time () >= arrears->timeline_since + PATIENCE),
    .watched = mw_run_event_ref (watched),
    .performance = stage->paused_performance,
  };

  if (news.has_frame) {
    arrears->frame = FALSE;
    news.frame = run ? mw_frame_new (run, stage->settings.agent) : NULL;
    news.trouble = stage->error ? g_strdup (stage->error->message) : NULL;
  }
  if (news.has_timeline) {
    arrears->timeline_since = 0;
    news.timeline = run ? mw_timeline_new (stage->rehearsal, stage->settings.agent) : NULL;
  }
  if (news.has_frame || news.has_timeline)
    post (self, news);
}

static void
owe (Arrears *arrears, gboolean frame)
{
  arrears->frame |= frame;
  if (arrears->timeline_since == 0)
    arrears->timeline_since = g_get_monotonic_time ();
}

/* When the next step should be taken, on the monotonic clock. */
static gint64
get_due_time (const MwStage *stage)
{
  return mw_stage_is_playing (stage) ? MAX (stage->step_due, stage->frame_due) : G_MAXINT64;
}

/* Sleeps until there is something to do. FALSE if it is time to quit. */
static gboolean
wait_for_work (Mailbox *mailbox, const MwStage *stage, const Arrears *arrears)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mailbox->lock);
  gboolean is_busy = mw_stage_has_work (stage) || arrears->frame || arrears->timeline_since;

  while (!is_busy && !mailbox->orders.length && !mailbox->consultations && !mailbox->quit) {
    if (!mw_stage_is_playing (stage))
      g_cond_wait (&mailbox->posted, &mailbox->lock);
    else if (!g_cond_wait_until (&mailbox->posted, &mailbox->lock, get_due_time (stage)))
      break;
  }
  return !mailbox->quit;
}

static gboolean
ends_seeking (const MwOrder *order)
{
  return order->kind == MW_ORDER_STOP || order->kind == MW_ORDER_RESTART;
}

/* The next order, unless it must wait for a seek that nothing after it cuts short. */
static MwOrder *
take_order (Mailbox *mailbox, MwStage *stage)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mailbox->lock);
  const MwOrder *next = g_queue_peek_head (&mailbox->orders);

  for (const GList *link = mailbox->orders.head; link && !mw_stage_can_obey (stage, next);
       link = link->next)
    if (ends_seeking (link->data))
      mw_rehearsal_stop (stage->rehearsal);
  return next && mw_stage_can_obey (stage, next) ? g_queue_pop_head (&mailbox->orders) : NULL;
}

/* Only those that are there now, or a drag could keep it from ever showing a frame. */
static void
obey_orders (Mailbox *mailbox, MwStage *stage, Arrears *arrears)
{
  g_mutex_lock (&mailbox->lock);
  guint count = mailbox->orders.length;
  g_mutex_unlock (&mailbox->lock);

  for (MwOrder *order = NULL; count > 0 && (order = take_order (mailbox, stage)); count--) {
    mw_stage_obey (stage, order);
    order_free (order);
    owe (arrears, TRUE);
  }
}

/* Answers them, unless the run has yet to become what they ask about. */
static void
answer_consultations (Mailbox *mailbox, const MwStage *stage)
{
  g_mutex_lock (&mailbox->lock);
  gboolean is_ready = mailbox->quit || (!mailbox->orders.length && !mw_stage_is_seeking (stage));
  GSList *consultations = is_ready ? g_steal_pointer (&mailbox->consultations) : NULL;
  g_mutex_unlock (&mailbox->lock);

  for (const GSList *link = consultations; link; link = link->next) {
    const Consultation *consultation = link->data;

    consultation->consult (mw_stage_get_run (stage), consultation->task);
    g_object_unref (consultation->task);
  }
  g_slist_free_full (consultations, g_free);
}

static void
work (MwStage *stage, Arrears *arrears, gint64 slice)
{
  owe (arrears, FALSE);
  mw_stage_work (stage, MIN (g_get_monotonic_time () + slice, get_due_time (stage)));
  arrears->frame |= stage->error != NULL;
}

static gpointer
play (gpointer user_data)
{
  MwPlayer *self = user_data;
  MwStage stage = { 0 };
  Arrears arrears = { 0 };

  while (wait_for_work (&self->mailbox, &stage, &arrears)) {
    const MwRunEvent *watched = NULL;

    obey_orders (&self->mailbox, &stage, &arrears);
    if (mw_stage_is_seeking (&stage))
      work (&stage, &arrears, SEEKING_SLICE);
    if (g_get_monotonic_time () >= get_due_time (&stage)) {
      watched = mw_stage_catch_up (&stage);
      owe (&arrears, TRUE);
    }
    settle_arrears (self, &stage, &arrears, watched);
    answer_consultations (&self->mailbox, &stage);
    if (mw_stage_has_work (&stage) && !mw_stage_is_seeking (&stage))
      work (&stage, &arrears, LOOKING_SLICE);
  }
  mw_stage_clear (&stage);
  answer_consultations (&self->mailbox, &stage);
  return NULL;
}

/* --- The main thread --- */

static gboolean
deliver (gpointer user_data)
{
  MwPlayer *self = user_data;

  g_mutex_lock (&self->mailbox.lock);
  MwPlayerNews news = self->mailbox.news;
  self->mailbox.news = (MwPlayerNews){ 0 };
  g_source_set_ready_time (self->delivery, -1);
  g_source_set_ready_time (self->late_delivery, -1);
  g_mutex_unlock (&self->mailbox.lock);

  self->report (&news, self->user_data);
  news_clear (&news);
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  return callback (user_data);
}

static GSource *
add_delivery (MwPlayer *self, int priority)
{
  static GSourceFuncs when_ready = { .dispatch = dispatch };
  GSource *source = g_source_new (&when_ready, sizeof (GSource));

  g_source_set_priority (source, priority);
  g_source_set_callback (source, deliver, self, NULL);
  g_source_attach (source, NULL);
  return source;
}

MwPlayer *
mw_player_new (MwPlayerReport report, gpointer user_data)
{
  MwPlayer *self = g_new0 (MwPlayer, 1);

  self->report = report;
  self->user_data = user_data;
  g_mutex_init (&self->mailbox.lock);
  g_cond_init (&self->mailbox.posted);

  self->delivery = add_delivery (self, G_PRIORITY_DEFAULT_IDLE);
  self->late_delivery = add_delivery (self, G_PRIORITY_DEFAULT);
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
  g_source_destroy (self->late_delivery);
  g_source_unref (self->late_delivery);
  g_queue_clear_full (&self->mailbox.orders, (GDestroyNotify) order_free);
  news_clear (&self->mailbox.news);
  g_cond_clear (&self->mailbox.posted);
  g_mutex_clear (&self->mailbox.lock);
  g_free (self);
}

/* Whether `order`, which may be changed to that end, does all that the one before it would. */
static gboolean
absorb (MwOrder *order, const MwOrder *waiting)
{
  if (order->kind != waiting->kind || waiting->baseline == MW_BASELINE_DROP
      || (order->kind != MW_ORDER_EDIT && order->kind != MW_ORDER_SEEK))
    return FALSE;

  order->from_start |= waiting->from_start;
  if (order->baseline == MW_BASELINE_KEEP)
    order->baseline = waiting->baseline;
  return TRUE;
}

void
mw_player_send (MwPlayer *self, const MwOrder *order)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mailbox.lock);
  const MwOrder *waiting = g_queue_peek_tail (&self->mailbox.orders);
  MwOrder *copy = g_memdup2 (order, sizeof *order);

  if (copy->bytes)
    g_bytes_ref (copy->bytes);
  if (copy->module)
    mw_game_module_ref (copy->module);
  if (waiting && absorb (copy, waiting))
    order_free (g_queue_pop_tail (&self->mailbox.orders));
  g_queue_push_tail (&self->mailbox.orders, copy);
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
