#include "config.h"

#include "editor/preview/why-view.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/wording.h"
#include "editor/preview/mind-section.h"
#include "editor/preview/preview.h"
#include "editor/preview/why-chances.h"

/* So many of those who do not fit a goal are shown unasked. */
#define FEW_MISFITS 3
#define FEW_UNFIT_TARGETS 2

/* Each line takes a millisecond to make, and slows every frame. */
#define FIRST_VARIABLES 40

struct _MwWhyView {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwWhyChances *chances;

  GtkWidget *scroller;
  GtkBox *column, *top, *second_line;
  GtkLabel *headline, *second_heading;
  GtkInscription *subtitle;
  GtkToggleButton *show_all;
  GtkListBox *society, *candidates, *memory, *unseen, *tree, *variables;
  gboolean shows_all_variables;
};

G_DEFINE_FINAL_TYPE (MwWhyView, mw_why_view, GTK_TYPE_WIDGET)

/* --- What they say --- */

static char *
join (const char *first, const char *second)
{
  return second && *second ? g_strconcat (first, " · ", second, NULL) : g_strdup (first);
}

static void
add_consideration (MwSection *section, const MwWhyConsideration *consideration)
{
  g_autofree char *text = g_strdup_printf ("%s: %s", consideration->title, consideration->reading);
  g_autofree char *score = g_strdup_printf ("→ %.2f", consideration->score);

  mw_section_add (section, &(MwLine){ .kind = MW_LINE_DETAIL,
                                      .text = text,
                                      .figure = score,
                                      .row = consideration->source,
                                      .field = "curve" });
}

static void
add_chances (MwSection *section, const MwChances *chances, guint place, gboolean in_full)
{
  for (guint i = 0; chances && i < chances->n_items; i++) {
    const MwChance *chance = &chances->items[i];
    const MwChanceTerm *term = &chance->terms[chance->n_terms - 1];

    if (chance->candidate != place)
      continue;
    mw_section_add (section, &(MwLine){ .kind = MW_LINE_CHANCE,
                                        .text = chance->text,
                                        .row = term->source,
                                        .field = term->field });
    if (!in_full)
      return;
  }
}

static void
add_candidate (MwSection *section, const MwWhyCandidate *candidate, gboolean in_full)
{
  g_autofree char *title = join (candidate->task, candidate->target);
  g_autofree char *total = g_strdup_printf ("%.2f", candidate->total);

  mw_section_add (section, &(MwLine){ .kind = MW_LINE_CANDIDATE,
                                      .tone = candidate->chosen ? MW_TONE_ACTIVE : MW_TONE_PLAIN,
                                      .text = title,
                                      .figure = candidate->has_total ? total : "–",
                                      .amount = candidate->has_total ? candidate->total : 0,
                                      .row = candidate->task_source });
  for (guint i = 0; i < candidate->n_considerations && (candidate->chosen || in_full); i++)
    add_consideration (section, &candidate->considerations[i]);
  if (!candidate->chosen || !candidate->won)
    mw_section_add (section, &(MwLine){ .kind = MW_LINE_REMARK,
                                        .text = candidate->reason,
                                        .row = candidate->reason_source,
                                        .field = candidate->reason_field });
}

/* A village has a dozen beds that are somebody else's. A task's best target is always listed. */
static gboolean
is_one_more_unfit_target (const MwWhy *why, const MwWhyCandidate *candidate)
{
  return (candidate->verdict == MW_VERDICT_NOT_OWNED || candidate->verdict == MW_VERDICT_NOT_KNOWN
          || candidate->verdict == MW_VERDICT_WRONG_RELATION)
         && mw_why_find_task (why, candidate->task_source) != candidate;
}

