#include "config.h"

#include "editor/preview/preview-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (MwPreview, mw_preview, G_TYPE_OBJECT)

enum {
  PROP_SCENE = 1,
  PROP_AGENT,
  PROP_SELECTION,
  PROP_OVERLAYS,
  PROP_PLAYING,
  PROP_SPEED,
  PROP_FROM_START,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];
static guint frame_signal, timeline_signal, watched_signal;

/* --- Hearing from the player --- */

static const char *
explain_no_frame (MwPreview *self)
{
  const MwRow *scene = mw_document_get_row (self->document, self->scene);

  if (!scene)
    return _ ("There is no scene to play. Add one under Scenes.");
  if (!mw_row_is_enabled (scene))
    return _ ("This scene is disabled. Enable it to play it.");
  return _ ("This scene cannot be played until its errors are fixed. Problems lists them.");
}

static void
receive_frame (MwPreview *self, MwFrame *frame, const char *trouble)
{
  if (frame && frame->scene_source != self->scene)
    return;
  if (!frame && !trouble)
    trouble = explain_no_frame (self);
  if (!frame || frame->n_cues == 0 || frame->cues[0].step != self->first_kept_step)
    self->is_keeping = FALSE;

  g_clear_pointer (&self->frame, mw_frame_unref);
  self->frame = frame ? mw_frame_ref (frame) : NULL;
  g_free (self->trouble);
  self->trouble = g_strdup (trouble);
  g_signal_emit (self, frame_signal, 0);
}

static void
receive_timeline (MwPreview *self, MwTimeline *timeline)
{
  if (timeline && timeline->scene_source != self->scene)
    return;
  g_clear_pointer (&self->timeline, mw_timeline_unref);
  self->timeline = timeline ? mw_timeline_ref (timeline) : NULL;
  g_signal_emit (self, timeline_signal, 0);
}

static void
receive (const MwPlayerNews *news, gpointer user_data)
{
  MwPreview *self = user_data;

  if (news->has_timeline)
    receive_timeline (self, news->timeline);
  if (news->has_frame)
    receive_frame (self, news->frame, news->trouble);
  if (news->watched && news->performance == self->performance) {
    mw_preview_set_playing (self, FALSE);
    g_signal_emit (self, watched_signal, 0, news->watched);
  }
}

/* --- Following the document --- */

static MwRowId
find_first_scene (MwDocument *document)
{
  guint count = mw_document_get_n_records (document, MW_ROW_SCENE);

  for (guint i = 0; i < count; i++) {
    const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, i);

    if (mw_row_is_enabled (scene))
      return mw_row_get_id (scene);
  }
  return count ? mw_row_get_id (mw_document_get_record (document, MW_ROW_SCENE, 0)) : 0;
}

/* The first with a brain, or else the first of all. */
static MwRowId
find_first_agent (const MwRow *scene)
{
  MwRowId first = 0;

  for (guint i = 0; scene && i < mw_row_get_n_children (scene, "agents"); i++) {
    const MwRow *agent = mw_row_get_child (scene, "agents", i);
    const MwRow *character = mw_row_get_target (agent, "character");

    if (!character || !mw_row_is_enabled (agent))
      continue;
    if (mw_row_get_target (character, "brain"))
      return mw_row_get_id (agent);
    if (!first)
      first = mw_row_get_id (agent);
  }
  return first;
}

static const MwRow *
get_row_in_scene (MwPreview *self, MwRowId id)
{
  const MwRow *row = mw_document_get_row (self->document, id);

  return row && mw_row_get_id (mw_row_get_record (row)) == self->scene ? row : NULL;
}

static void
change_id (MwPreview *self, MwRowId *id, MwRowId value, guint property)
{
  if (*id == value)
    return;
  *id = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

/* Leaves out what is not in the scene. `rows` may be those that are selected now. */
static void
select_rows (MwPreview *self, const MwRowId *rows, guint n_rows)
{
  g_autoptr (GArray) before = self->selected;
  GArray *after = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  for (guint i = 0; i < n_rows; i++)
    if (rows[i] != self->scene && get_row_in_scene (self, rows[i]))
      g_array_append_val (after, rows[i]);
  self->selected = after;
  if (after->len != before->len
      || (after->len && memcmp (after->data, before->data, after->len * sizeof (MwRowId)) != 0))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SELECTION]);
}

