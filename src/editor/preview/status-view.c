#include "config.h"

#include "editor/preview/status-view.h"

#include <glib/gi18n.h>

#include "drawing/relations.h"
#include "editor/preview/mind-section.h"
#include "editor/preview/preview.h"

struct _MwStatusView {
  GtkWidget parent_instance;

  MwWorkspace *workspace;

  GtkWidget *scroller;
  GtkListBox *plan, *promises, *holdings, *stats, *attitudes, *history;
};

G_DEFINE_FINAL_TYPE (MwStatusView, mw_status_view, GTK_TYPE_WIDGET)

/* Takes `text`. */
static void
add_fact (MwSection *section, MwRowId row, char *text)
{
  mw_section_add (section, &(MwLine){ .kind = MW_LINE_FACT, .text = text, .row = row });
  g_free (text);
}

static char *
dup_goal (const MwFrameStrategy *strategy)
{
  if (!strategy->name)
    return g_strdup (_ ("Goal: none now"));
  if (!strategy->goal)
    return g_strdup_printf (_ ("Goal: to keep a promise, importance %d"), strategy->importance);
  if (strategy->item)
    return g_strdup_printf (_ ("Goal: %s, about %s’s %s, importance %d"), strategy->goal,
                            strategy->objective, strategy->item, strategy->importance);
  return g_strdup_printf (_ ("Goal: %s, about %s, importance %d"), strategy->goal,
                          strategy->objective, strategy->importance);
}

/* These lines are always there, so that what is under them holds still. */
static void
show_plan (MwStatusView *self, const MwFrameMind *mind)
{
  g_auto (MwSection) section = { self->plan, 0 };
  const MwFrameStrategy *strategy = &mind->strategy;

  add_fact (&section, strategy->goal_source, dup_goal (strategy));
  add_fact (&section, strategy->step_source,
            strategy->name ? g_strdup_printf (_ ("Strategy: %s, step %u of %u"), strategy->name,
                                              strategy->step, strategy->n_steps)
                           : g_strdup (_ ("Strategy: none now")));
  if (mind->society.mindset)
    add_fact (&section, mind->society.mindset_source,
              g_strdup_printf (_ ("Mindset: %s"), mind->society.mindset));
}

static void
show_notes (GtkListBox *list, const MwFrameNote *notes, guint count)
{
  g_auto (MwSection) section = { list, 0 };

  for (guint i = 0; i < count; i++)
    add_fact (&section, notes[i].source, g_strdup (notes[i].text));
}

static void
show_holdings (MwStatusView *self, const MwFrameSociety *society)
{
  g_auto (MwSection) section = { self->holdings, 0 };

  for (guint i = 0; i < society->n_holdings; i++) {
    const MwFrameHolding *holding = &society->holdings[i];
    g_autofree char *amount = g_strdup_printf ("%d", holding->amount);

    mw_section_add (&section, &(MwLine){ .kind = MW_LINE_FACT,
                                         .text = holding->name,
                                         .figure = amount,
                                         .row = holding->source });
  }
}

/* The figure is the true value. Typing over it changes what seems too, unless the two differ. */
static void
add_feeling (MwStatusView *self, MwSection *section, const char *name, int value, int seemed,
             MwLiveCue cue)
{
  gboolean is_attitude = cue.kind == MW_LIVE_CUE_SET_ATTITUDE;
  g_autofree char *figure =
    is_attitude || value < 0 ? mw_format_attitude (value) : g_strdup_printf ("%d", value);
  g_autofree char *guise =
    is_attitude || seemed < 0 ? mw_format_attitude (seemed) : g_strdup_printf ("%d", seemed);
  /* Translators: a stat or an agent, then the value that others see. */
  g_autofree char *both = g_strdup_printf (_ ("%s · seems %s"), name, guise);
  MwTone tone = value < 0 ? MW_TONE_BAD : MW_TONE_GOOD;

  cue.which = value == seemed ? MW_WHICH_BOTH : MW_WHICH_TRUE;
  mw_section_add (section, &(MwLine){ .kind = MW_LINE_AMOUNT,
                                      .tone = is_attitude ? tone : MW_TONE_PLAIN,
                                      .text = value == seemed ? name : both,
                                      .figure = figure,
                                      .amount = ABS (value) / 100.0,
                                      .cue = &cue,
                                      .workspace = self->workspace });
}

static void
show_stats (MwStatusView *self, const MwFrameMind *mind)
{
  g_auto (MwSection) section = { self->stats, 0 };

  for (guint i = 0; i < mind->society.n_stats; i++) {
    const MwFrameStat *stat = &mind->society.stats[i];

    if (stat->stat < MW_STAT_USER_1 || stat->value || stat->seemed)
      add_feeling (self, &section, stat->name, stat->value, stat->seemed,
                   (MwLiveCue){ .kind = MW_LIVE_CUE_SET_STAT,
                                .agent = mind->agent->source,
                                .stat = stat->stat });
  }
}

static void
show_attitudes (MwStatusView *self, const MwFrame *frame)
{
  g_auto (MwSection) section = { self->attitudes, 0 };

  for (guint i = 0; i < frame->n_attitudes; i++) {
    const MwFrameAttitude *attitude = &frame->attitudes[i];
    const MwFrameAgent *from = &frame->agents[attitude->from], *to = &frame->agents[attitude->to];

    if (from == frame->mind->agent)
      add_feeling (
        self, &section, to->name, attitude->value, attitude->seemed,
        (MwLiveCue){ .kind = MW_LIVE_CUE_SET_ATTITUDE, .agent = from->source, .to = to->source });
  }
}

static void
update (MwStatusView *self)
{
  const MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (self->workspace));
  const MwFrameMind *mind = frame ? frame->mind : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_widget_set_visible (self->scroller, mind && mind->agent->social);
  if (!mind || !mind->agent->social)
    return;
  show_plan (self, mind);
  show_notes (self->promises, mind->society.promises, mind->society.n_promises);
  show_holdings (self, &mind->society);
  show_stats (self, mind);
  show_attitudes (self, frame);
  show_notes (self->history, mind->society.history, mind->society.n_history);
}

static void
line_activated (MwStatusView *self, MwMindLine *line)
{
  mw_mind_line_follow (line, self->workspace);
}

static void
mw_status_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_STATUS_VIEW);
  g_clear_object (&MW_STATUS_VIEW (object)->workspace);
  G_OBJECT_CLASS (mw_status_view_parent_class)->dispose (object);
}

static void
mw_status_view_class_init (MwStatusViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_status_view_dispose;

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/status-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwStatusView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwStatusView, plan);
  gtk_widget_class_bind_template_child (widget_class, MwStatusView, promises);
  gtk_widget_class_bind_template_child (widget_class, MwStatusView, holdings);
  gtk_widget_class_bind_template_child (widget_class, MwStatusView, stats);
  gtk_widget_class_bind_template_child (widget_class, MwStatusView, attitudes);
  gtk_widget_class_bind_template_child (widget_class, MwStatusView, history);
  gtk_widget_class_bind_template_callback (widget_class, line_activated);
}

static void
mw_status_view_init (MwStatusView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_status_view_new (MwWorkspace *workspace)
{
  MwStatusView *self = g_object_new (MW_TYPE_STATUS_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
