#include "config.h"

#include "editor/preview/why-view.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/wording.h"
#include "editor/preview/mind-line.h"
#include "editor/preview/preview.h"

/* Of each section. */
#define MOST_LINES 200

struct _MwWhyView {
  GtkWidget parent_instance;

  MwWorkspace *workspace;

  GtkWidget *scroller;
  GtkLabel *headline;
  GtkInscription *subtitle;
  GtkToggleButton *show_all;
  GtkListBox *candidates, *memory, *tree, *attitudes, *variables;
};

G_DEFINE_FINAL_TYPE (MwWhyView, mw_why_view, GTK_TYPE_WIDGET)

/* --- Sections. Their rows are made once and filled in again for each frame. --- */

typedef struct Section {
  GtkListBox *list;
  guint count;
} Section;

static void
add_line (Section *section, const MwLine *line)
{
  if (section->count++ >= MOST_LINES)
    return;

  GtkWidget *row = (GtkWidget *) gtk_list_box_get_row_at_index (section->list, section->count - 1);

  if (!row) {
    row = g_object_new (MW_TYPE_MIND_LINE, NULL);
    gtk_list_box_append (section->list, row);
  }
  mw_mind_line_show (MW_MIND_LINE (row), line);
  gtk_widget_show (row);
}

static void
end_section (Section *section)
{
  GtkListBoxRow *row;

  if (section->count > MOST_LINES) {
    guint more = section->count - MOST_LINES + 1;
    g_autofree char *text =
      g_strdup_printf (ngettext ("%u more line", "%u more lines", more), more);

    section->count = MOST_LINES - 1;
    add_line (section, &(MwLine){ .kind = MW_LINE_REMARK, .text = text });
  }
  for (guint i = section->count; (row = gtk_list_box_get_row_at_index (section->list, i)); i++)
    gtk_widget_hide (GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (section->list), section->count > 0);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Section, end_section)

/* --- What they say --- */

static char *
join (const char *first, const char *second)
{
  return second && *second ? g_strconcat (first, " · ", second, NULL) : g_strdup (first);
}

static void
add_consideration (Section *section, const MwWhyConsideration *consideration)
{
  g_autofree char *text = g_strdup_printf ("%s: %s", consideration->title, consideration->reading);
  g_autofree char *score = g_strdup_printf ("→ %.2f", consideration->score);

  add_line (section, &(MwLine){ .kind = MW_LINE_DETAIL,
                                .text = text,
                                .figure = score,
                                .row = consideration->source });
}

static void
add_candidate (Section *section, const MwWhyCandidate *candidate, gboolean in_full)
{
  g_autofree char *title = join (candidate->task, candidate->target);
  g_autofree char *total = g_strdup_printf ("%.2f", candidate->total);

  add_line (section, &(MwLine){ .kind = MW_LINE_CANDIDATE,
                                .tone = candidate->chosen ? MW_TONE_ACTIVE : MW_TONE_PLAIN,
                                .text = title,
                                .figure = candidate->has_total ? total : "–",
                                .amount = candidate->has_total ? candidate->total : 0,
                                .row = candidate->task_source });
  for (guint i = 0; i < candidate->n_considerations && (candidate->chosen || in_full); i++)
    add_consideration (section, &candidate->considerations[i]);
  if (!candidate->chosen || !candidate->won)
    add_line (section, &(MwLine){ .kind = MW_LINE_REMARK,
                                  .text = candidate->reason,
                                  .row = candidate->reason_source });
}

static void
show_candidates (MwWhyView *self, const MwWhy *why)
{
  g_auto (Section) section = { self->candidates, 0 };

  for (guint i = 0; why && i < why->n_candidates; i++)
    add_candidate (&section, &why->candidates[why->ranking[i]],
                   gtk_toggle_button_get_active (self->show_all));
  gtk_widget_set_visible (GTK_WIDGET (self->show_all), section.count > 0);
}

