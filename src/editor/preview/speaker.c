#include "config.h"

#include "editor/preview/speaker.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/media.h"
#include "editor/preview/preview.h"
#include "editor/remember.h"

#define VERSION_KEY "mw-file-version"
#define MUTED_ICON "audio-volume-muted-symbolic"

struct _MwSpeaker {
  GtkToggleButton parent_instance;

  MwWorkspace *workspace;
  GHashTable *voices; /* GFile → GtkMediaStream. One each, so that a crowd is no din. */
  guint32 step_count; /* of the last frame */
};

G_DEFINE_FINAL_TYPE (MwSpeaker, mw_speaker, GTK_TYPE_TOGGLE_BUTTON)

static guint sounded_signal;

/* Changes when the file does. */
static char *
dup_version (GFile *file)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;
}

/* What GTK plays files with when it has nothing that can. */
static gboolean
is_stand_in (GtkMediaStream *voice)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (voice), "GtkNoMediaFile");
}

static void
show_that_nothing_plays (MwSpeaker *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  gtk_button_set_icon_name (GTK_BUTTON (self), MUTED_ICON);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               _ ("Sounds cannot be played, as GTK’s media module is missing"));
}

static void
report_failure (MwSpeaker *self, GParamSpec *pspec, GtkMediaStream *voice)
{
  const GError *error = gtk_media_stream_get_error (voice);

  if (!error)
    return;
  if (is_stand_in (voice)) {
    show_that_nothing_plays (self);
    return;
  }

  g_autofree char *base = g_file_get_basename (gtk_media_file_get_file (GTK_MEDIA_FILE (voice)));
  g_autofree char *name = g_filename_display_name (base);
  /* Translators: the name of a sound file, and the reason. */
  g_autofree char *text = g_strdup_printf (_ ("Cannot play “%s”: %s"), name, error->message);

  mw_workspace_say (self->workspace, text);
}

static void
play_file (MwSpeaker *self, GFile *file)
{
  GtkMediaStream *voice = g_hash_table_lookup (self->voices, file);
  g_autofree char *version = dup_version (file);

  if (!voice || g_strcmp0 (version, g_object_get_data (G_OBJECT (voice), VERSION_KEY)) != 0) {
    voice = gtk_media_file_new_for_file (file);
    g_object_set_data_full (G_OBJECT (voice), VERSION_KEY, g_steal_pointer (&version), g_free);
    g_hash_table_insert (self->voices, g_object_ref (file), voice);
    g_signal_connect_object (voice, "notify::error", G_CALLBACK (report_failure), self,
                             G_CONNECT_SWAPPED);
    report_failure (self, NULL, voice);
  }
  if (gtk_media_stream_get_error (voice))
    return;
  if (gtk_media_stream_get_playing (voice))
    gtk_media_stream_seek (voice, 0);
  gtk_media_stream_play (voice);
  g_signal_emit (self, sounded_signal, 0, voice);
}

static void
play_noise (MwSpeaker *self, MwRowId id)
{
  const MwRow *noise = mw_workspace_get_row (self->workspace, id);
  g_autoptr (GFile) file = mw_media_find (mw_workspace_get_document (self->workspace),
                                          noise ? mw_row_get_text (noise, "sound") : "");

  if (file)
    play_file (self, file);
}

static void
frame_arrived (MwSpeaker *self)
{
  const MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (self->workspace));
  guint32 step_count = frame ? frame->step_count : 0;
  gboolean is_playing = mw_preview_get_playing (mw_workspace_get_preview (self->workspace));
  /* A restart is heard from its beginning, and scrubbing back is silent. */
  guint32 first_new = step_count < self->step_count && is_playing ? 0 : self->step_count;

  self->step_count = step_count;
  if (!frame || gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self)))
    return;

  g_autoptr (GHashTable) played = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < frame->n_noises; i++)
    if (frame->noises[i].step >= first_new
        && g_hash_table_add (played, GUINT_TO_POINTER (frame->noises[i].source)))
      play_noise (self, frame->noises[i].source);
}

static void
free_voice (gpointer voice)
{
  gtk_media_stream_pause (voice);
  g_object_unref (voice);
}

static void
mw_speaker_toggled (GtkToggleButton *button)
{
  gboolean muted = gtk_toggle_button_get_active (button);

  gtk_button_set_icon_name (GTK_BUTTON (button), muted ? MUTED_ICON : "audio-volume-high-symbolic");
  g_hash_table_remove_all (MW_SPEAKER (button)->voices);
}

static void
mw_speaker_finalize (GObject *object)
{
  MwSpeaker *self = MW_SPEAKER (object);

  g_hash_table_unref (self->voices);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (mw_speaker_parent_class)->finalize (object);
}

static void
mw_speaker_class_init (MwSpeakerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_speaker_finalize;
  GTK_TOGGLE_BUTTON_CLASS (klass)->toggled = mw_speaker_toggled;
  sounded_signal = g_signal_new ("sounded", MW_TYPE_SPEAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, GTK_TYPE_MEDIA_STREAM);
}

static void
mw_speaker_init (MwSpeaker *self)
{
  self->voices =
    g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, free_voice);
  mw_widget_set_label (GTK_WIDGET (self), _ ("Mute"));
  mw_speaker_toggled (GTK_TOGGLE_BUTTON (self));
}

GtkWidget *
mw_speaker_new (MwWorkspace *workspace)
{
  MwSpeaker *self = g_object_new (MW_TYPE_SPEAKER, "has-frame", FALSE, "focus-on-click", FALSE,
                                  "tooltip-text", _ ("Mute the Sounds of Noises"), NULL);

  self->workspace = g_object_ref (workspace);
  mw_remember_property (self, "active", "muted");
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame",
                           G_CALLBACK (frame_arrived), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