static void
show_candidates (MwWhyView *self, const MwWhy *why)
{
  g_auto (MwSection) section = { self->candidates, 0 };
  const MwChances *chances = mw_why_chances_get (self->chances, why);
  gboolean in_full = gtk_toggle_button_get_active (self->show_all);
  guint n_unfit = 0;

  for (guint i = 0; why && i < why->n_candidates; i++) {
    if (!in_full && is_one_more_unfit_target (why, &why->candidates[why->ranking[i]])
        && ++n_unfit > FEW_UNFIT_TARGETS)
      continue;
    add_candidate (&section, &why->candidates[why->ranking[i]], in_full);
    add_chances (&section, chances, why->ranking[i], in_full);
  }

  guint n_left_out = n_unfit - MIN (n_unfit, FEW_UNFIT_TARGETS);
  g_autofree char *left_out =
    g_strdup_printf (ngettext ("%u more target is not of the kind wanted",
                               "%u more targets are not of the kind wanted", n_left_out),
                     n_left_out);
  if (n_left_out > 0)
    mw_section_add (&section, &(MwLine){ .kind = MW_LINE_REMARK, .text = left_out });
  if (why && why->n_candidates > 1
      && mw_preview_get_playing (mw_workspace_get_preview (self->workspace)))
    mw_section_add (&section,
                    &(MwLine){ .kind = MW_LINE_CHANCE,
                               .text = _ ("Pause to see what would make the others win") });
}

static gboolean
has_tasks (const MwFrameMind *mind)
{
  return mind && mind->why && mind->why->n_candidates > 0;
}

/* The scan, if it comes before the tasks: it took something up, or there are none. */
static const MwSocialWhy *
get_leading_scan (const MwFrameMind *mind)
{
  const MwSocialWhy *scan = mind ? mind->society.why : NULL;

  return scan && (scan->objective || !has_tasks (mind)) ? scan : NULL;
}

/* Why a goal does not fit is cut short, or left out if there is more to tell, unless asked for.
 * Above task scores, such goals are only counted. */
static void
show_society (MwWhyView *self, const MwFrameMind *mind)
{
  static const MwTone tones[] = {
    [MW_WHY_TONE_PLAIN] = MW_TONE_PLAIN,
    [MW_WHY_TONE_YES] = MW_TONE_GOOD,
    [MW_WHY_TONE_NO] = MW_TONE_BAD,
  };
  g_auto (MwSection) section = { self->society, 0 };
  const MwSocialWhy *why = mind ? mind->society.why : NULL;
  gboolean is_busy = why && (why->objective || has_tasks (mind));
  gboolean in_full = gtk_toggle_button_get_active (self->show_all);
  guint room = G_MAXUINT; /* for details under the last heading */
  gboolean counts_misfits = !in_full && get_leading_scan (mind) && has_tasks (mind);
  guint n_misfits = 0;

  for (guint i = 0; why && i < why->n_lines; i++) {
    const MwWhyLine *line = &why->lines[i];
    gboolean is_detail = line->kind == MW_WHY_LINE_DETAIL;
    gboolean is_misfit = line->kind == MW_WHY_LINE_GOAL && line->tone == MW_WHY_TONE_PLAIN;

    if (!is_detail)
      room = is_misfit && !in_full ? (is_busy ? 0 : FEW_MISFITS) : G_MAXUINT;
    else if (room == 0)
      continue;
    else
      room--;
    if (is_misfit && counts_misfits) {
      n_misfits++;
      continue;
    }
    mw_section_add (&section, &(MwLine){ .kind = is_detail ? MW_LINE_REMARK : MW_LINE_VERDICT,
                                         .tone = tones[line->tone],
                                         .text = line->text,
                                         .row = line->source });
  }

  g_autofree char *count = g_strdup_printf (
    ngettext ("%u other goal was passed over", "%u other goals were passed over", n_misfits),
    n_misfits);
  if (n_misfits > 0)
    mw_section_add (&section, &(MwLine){ .kind = MW_LINE_VERDICT, .text = count });
}

