#include "config.h"

#include "editor/pictures/decision-map-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "drawing/decision-map.h"
#include "editor/pictures/inquiry.h"
#include "editor/preview/preview.h"
#include "editor/preview/row-chooser.h"
#include "lab/agents.h"

struct _MwDecisionMapView {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwInquiry *inquiry;
  MwRowId task;
  char *x_title, *y_title; /* NULL until the user chooses one */
  MwDecisionMap *map;

  GtkWidget *content, *axes;
  GtkBox *footer;
  MwRowChooser *across, *up; /* their rows are places among the map's inputs, from 1 */
  GtkDrawingArea *area;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (MwDecisionMapView, mw_decision_map_view, GTK_TYPE_WIDGET)

/* --- Showing it --- */

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const MwDecisionMap *map = MW_DECISION_MAP_VIEW (user_data)->map;
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  if (map && map->cells)
    mw_decision_map_draw (map, cr, mw_scene_palette_get (dark), width, height);
}

static void
offer_inputs (MwDecisionMapView *self)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (MwRowName));

  for (guint i = 0; self->map->inputs[i]; i++)
    g_array_append_vals (names, &(MwRowName){ i + 1, self->map->inputs[i] }, 1);
  mw_row_chooser_offer (self->across, names);
  mw_row_chooser_offer (self->up, names);
  mw_row_chooser_set_row (self->across, self->map->x.input + 1);
  mw_row_chooser_set_row (self->up, self->map->y.input + 1);
}

static char *
dup_caption (const MwDecisionMap *map)
{
  if (!map || !map->agent)
    return g_strdup (_ ("Select a living agent in a scene that plays in real time."));
  if (map->note)
    return g_strdup (map->note);
  return g_strdup_printf (_ ("%s is at %s and %s, where %s comes first."), map->agent,
                          map->x.own_reading, map->y.own_reading, map->own_winner);
}

/* Takes the map, which may be NULL. */
static void
show_map (MwDecisionMapView *self, MwDecisionMap *map, const char *caption)
{
  gboolean is_drawn = map && map->cells;
  g_autofree char *summary = is_drawn ? mw_decision_map_dup_summary (map) : g_strdup ("");

  g_clear_pointer (&self->map, mw_decision_map_unref);
  self->map = map;
  if (is_drawn)
    offer_inputs (self);
  gtk_widget_set_sensitive (self->axes, is_drawn);
  gtk_label_set_text (self->caption, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  summary, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

/* --- Working it out --- */

typedef struct Job {
  MwRowId agent, task;
  char *x_title, *y_title;
  MwMoment *moment;
  MwDecisionMap *map;
} Job;

static gpointer
pose (gpointer owner)
{
  MwDecisionMapView *self = owner;
  Job job = { .agent = mw_preview_get_agent (mw_workspace_get_preview (self->workspace)),
              .task = self->task,
              .x_title = g_strdup (self->x_title),
              .y_title = g_strdup (self->y_title) };

  return g_memdup2 (&job, sizeof job);
}

static void
gather (gpointer data, MwRun *run)
{
  Job *job = data;

  job->moment = mw_moment_new_now (run, mw_lab_find_agent (mw_run_get_world (run), job->agent));
}

static void
work (gpointer data, MwProgress *progress)
{
  Job *job = data;

  if (job->moment)
    job->map = mw_decision_map_new (job->moment, job->task, job->x_title, job->y_title, progress);
}

static void
finish (gpointer owner, gpointer data)
{
  MwDecisionMapView *self = owner;
  Job *job = data;

  if (!job) {
    show_map (self, NULL, _ ("Stopped. The map is drawn again after the next edit or pause."));
  } else if (job->task == self->task && g_strcmp0 (job->x_title, self->x_title) == 0
             && g_strcmp0 (job->y_title, self->y_title) == 0) {
    g_autofree char *caption = dup_caption (job->map);

    show_map (self, g_steal_pointer (&job->map), caption);
  }
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_free (job->x_title);
  g_free (job->y_title);
  g_clear_pointer (&job->moment, mw_moment_free);
  g_clear_pointer (&job->map, mw_decision_map_unref);
  g_free (job);
}

static const MwInquiryFuncs funcs = { MW_INQUIRY_OF_MOMENT, pose, gather, work, finish, free_job };

static void
set_axes (MwDecisionMapView *self, const char *x_title, const char *y_title)
{
  g_free (self->x_title);
  g_free (self->y_title);
  self->x_title = g_strdup (x_title);
  self->y_title = g_strdup (y_title);
  mw_inquiry_request (self->inquiry);
}

/* Choosing the other axis's input swaps the two. */
static void
input_chosen (MwDecisionMapView *self)
{
  const MwDecisionMap *map = self->map;
  guint x = mw_row_chooser_get_row (self->across) - 1, y = mw_row_chooser_get_row (self->up) - 1;

  if (x == y)
    set_axes (self, map->inputs[map->y.input], map->inputs[map->x.input]);
  else
    set_axes (self, map->inputs[x], map->inputs[y]);
}

/* --- The widget --- */

static void
mw_decision_map_view_dispose (GObject *object)
{
  MwDecisionMapView *self = MW_DECISION_MAP_VIEW (object);

  g_clear_object (&self->inquiry);
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_DECISION_MAP_VIEW);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->x_title, g_free);
  g_clear_pointer (&self->y_title, g_free);
  g_clear_pointer (&self->map, mw_decision_map_unref);
  G_OBJECT_CLASS (mw_decision_map_view_parent_class)->dispose (object);
}

static void
mw_decision_map_view_class_init (MwDecisionMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_decision_map_view_dispose;
  g_type_ensure (MW_TYPE_ROW_CHOOSER);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/decision-map-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwDecisionMapView, content);
  gtk_widget_class_bind_template_child (widget_class, MwDecisionMapView, axes);
  gtk_widget_class_bind_template_child (widget_class, MwDecisionMapView, footer);
  gtk_widget_class_bind_template_child (widget_class, MwDecisionMapView, across);
  gtk_widget_class_bind_template_child (widget_class, MwDecisionMapView, up);
  gtk_widget_class_bind_template_child (widget_class, MwDecisionMapView, area);
  gtk_widget_class_bind_template_child (widget_class, MwDecisionMapView, caption);
  gtk_widget_class_bind_template_callback (widget_class, input_chosen);
}

static void
mw_decision_map_view_init (MwDecisionMapView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
}

GtkWidget *
mw_decision_map_view_new (MwWorkspace *workspace)
{
  MwDecisionMapView *self = g_object_new (MW_TYPE_DECISION_MAP_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->inquiry = mw_inquiry_new (workspace, &funcs, self, GTK_WIDGET (self));
  gtk_box_append (self->footer,
                  mw_study_bar_new (mw_inquiry_get_study (self->inquiry), _ ("Mapping decisions")));
  return GTK_WIDGET (self);
}

void
mw_decision_map_view_set_task (MwDecisionMapView *self, MwRowId task)
{
  if (task == self->task)
    return;
  self->task = task;
  set_axes (self, NULL, NULL);
}

const MwDecisionMap *
mw_decision_map_view_get_map (MwDecisionMapView *self)
{
  return self->map;
}
