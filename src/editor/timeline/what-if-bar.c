#include "config.h"

#include "editor/timeline/what-if-bar.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/preview/preview.h"
#include "editor/remember.h"

struct _MwWhatIfBar {
  AdwBin parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;

  GtkWidget *verdict_button, *work;
  GtkLabel *verdict, *agent;
  GtkProgressBar *progress;
  GtkDropDown *reach; /* from here, or from the start */
};

G_DEFINE_FINAL_TYPE (MwWhatIfBar, mw_what_if_bar, ADW_TYPE_BIN)

/* `agent` is the name of whom it is for, or NULL to leave that out. */
static char *
dup_verdict (const MwTimeline *timeline, const char *agent)
{
  const MwDivergence *difference = timeline->difference;
  guint32 known = MIN (timeline->now.step_count, timeline->before->step_count);
  g_autofree char *moment =
    mw_timeline_dup_moment (timeline, difference ? difference->step : MAX (known, 1) - 1);

  if (!difference)
    return g_strdup_printf (_ ("No difference up to %s"), moment);
  if (!agent)
    return g_strdup_printf (_ ("First difference at %s"), moment);
  return g_strdup_printf (_ ("First difference at %s, for %s"), moment, agent);
}

/* Takes `line`. */
static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, "\n%s", line);
  g_free (line);
}

static char *
dup_details (const char *verdict, const MwDivergence *difference)
{
  GString *text = g_string_new (verdict);

  if (difference && difference->before) {
    g_autofree char *sentence = mw_run_event_dup_sentence (difference->before);

    add_line (text, g_strdup_printf (_ ("Before: %s"), sentence));
  }
  if (difference && difference->after) {
    g_autofree char *sentence = mw_run_event_dup_sentence (difference->after);

    add_line (text, g_strdup_printf (_ ("Now: %s"), sentence));
  }
  return g_string_free (text, FALSE);
}

static void
show_verdict (MwWhatIfBar *self, const MwTimeline *timeline)
{
  const MwLane *lane = timeline->difference ? timeline->difference->lane : NULL;
  const char *agent = lane ? mw_name_or_someone (lane->name) : NULL;
  g_autofree char *first_line = dup_verdict (timeline, NULL);
  g_autofree char *verdict = dup_verdict (timeline, agent);
  g_autofree char *details = dup_details (verdict, timeline->difference);

  gtk_label_set_text (self->verdict, first_line);
  gtk_label_set_text (self->agent, agent ? agent : "");
  gtk_widget_set_visible (GTK_WIDGET (self->agent), agent != NULL);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (self->verdict_button), details) != 0)
    gtk_widget_set_tooltip_text (self->verdict_button, details);
  mw_widget_set_css_class (self->verdict_button, "differs", timeline->difference != NULL);
}

static void
refresh (MwWhatIfBar *self)
{
  const MwTimeline *timeline = mw_preview_get_timeline (self->preview);

  gtk_widget_set_visible (self->work, timeline && timeline->progress < 1);
  gtk_progress_bar_set_fraction (self->progress, timeline ? timeline->progress : 1);
  gtk_widget_set_visible (self->verdict_button, timeline && timeline->before);
  if (timeline && timeline->before)
    show_verdict (self, timeline);
}

static void
stop_clicked (MwWhatIfBar *self)
{
  mw_preview_stop_work (self->preview);
}

static void
mw_what_if_bar_finalize (GObject *object)
{
  g_clear_object (&MW_WHAT_IF_BAR (object)->workspace);
  G_OBJECT_CLASS (mw_what_if_bar_parent_class)->finalize (object);
}

static void
mw_what_if_bar_class_init (MwWhatIfBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_what_if_bar_finalize;

  gtk_widget_class_set_css_name (widget_class, "whatif");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/what-if-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWhatIfBar, verdict_button);
  gtk_widget_class_bind_template_child (widget_class, MwWhatIfBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, MwWhatIfBar, agent);
  gtk_widget_class_bind_template_child (widget_class, MwWhatIfBar, work);
  gtk_widget_class_bind_template_child (widget_class, MwWhatIfBar, progress);
  gtk_widget_class_bind_template_child (widget_class, MwWhatIfBar, reach);
  gtk_widget_class_bind_template_callback (widget_class, stop_clicked);
}

static void
mw_what_if_bar_init (MwWhatIfBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_what_if_bar_new (MwWorkspace *workspace)
{
  MwWhatIfBar *self = g_object_new (MW_TYPE_WHAT_IF_BAR, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  mw_remember_property (self->preview, "from-start", "edit-from-start");
  g_object_bind_property (self->preview, "from-start", self->reach, "selected",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_signal_connect_object (self->preview, "timeline", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