/* Points the scene, the agent and the selection at rows that are there. */
static void
settle (MwPreview *self, MwRowId scene)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (!mw_document_get_row (self->document, scene))
    scene = find_first_scene (self->document);
  if (scene != self->scene) {
    self->seed = MW_SCENE_SEED;
    g_clear_pointer (&self->baseline_pack, g_bytes_unref);
  }
  change_id (self, &self->scene, scene, PROP_SCENE);

  const MwRow *chosen = get_row_in_scene (self, self->chosen_agent);
  MwRowId agent = chosen && mw_row_is_enabled (chosen)
                    ? self->chosen_agent
                    : find_first_agent (mw_document_get_row (self->document, scene));

  change_id (self, &self->agent, agent, PROP_AGENT);
  select_rows (self, (const MwRowId *) self->selected->data, self->selected->len);
  g_object_thaw_notify (G_OBJECT (self));
}

static gboolean
compile_when_rested (gpointer user_data)
{
  mw_preview_compile (user_data);
  return G_SOURCE_REMOVE;
}

static gboolean
follow_document (gpointer user_data)
{
  MwPreview *self = user_data;
  gint64 rest = MAX (self->rested_at - g_get_monotonic_time (), 0);

  self->follow_source = 0;
  settle (self, self->scene);
  if (!self->compile_source)
    self->compile_source = g_timeout_add (rest / 1000, compile_when_rested, self);
  return G_SOURCE_REMOVE;
}

static void
step_ended (MwPreview *self)
{
  self->is_in_step = FALSE;
}

static void
document_changed (MwPreview *self, const MwChange *change)
{
  self->has_new_step |= !self->is_in_step;
  self->is_in_step = TRUE;
  if (change->row == self->scene && change->field == mw_schema_get_field (MW_ROW_SCENE, "seed"))
    self->seed = MW_SCENE_SEED;
  if (!self->follow_source)
    self->follow_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, follow_document, self, NULL);
}

/* --- The object --- */