/* Of the scan and the tasks, one has the headline, and the other needs a heading of its own. */
static void
arrange_sections (MwWhyView *self, const MwFrameMind *mind)
{
  gboolean has_both = has_tasks (mind) && mind->society.why;
  gboolean scan_leads = get_leading_scan (mind) != NULL;
  GtkWidget *first = GTK_WIDGET (scan_leads ? self->society : self->candidates);
  GtkWidget *second = GTK_WIDGET (scan_leads ? self->candidates : self->society);

  gtk_widget_set_visible (GTK_WIDGET (self->second_heading), has_both);
  if (!has_both)
    return;

  const char *heading = scan_leads ? mind->why->headline : mind->society.why->headline;
  gtk_label_set_text (self->second_heading, heading);
  if (gtk_widget_get_prev_sibling (GTK_WIDGET (self->second_heading)) != first) {
    gtk_box_reorder_child_after (self->column, first, GTK_WIDGET (self->top));
    gtk_box_reorder_child_after (self->column, second, GTK_WIDGET (self->second_heading));
  }
}

static void
add_signal (MwSection *section, const MwFrameSignal *signal, MwFrame *frame)
{
  gboolean by_sight = g_str_equal (signal->sense, "sight");
  const char *how = signal->sense;

  if (by_sight)
    how = signal->in_sight ? _ ("in sight") : _ ("seen");
  else if (g_str_equal (signal->sense, "hearing"))
    how = _ ("heard");

  g_autofree char *text = join (signal->name, g_str_equal (signal->name, how) ? NULL : how);
  g_autofree char *weight = g_strdup_printf ("%.2f", signal->weight);

  mw_section_add (section, &(MwLine){ .kind = MW_LINE_SIGNAL,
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
  g_auto (MwSection) section = { self->memory, 0 };

  if (!mind || !mind->n_severities || frame->takes_turns || !mind->agent->alive)
    return;
  for (guint i = 0; i < mind->n_signals; i++)
    add_signal (&section, &mind->signals[i], frame);
  if (!mind->n_signals)
    mw_section_add (&section, &(MwLine){ .kind = MW_LINE_SIGNAL,
                                         .text = _ ("Nothing noticed"),
                                         .figure = "",
                                         .frame = frame });
  mw_section_add (&section, &(MwLine){ .kind = MW_LINE_LEGEND, .figure = "", .frame = frame });
}

/* Those whom it ignores are shown only if asked for. */
static void
show_unseen (MwWhyView *self, const MwFrameMind *mind)
{
  g_auto (MwSection) section = { self->unseen, 0 };

  for (guint i = 0; mind && i < mind->n_unseen; i++) {
    const MwUnseen *unseen = &mind->unseen[i];

    if (unseen->report.verdict != MW_SIGHT_IGNORED || gtk_toggle_button_get_active (self->show_all))
      mw_section_add (&section, &(MwLine){ .kind = MW_LINE_VERDICT,
                                           .text = unseen->text,
                                           .row = unseen->source,
                                           .field = unseen->field });
  }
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
  g_auto (MwSection) section = { self->tree, 0 };

  for (guint i = 0; mind && i < mind->n_nodes; i++) {
    const MwNodeReport *node = &mind->nodes[i];
    const MwRow *row = mw_workspace_get_row (self->workspace, node->source);
    g_autofree char *title = row ? mw_row_dup_title (row) : NULL;

    if (row)
      mw_section_add (&section, &(MwLine){ .kind = MW_LINE_NODE,
                                           .tone = tones[node->status],
                                           .text = title,
                                           .depth = node->depth,
                                           .row = node->source });
  }
}

static void
offer_more_variables (MwSection *section)
{
  mw_section_add (section, &(MwLine){ .kind = MW_LINE_CHANCE, .text = _ ("Show More Variables") });
  gtk_list_box_row_set_activatable (gtk_list_box_get_row_at_index (section->list, FIRST_VARIABLES),
                                    TRUE);
}

static void
show_variables (MwWhyView *self, const MwFrameMind *mind)
{
  g_auto (MwSection) section = { self->variables, 0 };

  for (guint i = 0; mind && i < mind->n_variables; i++) {
    if (i == FIRST_VARIABLES && !self->shows_all_variables) {
      offer_more_variables (&section);
      break;
    }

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

    mw_section_add (&section,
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
  if (get_leading_scan (frame->mind))
    return g_strdup (frame->mind->society.why->headline);
  if (has_tasks (frame->mind))
    return g_strdup (frame->mind->why->headline);
  return g_strdup_printf (frame->takes_turns ? _ ("%s is not social, and takes no turns")
                                             : _ ("%s has no tasks to choose from"),
                          agent->name);
}

static char *
dup_moment (const MwFrame *frame, double time, gboolean is_forecast)
{
  g_autofree char *clock = mw_format_time (time);

  if (is_forecast)
    return g_strdup (_ ("If it decided now"));
  if (frame->takes_turns)
    return g_strdup_printf (_ ("Decided in round %u"), (guint) time + 1);
  return g_strdup_printf (_ ("Decided at %s"), clock);
}

static char *
dup_subtitle (const MwFrame *frame)
{
  const MwWhy *why = frame && frame->mind ? frame->mind->why : NULL;
  const MwSocialWhy *scan = frame ? get_leading_scan (frame->mind) : NULL;

  if (frame && !frame->n_agents)
    return g_strdup (_ ("Add someone with the Character tool, under Scenes."));
  if (frame && frame->mind && frame->mind->agent->steered)
    return g_strdup (_ ("Steered by Control or a cue, so its own moves wait"));
  if (!scan && (!why || !why->n_candidates))
    return g_strdup ("");

  g_autofree char *when = scan ? dup_moment (frame, scan->time, scan->is_forecast)
                               : dup_moment (frame, why->time, why->is_forecast);

  /* Translators: %s is the name of a severity, such as Suspicious. */
  g_autofree char *alertness =
    frame->mind->alertness ? g_strdup_printf (_ ("Alertness: %s"), frame->mind->alertness) : NULL;

  return join (when, alertness);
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

  gtk_label_set_text (self->headline, headline);
  gtk_inscription_set_text (self->subtitle, subtitle);
  show_society (self, mind);
  arrange_sections (self, mind);
  show_candidates (self, mind ? mind->why : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->show_all),
                          gtk_widget_get_visible (GTK_WIDGET (self->society)) || has_tasks (mind)
                            || (mind && mind->n_unseen > 0));
  show_memory (self, mind, frame);
  show_unseen (self, mind);
  show_variables (self, mind);
  show_tree (self, mind);
}

static void
line_activated (MwWhyView *self, MwMindLine *line)
{
  if (gtk_widget_is_ancestor (GTK_WIDGET (line), GTK_WIDGET (self->variables))
      && !mw_mind_line_get_row (line)) {
    self->shows_all_variables = TRUE;
    update (self);
  } else {
    mw_mind_line_follow (line, self->workspace);
  }
}

static void
chances_found (GtkWidget *self)
{
  update (MW_WHY_VIEW (self));
}

/* --- The widget --- */

static void
mw_why_view_dispose (GObject *object)
{
  g_clear_pointer (&MW_WHY_VIEW (object)->chances, mw_why_chances_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_WHY_VIEW);
  g_clear_object (&MW_WHY_VIEW (object)->workspace);
  G_OBJECT_CLASS (mw_why_view_parent_class)->dispose (object);
}

static void
mw_why_view_class_init (MwWhyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_why_view_dispose;

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/why-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, column);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, top);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, second_line);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, unseen);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, headline);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, show_all);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, candidates);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, memory);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, tree);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, society);
  gtk_widget_class_bind_template_child (widget_class, MwWhyView, second_heading);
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
  self->chances = mw_why_chances_new (workspace, GTK_WIDGET (self), chances_found);
  gtk_box_append (self->second_line,
                  mw_study_bar_new (mw_why_chances_get_study (self->chances),
                                    _ ("Finding what would make the others win")));
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