static void
add_signal (Section *section, const MwFrameSignal *signal, MwFrame *frame)
{
  gboolean by_sight = g_str_equal (signal->sense, "sight");
  const char *how = signal->sense;

  if (by_sight)
    how = signal->in_sight ? _ ("in sight") : _ ("seen");
  else if (g_str_equal (signal->sense, "hearing"))
    how = _ ("heard");

  g_autofree char *text = join (signal->name, g_str_equal (signal->name, how) ? NULL : how);
  g_autofree char *weight = g_strdup_printf ("%.2f", signal->weight);

  add_line (section, &(MwLine){ .kind = MW_LINE_SIGNAL,
                                .tone = by_sight ? MW_TONE_ACTIVE : MW_TONE_HEARD,
                                .text = text,
                                .figure = weight,
                                .amount = signal->weight,
                                .frame = frame });
}

/* An empty memory keeps its line, so that what is under it holds still as signals come and go. */
static void
show_memory (MwWhyView *self, const MwFrameMind *mind, MwFrame *frame)
{
  g_auto (Section) section = { self->memory, 0 };

  if (!mind || !mind->n_severities || frame->takes_turns || !mind->agent->alive)
    return;
  for (guint i = 0; i < mind->n_signals; i++)
    add_signal (&section, &mind->signals[i], frame);
  if (!mind->n_signals)
    add_line (&section, &(MwLine){ .kind = MW_LINE_SIGNAL,
                                   .text = _ ("Nothing noticed"),
                                   .figure = "",
                                   .frame = frame });
  add_line (&section, &(MwLine){ .kind = MW_LINE_LEGEND, .figure = "", .frame = frame });
}

static void
show_tree (MwWhyView *self, const MwFrameMind *mind)
{
  static const MwTone tones[] = {
    [MW_NODE_STATUS_IDLE] = MW_TONE_PLAIN,
    [MW_NODE_STATUS_RUNNING] = MW_TONE_ACTIVE,
    [MW_NODE_STATUS_SUCCEEDED] = MW_TONE_GOOD,
    [MW_NODE_STATUS_FAILED] = MW_TONE_BAD,
  };
  g_auto (Section) section = { self->tree, 0 };

  for (guint i = 0; mind && i < mind->n_nodes; i++) {
    const MwNodeReport *node = &mind->nodes[i];
    const MwRow *row = mw_workspace_get_row (self->workspace, node->source);
    g_autofree char *title = row ? mw_row_dup_title (row) : NULL;

    if (row)
      add_line (&section, &(MwLine){ .kind = MW_LINE_NODE,
                                     .tone = tones[node->status],
                                     .text = title,
                                     .depth = node->depth,
                                     .row = node->source });
  }
}

static void
show_attitudes (MwWhyView *self, const MwFrameMind *mind, const MwFrame *frame)
{
  g_auto (Section) section = { self->attitudes, 0 };

  for (guint i = 0; mind && i < frame->n_attitudes; i++) {
    const MwFrameAttitude *attitude = &frame->attitudes[i];

    if (&frame->agents[attitude->from] != mind->agent)
      continue;

    const char *sign = attitude->value < 0 ? "−" : "+";
    g_autofree char *value =
      g_strdup_printf ("%s%d", attitude->value ? sign : "", ABS (attitude->value));

    add_line (&section, &(MwLine){ .kind = MW_LINE_AMOUNT,
                                   .tone = attitude->value < 0 ? MW_TONE_BAD : MW_TONE_GOOD,
                                   .text = frame->agents[attitude->to].name,
                                   .figure = value,
                                   .amount = ABS (attitude->value) / 100.0 });
  }
}