static void
mw_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MwPreview *self = MW_PREVIEW (object);

  switch (id) {
  case PROP_SCENE:
    g_value_set_uint (value, self->scene);
    break;
  case PROP_AGENT:
    g_value_set_uint (value, self->agent);
    break;
  case PROP_SELECTION:
    g_value_set_uint (value, mw_preview_get_selection (self));
    break;
  case PROP_OVERLAYS:
    g_value_set_uint (value, self->overlays);
    break;
  case PROP_PLAYING:
    g_value_set_boolean (value, self->playing);
    break;
  case PROP_SPEED:
    g_value_set_double (value, self->speed);
    break;
  case PROP_FROM_START:
    g_value_set_boolean (value, self->from_start);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
mw_preview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_OVERLAYS)
    MW_PREVIEW (object)->overlays = g_value_get_uint (value);
  else if (id == PROP_FROM_START)
    mw_preview_change_reach (MW_PREVIEW (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mw_preview_dispose (GObject *object)
{
  MwPreview *self = MW_PREVIEW (object);

  g_clear_handle_id (&self->follow_source, g_source_remove);
  g_clear_handle_id (&self->compile_source, g_source_remove);
  mw_preview_send_questions (self);
  g_clear_pointer (&self->player, mw_player_free);
  g_clear_pointer (&self->module, mw_game_module_unref);
  g_clear_pointer (&self->compiler, mw_compiler_free);
  g_clear_pointer (&self->frame, mw_frame_unref);
  g_clear_pointer (&self->timeline, mw_timeline_unref);
  g_clear_pointer (&self->trouble, g_free);
  g_clear_pointer (&self->pack, g_bytes_unref);
  g_clear_pointer (&self->baseline_pack, g_bytes_unref);
  g_clear_pointer (&self->selected, g_array_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (mw_preview_parent_class)->dispose (object);
}

static void
mw_preview_class_init (MwPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mw_preview_get_property;
  object_class->set_property = mw_preview_set_property;
  object_class->dispose = mw_preview_dispose;

  properties[PROP_SCENE] = g_param_spec_uint ("scene", NULL, NULL, 0, G_MAXUINT32, 0, flags);
  properties[PROP_AGENT] = g_param_spec_uint ("agent", NULL, NULL, 0, G_MAXUINT32, 0, flags);
  properties[PROP_SELECTION] =
    g_param_spec_uint ("selection", NULL, NULL, 0, G_MAXUINT32, 0, flags);
  properties[PROP_OVERLAYS] = g_param_spec_uint ("overlays", NULL, NULL, 0, G_MAXUINT,
                                                 MW_OVERLAY_ALL, flags | G_PARAM_WRITABLE);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, TRUE, flags);
  properties[PROP_SPEED] =
    g_param_spec_double ("speed", NULL, NULL, MW_PREVIEW_MIN_SPEED, MW_PREVIEW_MAX_SPEED, 1, flags);
  properties[PROP_FROM_START] =
    g_param_spec_boolean ("from-start", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  frame_signal =
    g_signal_new ("frame", MW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  timeline_signal = g_signal_new ("timeline", MW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  watched_signal = g_signal_new ("watched", MW_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mw_preview_init (MwPreview *self)
{
  self->overlays = MW_OVERLAY_ALL;
  self->playing = TRUE;
  self->performance = 1;
  self->speed = 1;
  self->seed = MW_SCENE_SEED;
  self->selected = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  self->player = mw_player_new (receive, self);
}

MwPreview *
mw_preview_new (MwDocument *document)
{
  MwPreview *self = g_object_new (MW_TYPE_PREVIEW, NULL);

  self->document = g_object_ref (document);
  self->compiler = mw_compiler_new (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::can-undo", G_CALLBACK (step_ended), self,
                           G_CONNECT_SWAPPED);
  settle (self, 0);
  mw_preview_compile (self);
  return self;
}

MwFrame *
mw_preview_get_frame (MwPreview *self)
{
  return self->frame;
}

MwTimeline *
mw_preview_get_timeline (MwPreview *self)
{
  return self->timeline;
}

const char *
mw_preview_get_trouble (MwPreview *self)
{
  return self->trouble;
}

MwRowId
mw_preview_get_scene (MwPreview *self)
{
  return self->scene;
}

void
mw_preview_set_scene (MwPreview *self, MwRowId scene)
{
  if (scene == self->scene)
    return;
  settle (self, scene);
  mw_preview_send_after_edits (self, (MwOrder){ .kind = MW_ORDER_SETTINGS });
}

void
mw_preview_open (MwPreview *self, MwRowId scene, gint64 seed, double time)
{
  mw_preview_set_playing (self, FALSE);
  settle (self, scene);
  self->seed = seed;
  mw_preview_restart (self);
  mw_preview_seek (self, time);
}

MwRowId
mw_preview_get_agent (MwPreview *self)
{
  return self->agent;
}

void
mw_preview_set_agent (MwPreview *self, MwRowId agent)
{
  self->chosen_agent = agent;
  g_object_freeze_notify (G_OBJECT (self));
  select_rows (self, &agent, 1);
  settle (self, self->scene);
  g_object_thaw_notify (G_OBJECT (self));
  mw_preview_send_after_edits (self, (MwOrder){ .kind = MW_ORDER_SETTINGS });
}

MwRowId
mw_preview_get_selection (MwPreview *self)
{
  guint count = self->selected->len;

  return count ? g_array_index (self->selected, MwRowId, count - 1) : 0;
}

void
mw_preview_set_selection (MwPreview *self, MwRowId row)
{
  mw_preview_set_selected (self, &row, 1);
}

GArray *
mw_preview_dup_selected (MwPreview *self)
{
  return g_array_copy (self->selected);
}

void
mw_preview_set_selected (MwPreview *self, const MwRowId *rows, guint n_rows)
{
  const MwRow *only = n_rows == 1 ? get_row_in_scene (self, rows[0]) : NULL;

  if (only && mw_row_get_kind (only) == MW_ROW_AGENT)
    mw_preview_set_agent (self, rows[0]);
  else
    select_rows (self, rows, n_rows);
}

MwOverlays
mw_preview_get_overlays (MwPreview *self)
{
  return self->overlays;
}

void
mw_preview_set_overlays (MwPreview *self, MwOverlays overlays)
{
  self->overlays = overlays;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVERLAYS]);
}

gboolean
mw_preview_get_playing (MwPreview *self)
{
  return self->playing;
}

void
mw_preview_set_playing (MwPreview *self, gboolean playing)
{
  if (self->playing == (playing != FALSE))
    return;
  self->playing = playing != FALSE;
  self->performance += self->playing;
  mw_preview_send (self, (MwOrder){ .kind = MW_ORDER_SETTINGS });
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

double
mw_preview_get_speed (MwPreview *self)
{
  return self->speed;
}

void
mw_preview_set_speed (MwPreview *self, double speed)
{
  speed = CLAMP (speed, MW_PREVIEW_MIN_SPEED, MW_PREVIEW_MAX_SPEED);
  if (self->speed == speed)
    return;
  self->speed = speed;
  mw_preview_send (self, (MwOrder){ .kind = MW_ORDER_SETTINGS });
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}
