#include "config.h"

#include "editor/preview/transport.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "editor/form/field-editor.h"
#include "editor/preview/preview.h"
#include "editor/preview/speaker.h"
#include "editor/timeline/timeline-pane.h"
#include "editor/timeline/what-if-bar.h"

struct _MwTransport {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;

  GtkWidget *box, *played;
  GtkLabel *cue_count;
  GtkButton *play_button;
  GtkDropDown *speed; /* each choice is twice the one before, from the least speed */
  GtkInscription *time;
  AdwBin *seed_slot, *what_if_slot, *speaker_slot, *lanes_slot;
  GtkButton *other_seed;
  GtkToggleButton *lanes_button;
};

G_DEFINE_FINAL_TYPE (MwTransport, mw_transport, GTK_TYPE_WIDGET)

enum {
  PROP_SHOW_LANES = 1,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

/* --- Actions --- */

static void
restart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mw_preview_restart (MW_TRANSPORT (widget)->preview);
}

static void
play_or_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwPreview *preview = MW_TRANSPORT (widget)->preview;

  mw_preview_set_playing (preview, !mw_preview_get_playing (preview));
}

static void
step (GtkWidget *widget, const char *action, GVariant *count)
{
  mw_preview_step_by (MW_TRANSPORT (widget)->preview, g_variant_get_int32 (count));
}

static void
jump (GtkWidget *widget, const char *action, GVariant *direction)
{
  mw_preview_jump_to_decision (MW_TRANSPORT (widget)->preview, g_variant_get_int32 (direction) > 0);
}

static void
go_to_difference (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwPreview *preview = MW_TRANSPORT (widget)->preview;
  const MwTimeline *timeline = mw_preview_get_timeline (preview);
  const MwDivergence *difference = timeline ? timeline->difference : NULL;

  if (!difference)
    return;
  mw_preview_set_playing (preview, FALSE);
  mw_preview_seek (preview, (double) difference->step / timeline->tick_rate);
  if (difference->lane)
    mw_preview_set_agent (preview, difference->lane->source);
}

static void
use_own_seed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwPreview *preview = MW_TRANSPORT (widget)->preview;
  const MwFrame *frame = mw_preview_get_frame (preview);

  mw_preview_open (preview, mw_preview_get_scene (preview), MW_SCENE_SEED, frame ? frame->time : 0);
}

static void
keep_cues (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwTransport *self = MW_TRANSPORT (widget);
  g_autoptr (GError) error = NULL;

  if (mw_preview_keep_cues (self->preview, &error))
    mw_workspace_say (self->workspace, _ ("Kept as cues of the scene. Restart to watch them."));
  mw_workspace_report (self->workspace, error);
}

static void
multiply_speed (GtkWidget *widget, const char *action, GVariant *factor)
{
  MwPreview *preview = MW_TRANSPORT (widget)->preview;

  mw_preview_set_speed (preview, mw_preview_get_speed (preview) * g_variant_get_double (factor));
}

static void
select_neighbor (GtkWidget *widget, const char *action, GVariant *offset)
{
  MwPreview *preview = MW_TRANSPORT (widget)->preview;
  const MwFrame *frame = mw_preview_get_frame (preview);

  if (!frame || !frame->n_agents)
    return;

  const MwFrameAgent *agent = mw_frame_find_agent (frame, mw_preview_get_agent (preview));
  guint position =
    agent ? agent - frame->agents + frame->n_agents + g_variant_get_int32 (offset) : 0;

  mw_preview_set_agent (preview, frame->agents[position % frame->n_agents].source);
}

static void
speed_chosen (MwTransport *self)
{
  if (self->preview)
    mw_preview_set_speed (self->preview,
                          ldexp (MW_PREVIEW_MIN_SPEED, gtk_drop_down_get_selected (self->speed)));
}

static void
lanes_toggled (MwTransport *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOW_LANES]);
}

/* --- Following the preview --- */

static void
show_state (MwTransport *self)
{
  gboolean playing = mw_preview_get_playing (self->preview);

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button),
                               playing ? _ ("Pause (F5)") : _ ("Play (F5)"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  playing ? _ ("Pause") : _ ("Play"), -1);
  gtk_drop_down_set_selected (
    self->speed, lround (log2 (mw_preview_get_speed (self->preview) / MW_PREVIEW_MIN_SPEED)));
}

static void
show_seed (MwTransport *self)
{
  mw_field_editor_set_row (MW_FIELD_EDITOR (adw_bin_get_child (self->seed_slot)),
                           mw_preview_get_scene (self->preview));
}

