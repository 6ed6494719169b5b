#include "config.h"

#include "editor/timeline/timeline-pane.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/preview/preview.h"
#include "editor/timeline/choices.h"
#include "editor/timeline/lanes.h"
#include "editor/timeline/summary.h"
#include "lab/agents.h"

/* However many agents there are, or placing one would resize the canvas under the pointer. */
#define LEAST_LANES 3
#define MOST_PLOTS 4

struct _MwTimelinePane {
  AdwBin parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;
  GArray *plots;   /* of MwPlotSubject */
  GArray *watches; /* of MwWatch */

  GtkBox *box;
  GtkScrolledWindow *scroller;
  GtkMenuButton *plot_button, *watch_button;
  GtkLabel *watch_label;
};

G_DEFINE_FINAL_TYPE (MwTimelinePane, mw_timeline_pane, ADW_TYPE_BIN)

static void
send_plots (MwTimelinePane *self)
{
  double height = MW_TIMELINE_HEAD_HEIGHT + LEAST_LANES * MW_TIMELINE_LANE_HEIGHT
                  + self->plots->len * MW_TIMELINE_PLOT_HEIGHT;

  gtk_scrolled_window_set_min_content_height (self->scroller, (int) height);
  mw_preview_set_plots (self->preview, (const MwPlotSubject *) self->plots->data, self->plots->len);
}

static void
send_watches (MwTimelinePane *self)
{
  guint count = self->watches->len;
  g_autofree char *text =
    count ? g_strdup_printf (ngettext ("%u Pause", "%u Pauses", count), count) : NULL;

  gtk_label_set_text (self->watch_label, text ? text : _ ("Pause When"));
  mw_widget_set_css_class (GTK_WIDGET (self->watch_label), "accent", count > 0);
  mw_preview_set_watches (self->preview, (const MwWatch *) self->watches->data, count);
}

/* The items have no padding, so their bytes can be compared. */
static void
switch_item (GArray *items, gconstpointer item, gboolean is_on)
{
  gsize size = g_array_get_element_size (items);

  for (guint i = items->len; i > 0; i--)
    if (memcmp (items->data + (i - 1) * size, item, size) == 0)
      g_array_remove_index (items, i - 1);
  if (is_on)
    g_array_append_vals (items, item, 1);
}

static void
plot (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwTimelinePane *self = MW_TIMELINE_PANE (widget);
  MwPlotSubject subject;
  gboolean is_on;

  g_variant_get (parameter, "((uuuu)b)", &subject.kind, &subject.agent, &subject.record,
                 &subject.other, &is_on);
  switch_item (self->plots, &subject, is_on);
  if (self->plots->len > MOST_PLOTS) {
    g_array_remove_index (self->plots, 0);
    gtk_menu_button_popdown (self->plot_button);
    mw_workspace_say (self->workspace, _ ("Four plots fit, so the oldest has made room."));
  }
  send_plots (self);
}

static void
watch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwTimelinePane *self = MW_TIMELINE_PANE (widget);
  MwWatch chosen;
  gboolean is_on;

  g_variant_get (parameter, "((uuu)b)", &chosen.kind, &chosen.agent, &chosen.record, &is_on);
  switch_item (self->watches, &chosen, is_on);
  send_watches (self);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *factor)
{
  mw_lanes_zoom (MW_LANES (gtk_scrolled_window_get_child (MW_TIMELINE_PANE (widget)->scroller)),
                 g_variant_get_double (factor));
}

static void
make_choices (GtkMenuButton *button, gpointer user_data)
{
  MwTimelinePane *self = user_data;
  MwChecklist *list = button == self->plot_button
                        ? mw_plot_choices_new (self->workspace, self->plots)
                        : mw_watch_choices_new (self->workspace, self->watches);

  gtk_menu_button_set_popover (button, GTK_WIDGET (list));
}

/* Plots and watches are about one scene's agents. */
static void
scene_changed (MwTimelinePane *self)
{
  if (self->plots->len == 0 && self->watches->len == 0)
    return;
  g_array_set_size (self->plots, 0);
  g_array_set_size (self->watches, 0);
  send_plots (self);
  send_watches (self);
}

static void
tell_of_pause (MwTimelinePane *self, const MwRunEvent *event)
{
  g_autofree char *sentence = mw_run_event_dup_sentence (event);
  g_autofree char *text = g_strdup_printf (_ ("Paused: %s"), sentence);
  const MwFrame *frame = mw_preview_get_frame (self->preview);

  for (guint i = 0; frame && i < frame->n_agents; i++)
    if (mw_agent_ids_equal (frame->agents[i].id, event->agent_id))
      mw_preview_set_agent (self->preview, frame->agents[i].source);
  mw_workspace_say (self->workspace, text);
}

static void
mw_timeline_pane_finalize (GObject *object)
{
  MwTimelinePane *self = MW_TIMELINE_PANE (object);

  g_array_unref (self->plots);
  g_array_unref (self->watches);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_timeline_pane_parent_class)->finalize (object);
}

static void
mw_timeline_pane_class_init (MwTimelinePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_timeline_pane_finalize;

  gtk_widget_class_install_action (widget_class, "timeline.plot", "((uuuu)b)", plot);
  gtk_widget_class_install_action (widget_class, "timeline.watch", "((uuu)b)", watch);
  gtk_widget_class_install_action (widget_class, "timeline.zoom", "d", zoom);

  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/timeline-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MwTimelinePane, box);
  gtk_widget_class_bind_template_child (widget_class, MwTimelinePane, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwTimelinePane, plot_button);
  gtk_widget_class_bind_template_child (widget_class, MwTimelinePane, watch_button);
  gtk_widget_class_bind_template_child (widget_class, MwTimelinePane, watch_label);
}

static void
mw_timeline_pane_init (MwTimelinePane *self)
{
  self->plots = g_array_new (FALSE, FALSE, sizeof (MwPlotSubject));
  self->watches = g_array_new (FALSE, FALSE, sizeof (MwWatch));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->plot_button, make_choices, self, NULL);
  gtk_menu_button_set_create_popup_func (self->watch_button, make_choices, self, NULL);
}

GtkWidget *
mw_timeline_pane_new (MwWorkspace *workspace)
{
  MwTimelinePane *self = g_object_new (MW_TYPE_TIMELINE_PANE, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  gtk_scrolled_window_set_child (self->scroller, mw_lanes_new (workspace));
  gtk_box_append (self->box, mw_summary_new (workspace));
  send_plots (self);
  send_watches (self);

  g_signal_connect_object (self->preview, "notify::scene", G_CALLBACK (scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "watched", G_CALLBACK (tell_of_pause), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
