#include "config.h"

#include "editor/timeline/summary.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/preview/preview.h"
#include "lab/time-spent.h"

enum {
  COLUMN_NAME,
  COLUMN_BEFORE,
  COLUMN_AFTER,
  COLUMN_CHANGE,
  N_COLUMNS
};

struct _MwSummary {
  AdwBin parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;
  MwTimeline *shown; /* or NULL */
  MwRowId shown_agent;
  guint n_rows; /* made so far; those that are not needed are hidden */

  GtkDropDown *whose; /* everyone's, or the selected agent's */
  GtkToggleButton *pin;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (MwSummary, mw_summary, ADW_TYPE_BIN)

/* Inscriptions, as a label would resize the pane with every figure. */
static void
add_row (MwSummary *self)
{
  for (int column = 0; column < N_COLUMNS; column++) {
    gboolean is_name = column == COLUMN_NAME;
    GtkWidget *cell = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", is_name ? 8 : 7, "hexpand",
                                    is_name, "xalign", is_name ? 0.0 : 1.0, "text-overflow",
                                    GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

    mw_widget_set_css_class (cell, "dim-label", column == COLUMN_BEFORE);
    mw_widget_set_css_class (cell, "change", column == COLUMN_CHANGE);
    gtk_grid_attach (self->grid, cell, column, (int) self->n_rows, 1, 1);
  }
  self->n_rows++;
}

static char *
dup_duration (const MwTimeline *timeline, const char *sign, guint64 steps)
{
  double seconds = (double) steps / timeline->tick_rate;

  if (timeline->takes_turns)
    return g_strdup_printf ("%s%.0f", sign, seconds);
  /* Translators: a sign, and a number of seconds. */
  return g_strdup_printf (_ ("%s%.*f s"), sign, seconds < 100 ? 1 : 0, seconds);
}

static char *
dup_cell (const MwTimeline *timeline, const MwTimeSpent *spent, int column)
{
  if (column == COLUMN_NAME)
    return g_strdup (spent->label ? spent->label : _ ("Nothing"));
  if (column != COLUMN_CHANGE)
    return dup_duration (timeline, "", column == COLUMN_BEFORE ? spent->before : spent->after);
  if (spent->after > spent->before)
    return dup_duration (timeline, "+", spent->after - spent->before);
  return spent->after < spent->before ? dup_duration (timeline, "−", spent->before - spent->after)
                                      : g_strdup ("");
}

static void
show_rows (MwSummary *self)
{
  g_autoptr (GArray) entries = mw_time_spent_compare (self->shown, self->shown_agent);

  while (self->n_rows < entries->len)
    add_row (self);
  for (guint row = 0; row < self->n_rows; row++) {
    for (int column = 0; column < N_COLUMNS; column++) {
      GtkWidget *cell = gtk_grid_get_child_at (self->grid, column, (int) row);
      g_autofree char *text =
        row < entries->len
          ? dup_cell (self->shown, &g_array_index (entries, MwTimeSpent, row), column)
          : NULL;

      gtk_widget_set_visible (cell, text != NULL);
      gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
    }
  }
}

static gboolean
is_same_history (const MwRunHistory *a, const MwRunHistory *b)
{
  return a->step_count == b->step_count && a->last_event == b->last_event;
}

static void
refresh (MwSummary *self)
{
  MwTimeline *timeline = mw_preview_get_timeline (self->preview);
  MwRowId agent =
    gtk_drop_down_get_selected (self->whose) ? mw_preview_get_agent (self->preview) : 0;
  g_autoptr (MwTimeline) old = g_steal_pointer (&self->shown);

  gtk_widget_set_visible (GTK_WIDGET (self), timeline && timeline->before);
  if (!timeline || !timeline->before) {
    gtk_toggle_button_set_active (self->pin, FALSE);
    return;
  }

  self->shown = mw_timeline_ref (timeline);
  if (old && agent == self->shown_agent && is_same_history (&old->now, &timeline->now)
      && is_same_history (old->before, timeline->before))
    return;
  self->shown_agent = agent;
  show_rows (self);
}

static void
pin_toggled (MwSummary *self)
{
  mw_preview_pin_baseline (self->preview, gtk_toggle_button_get_active (self->pin));
}

static void
close_clicked (MwSummary *self)
{
  mw_preview_drop_baseline (self->preview);
}

static void
mw_summary_finalize (GObject *object)
{
  g_clear_pointer (&MW_SUMMARY (object)->shown, mw_timeline_unref);
  g_clear_object (&MW_SUMMARY (object)->workspace);
  G_OBJECT_CLASS (mw_summary_parent_class)->finalize (object);
}

static void
mw_summary_class_init (MwSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_summary_finalize;

  gtk_widget_class_set_css_name (widget_class, "summary");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/summary.ui");
  gtk_widget_class_bind_template_child (widget_class, MwSummary, whose);
  gtk_widget_class_bind_template_child (widget_class, MwSummary, pin);
  gtk_widget_class_bind_template_child (widget_class, MwSummary, grid);
  gtk_widget_class_bind_template_callback (widget_class, pin_toggled);
  gtk_widget_class_bind_template_callback (widget_class, close_clicked);
}

static void
mw_summary_init (MwSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_summary_new (MwWorkspace *workspace)
{
  MwSummary *self = g_object_new (MW_TYPE_SUMMARY, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  g_signal_connect_object (self->preview, "timeline", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->whose, "notify::selected", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