static void
show_variables (MwWhyView *self, const MwFrameMind *mind)
{
  g_auto (Section) section = { self->variables, 0 };

  for (guint i = 0; mind && i < mind->n_variables; i++) {
    const MwFrameVariable *variable = &mind->variables[i];
    double span = (double) variable->max - variable->min;
    g_autofree char *name = *variable->unit
                              ? g_strdup_printf ("%s (%s)", variable->name, variable->unit)
                              : g_strdup (variable->name);
    g_autofree char *text = join (name, variable->of_world ? _ ("world") : NULL);
    g_autofree char *value = mw_format_number (variable->value, span >= 50 ? 0 : 2);
    MwLiveCue cue = { .kind = MW_LIVE_CUE_SET_VARIABLE,
                      .agent = variable->of_world ? 0 : mind->agent->source,
                      .record = variable->source };

    add_line (&section,
              &(MwLine){ .kind = MW_LINE_AMOUNT,
                         .text = text,
                         .figure = value,
                         .amount = span > 0 ? (variable->value - variable->min) / span : 0,
                         .row = variable->source,
                         .cue = &cue,
                         .workspace = self->workspace });
  }
}

static char *
dup_headline (const MwFrame *frame)
{
  if (!frame)
    return g_strdup (_ ("Nothing is playing"));
  if (!frame->mind)
    return g_strdup (frame->n_agents ? _ ("The selected agent is not in the scene now")
                                     : _ ("Nobody is in this scene"));

  const MwFrameAgent *agent = frame->mind->agent;

  if (!agent->alive)
    return g_strdup_printf (_ ("%s is dead"), agent->name);
  if (frame->mind->why && frame->mind->why->n_candidates)
    return g_strdup (frame->mind->why->headline);
  if (agent->label && agent->target)
    /* Translators: an agent, its strategy, and the agent that the strategy is aimed at. */
    return g_strdup_printf (_ ("%s is trying “%s” on %s"), agent->name, agent->label,
                            agent->target);
  return g_strdup_printf (frame->takes_turns ? _ ("%s has no strategy now")
                                             : _ ("%s has no tasks to choose from"),
                          agent->name);
}

static char *
dup_subtitle (const MwFrame *frame)
{
  const MwWhy *why = frame && frame->mind ? frame->mind->why : NULL;

  if (frame && !frame->n_agents)
    return g_strdup (_ ("Place a character under Scenes."));
  if (!why || !why->n_candidates)
    return g_strdup (frame && frame->takes_turns ? _ ("The Log tells what each one tried.") : "");

  g_autofree char *time = mw_format_time (why->time);
  g_autofree char *when = why->is_forecast ? g_strdup (_ ("If it decided now"))
                                           : g_strdup_printf (_ ("Decided at %s"), time);

  return join (when, frame->mind->alertness);
}

static void
update (MwWhyView *self)
{
  MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (self->workspace));
  const MwFrameMind *mind = frame ? frame->mind : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autofree char *headline = dup_headline (frame);
  g_autofree char *subtitle = dup_subtitle (frame);

  if (!g_str_equal (gtk_label_get_text (self->headline), headline))
    gtk_label_set_text (self->headline, headline);
  gtk_inscription_set_text (self->subtitle, subtitle);
  show_candidates (self, mind ? mind->why : NULL);
  show_memory (self, mind, frame);
  show_attitudes (self, mind, frame);
  show_variables (self, mind);
  show_tree (self, mind);
}

static void
line_activated (MwWhyView *self, MwMindLine *line)
{
  MwRowId row = mw_mind_line_get_row (line);

  if (mw_workspace_get_row (self->workspace, row))
    mw_workspace_reveal (self->workspace, row, NULL);
}

/* --- The widget --- */

static void
mw_why_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_WHY_VIEW);
  g_clear_object (&MW_WHY_VIEW (object)->workspace);
  G_OBJECT_CLASS (mw_why_view_parent_class)->dispose (object);
}

static void
mw_why_view_class_init (MwWhyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_why_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "whyview");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/why-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, headline);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, show_all);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, candidates);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, memory);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, tree);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, attitudes);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, variables);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, line_activated);
}

static void
mw_why_view_init (MwWhyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_why_view_new (MwWorkspace *workspace)
{
  MwWhyView *self = g_object_new (MW_TYPE_WHY_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
