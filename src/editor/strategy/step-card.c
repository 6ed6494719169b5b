#include "config.h"

#include "editor/strategy/step-card.h"

#include <glib/gi18n.h>

#include "document/steps.h"
#include "editor/form/widgets.h"
#include "editor/preview/preview.h"
#include "editor/strategy/failure-drag.h"
#include "editor/strategy/phrase.h"
#include "editor/strategy/step-arrows.h"

#define FAILURE_WIDTH 82 /* the same on every card, so that the slices of an arrow meet */

struct _MwStepCard {
  GtkBox parent_instance;

  GtkWidget *success_arrow, *failure_arrows, *trouble, *running;
  GtkLabel *number, *message, *runner;
  GtkImage *problem;
  MwPhrase *action, *item, *on, *among, *success, *failure;
  GtkWidget *claim, *first, *second; /* lines of what is said */
  MwPhrase *claim_action, *by, *by_among, *tense;
  MwPhrase *a_action, *a_item, *a_on, *a_among, *b_action, *b_item, *b_on, *b_among;

  MwWorkspace *workspace;
  MwRowId step;
};

G_DEFINE_FINAL_TYPE (MwStepCard, mw_step_card, GTK_TYPE_BOX)

static void
draw_arrows (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MwStepCard *self = user_data;
  const MwRow *step = mw_workspace_get_row (self->workspace, self->step);
  GdkRGBA color;

  if (!step)
    return;
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  if (GTK_WIDGET (area) == self->success_arrow)
    mw_step_arrows_draw_success (cr, step, width, height);
  else
    mw_step_arrows_draw_failures (cr, step, height);
}

static void
show_running (MwStepCard *self)
{
  const MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (self->workspace));
  const MwFrameMind *mind = frame ? frame->mind : NULL;
  gboolean is_running = mind && self->step && mind->strategy.step_source == self->step;

  gtk_widget_set_visible (self->running, is_running);
  mw_widget_set_css_class (GTK_WIDGET (self), "running", is_running);
  if (is_running) {
    g_autofree char *text = g_strdup_printf (_ ("%s is at this step"), mind->agent->name);

    gtk_label_set_text (self->runner, text);
  }
}

static void
show_pick (MwStepCard *self, MwPhrase *who, MwPhrase *among, const MwRow *pick)
{
  mw_phrase_show (who, self->workspace, pick, "who");
  mw_phrase_show (among, self->workspace, pick, "restriction");
}

/* Of a step or its content. */
static void
show_deed (MwStepCard *self, const MwRow *deed, MwPhrase *action, MwPhrase *item, MwPhrase *on,
           MwPhrase *among)
{
  mw_phrase_show (action, self->workspace, deed, "action");
  mw_phrase_show (item, self->workspace, deed, "item");
  show_pick (self, on, among, mw_row_get_part (deed, "on"));
}

/* A statement has the most to say, so its action and its doer get a line above the rest. */
static void
show_speech (MwStepCard *self, const MwRow *step)
{
  const MwRow *a = mw_row_get_part (step, "a");
  gboolean states = mw_step_get_speech (step) == MW_SPEECH_STATEMENT;

  mw_phrase_show (self->claim_action, self->workspace, a, "action");
  mw_phrase_show (self->tense, self->workspace, a, "tense");
  show_pick (self, self->by, self->by_among, mw_row_get_part (a, "by"));
  show_deed (self, a, self->a_action, self->a_item, self->a_on, self->a_among);
  show_deed (self, mw_row_get_part (step, "b"), self->b_action, self->b_item, self->b_on,
             self->b_among);

  gtk_widget_set_visible (self->claim, states);
  gtk_widget_set_visible (GTK_WIDGET (self->a_action), !states);
  gtk_widget_set_visible (self->first,
                          states ? mw_row_has (a, "action") : mw_step_count_content (step) > 0);
  gtk_widget_set_visible (self->second, mw_step_count_content (step) > 1);
}

static void
show_problem (MwStepCard *self)
{
  const MwProblem *problem =
    mw_document_find_problem (mw_workspace_get_document (self->workspace), self->step, NULL);

  mw_image_show_problem (self->problem, problem);
  gtk_label_set_text (self->message, problem ? problem->message : "");
  gtk_widget_set_tooltip_text (self->trouble, problem ? problem->message : NULL);
  gtk_widget_set_visible (self->trouble, problem != NULL);
}

void
mw_step_card_show (GtkWidget *card, const MwRow *step)
{
  MwStepCard *self = MW_STEP_CARD (card);
  g_autofree char *number = g_strdup_printf ("%u", mw_row_get_position (step) + 1);

  self->step = mw_row_get_id (step);
  gtk_label_set_text (self->number, number);
  show_deed (self, step, self->action, self->item, self->on, self->among);
  show_speech (self, step);
  mw_phrase_show (self->success, self->workspace, step, "end_on_success");
  mw_phrase_show (self->failure, self->workspace, step, "on_failure");
  show_problem (self);
  show_running (self);

  mw_widget_set_css_class (card, "disabled", !mw_row_is_enabled (step));
  mw_widget_set_css_class (card, "jumps", mw_step_get_after_failure (step) != NULL);
  gtk_widget_queue_draw (self->success_arrow);
  gtk_widget_queue_draw (self->failure_arrows);
}

static void
mw_step_card_finalize (GObject *object)
{
  g_clear_object (&MW_STEP_CARD (object)->workspace);
  G_OBJECT_CLASS (mw_step_card_parent_class)->finalize (object);
}

static void
mw_step_card_class_init (MwStepCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_step_card_finalize;
  g_type_ensure (MW_TYPE_PHRASE);
  gtk_widget_class_set_css_name (widget_class, "stepcard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/step-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, number);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, action);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, item);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, on);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, among);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, claim);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, claim_action);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, by);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, by_among);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, tense);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, first);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, a_action);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, a_item);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, a_on);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, a_among);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, second);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, b_action);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, b_item);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, b_on);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, b_among);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, trouble);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, problem);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, message);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, success_arrow);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, success);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, running);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, runner);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, failure_arrows);
  gtk_widget_class_bind_template_child (widget_class, MwStepCard, failure);
}

static void
mw_step_card_init (MwStepCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->success_arrow), draw_arrows, self, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->failure_arrows), draw_arrows, self, NULL);
  gtk_widget_set_cursor_from_name (self->failure_arrows, "crosshair");
  mw_phrase_fix_width (self->failure, FAILURE_WIDTH);
}

GtkWidget *
mw_step_card_new (MwWorkspace *workspace)
{
  MwStepCard *self = g_object_new (MW_TYPE_STEP_CARD, NULL);

  self->workspace = g_object_ref (workspace);
  mw_failure_drag_attach (self->failure_arrows, workspace);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame", G_CALLBACK (show_running),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

MwRowId
mw_step_card_get_step (MwStepCard *self)
{
  return self->step;
}