/* A run opened at another seed must not pass for the scene's own. */
static void
show_other_seed (MwTransport *self)
{
  gint64 seed = mw_preview_get_seed (self->preview);
  g_autofree char *text = g_strdup_printf (_ ("Trying %u"), (guint) seed);

  gtk_widget_set_visible (GTK_WIDGET (self->other_seed), seed != MW_SCENE_SEED);
  if (g_strcmp0 (gtk_button_get_label (self->other_seed), text) != 0)
    gtk_button_set_label (self->other_seed, text);
}

static void
show_time (MwTransport *self)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);
  g_autofree char *text = frame && frame->takes_turns
                            ? g_strdup_printf (_ ("Round %u"), frame->step_count)
                            : mw_format_time (frame ? frame->time : 0);

  gtk_inscription_set_text (self->time, text);
}

static void
show_cues (MwTransport *self)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);
  guint count = frame ? frame->n_cues : 0;
  g_autofree char *text = g_strdup_printf (ngettext ("%u cue", "%u cues", count), count);

  gtk_widget_set_visible (self->played, count > 0);
  gtk_label_set_text (self->cue_count, text);
}

/* --- The widget --- */

/* Its width does not depend on its height. A bin layout would ask the row of controls for one that
 * does, and GTK 4.8 then finds that row a pixel too tall and complains. */
static void
mw_transport_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (MW_TRANSPORT (widget)->box, orientation, -1, minimum, natural, NULL, NULL);
}

static void
mw_transport_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (MW_TRANSPORT (widget)->box, width, height, -1, NULL);
}

static void
mw_transport_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOW_LANES)
    g_value_set_boolean (value, gtk_toggle_button_get_active (MW_TRANSPORT (object)->lanes_button));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mw_transport_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOW_LANES)
    gtk_toggle_button_set_active (MW_TRANSPORT (object)->lanes_button, g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mw_transport_dispose (GObject *object)
{
  MwTransport *self = MW_TRANSPORT (object);

  self->preview = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_TRANSPORT);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_transport_parent_class)->dispose (object);
}

static void
mw_transport_class_init (MwTransportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mw_transport_get_property;
  object_class->set_property = mw_transport_set_property;
  object_class->dispose = mw_transport_dispose;
  widget_class->measure = mw_transport_measure;
  widget_class->size_allocate = mw_transport_size_allocate;

  properties[PROP_SHOW_LANES] =
    g_param_spec_boolean ("show-lanes", NULL, NULL, TRUE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  gtk_widget_class_install_action (widget_class, "transport.restart", NULL, restart);
  gtk_widget_class_install_action (widget_class, "transport.play", NULL, play_or_pause);
  gtk_widget_class_install_action (widget_class, "transport.step", "i", step);
  gtk_widget_class_install_action (widget_class, "transport.jump", "i", jump);
  gtk_widget_class_install_action (widget_class, "transport.go-to-difference", NULL,
                                   go_to_difference);
  gtk_widget_class_install_action (widget_class, "transport.use-own-seed", NULL, use_own_seed);
  gtk_widget_class_install_action (widget_class, "transport.keep-cues", NULL, keep_cues);
  gtk_widget_class_install_action (widget_class, "transport.multiply-speed", "d", multiply_speed);
  gtk_widget_class_install_action (widget_class, "transport.select-neighbor", "i", select_neighbor);

  gtk_widget_class_set_css_name (widget_class, "transport");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, MwTransport, box);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, played);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, cue_count);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, speed);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, time);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, seed_slot);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, other_seed);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, what_if_slot);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, speaker_slot);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, lanes_button);
  gtk_widget_class_bind_template_child (widget_class, MwTransport, lanes_slot);
  gtk_widget_class_bind_template_callback (widget_class, speed_chosen);
  gtk_widget_class_bind_template_callback (widget_class, lanes_toggled);
}

static void
mw_transport_init (MwTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_transport_new (MwWorkspace *workspace)
{
  MwTransport *self = g_object_new (MW_TYPE_TRANSPORT, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  adw_bin_set_child (self->seed_slot,
                     mw_field_editor_new (workspace, mw_schema_get_field (MW_ROW_SCENE, "seed")));
  adw_bin_set_child (self->speaker_slot, mw_speaker_new (workspace));
  adw_bin_set_child (self->lanes_slot, mw_timeline_pane_new (workspace));
  adw_bin_set_child (self->what_if_slot, mw_what_if_bar_new (workspace));

  g_signal_connect_object (self->preview, "notify", G_CALLBACK (show_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::scene", G_CALLBACK (show_seed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (show_time), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (show_cues), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (show_other_seed), self,
                           G_CONNECT_SWAPPED);
  show_other_seed (self);
  show_cues (self);
  show_state (self);
  show_seed (self);
  show_time (self);
  return GTK_WIDGET (self);
}
