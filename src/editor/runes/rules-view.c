#include "config.h"

#include "editor/runes/rules-view.h"

#include <glib/gi18n.h>

#include "document/wording.h"
#include "editor/preview/mind-section.h"
#include "editor/preview/preview.h"
#include "lab/biography.h"

struct _MwRulesView {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  GCancellable *asking; /* NULL unless a biography is on its way */
  gboolean is_stale;

  GtkWidget *scroller;
  GtkLabel *thing;
  GtkListBox *story, *rules, *redefinitions, *idle;
};

G_DEFINE_FINAL_TYPE (MwRulesView, mw_rules_view, GTK_TYPE_WIDGET)

/* --- The selected thing --- */

static void ask_for_biography (MwRulesView *self);

static void
write_biography (MwRun *run, GTask *task)
{
  MwRowId row = GPOINTER_TO_UINT (g_task_get_task_data (task));

  g_task_return_pointer (task, run ? mw_biography_new (run, row) : NULL,
                         run ? (GDestroyNotify) mw_biography_unref : NULL);
}

static void
add_notes (MwSection *section, MwLineKind kind, const MwFrameNote *notes, guint count)
{
  for (guint i = 0; i < count; i++)
    mw_section_add (section,
                    &(MwLine){ .kind = kind, .text = notes[i].text, .row = notes[i].source });
}

/* With no thing to tell of, the scene's notes say what its rules are for. `biography` may be NULL.
 */
static void
show_biography (MwRulesView *self, const MwBiography *biography)
{
  g_auto (MwSection) section = { self->story, 0 };
  gboolean has_thing = biography && biography->n_facts > 0;
  const MwRow *row = mw_workspace_get_row (
    self->workspace, has_thing ? biography->source
                               : mw_preview_get_scene (mw_workspace_get_preview (self->workspace)));

  if (!row)
    return;

  g_autofree char *title = mw_row_dup_title (row);

  gtk_label_set_text (self->thing, title);
  if (has_thing) {
    add_notes (&section, MW_LINE_FACT, biography->facts, biography->n_facts);
    add_notes (&section, MW_LINE_REMARK, biography->history, biography->n_history);
  } else if (mw_row_has (row, "notes")) {
    add_notes (&section, MW_LINE_FACT, &(MwFrameNote){ mw_row_get_text (row, "notes"), 0 }, 1);
  }
}

static void
receive_biography (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwBiography) biography = g_task_propagate_pointer (G_TASK (result), &error);
  MwRulesView *self = user_data;

  /* It was canceled, and the view may be gone. */
  if (error)
    return;
  g_clear_object (&self->asking);
  show_biography (self, biography);
  if (self->is_stale)
    ask_for_biography (self);
}

static void
ask_for_biography (MwRulesView *self)
{
  MwPreview *preview = mw_workspace_get_preview (self->workspace);
  MwRowId row = mw_preview_get_selection (preview);

  self->is_stale = self->asking != NULL;
  if (self->asking)
    return;
  if (!row || mw_frame_find_board (mw_preview_get_frame (preview), row)) {
    show_biography (self, NULL);
    return;
  }
  self->asking = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->asking, receive_biography, self);
  g_task_set_task_data (task, GUINT_TO_POINTER (row), NULL);
  mw_preview_consult (preview, write_biography, task);
}

/* --- The boards --- */

static void
add_board (MwSection *section, const MwFrameBoard *board)
{
  g_autofree char *title = *board->name
                             /* Translators: a sentence and the name of its board. */
                             ? g_strdup_printf (_ ("%s, on %s"), board->sentence, board->name)
                             : g_strdup (board->sentence);

  mw_section_add (section, &(MwLine){ .kind = MW_LINE_FACT, .text = title, .row = board->source });
  mw_section_add (
    section, &(MwLine){ .kind = MW_LINE_REMARK, .text = board->meaning, .row = board->source });
}

static void
show_boards (MwRulesView *self, const MwFrame *frame)
{
  g_auto (MwSection) rules = { self->rules, 0 };
  g_auto (MwSection) redefinitions = { self->redefinitions, 0 };
  g_auto (MwSection) idle = { self->idle, 0 };

  for (guint i = 0; frame && i < frame->n_boards; i++) {
    const MwFrameBoard *board = &frame->boards[i];

    if (board->status == MW_BOARD_IN_FORCE)
      add_board (board->kind == MW_SENTENCE_REDEFINITION ? &redefinitions : &rules, board);
    else if (board->n_words > 0)
      add_board (&idle, board);
  }
  if (rules.count == 0)
    mw_section_add (&rules, &(MwLine){ .kind = MW_LINE_REMARK,
                                       .text = _ ("None. Lay a sentence with the Words tool.") });
}

static void
update (MwRulesView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  show_boards (self, mw_preview_get_frame (mw_workspace_get_preview (self->workspace)));
  ask_for_biography (self);
}

static void
line_activated (MwRulesView *self, MwMindLine *line)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, mw_mind_line_get_row (line));

  if (row && mw_row_get_kind (row) == MW_ROW_BOARD)
    mw_preview_set_selection (mw_workspace_get_preview (self->workspace), mw_row_get_id (row));
  else if (row)
    mw_workspace_reveal (self->workspace, mw_row_get_id (row), NULL);
}

/* --- The widget --- */

static void
mw_rules_view_dispose (GObject *object)
{
  MwRulesView *self = MW_RULES_VIEW (object);

  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_RULES_VIEW);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_rules_view_parent_class)->dispose (object);
}

static void
mw_rules_view_class_init (MwRulesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_rules_view_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/rules-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRulesView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwRulesView, thing);
  gtk_widget_class_bind_template_child (widget_class, MwRulesView, story);
  gtk_widget_class_bind_template_child (widget_class, MwRulesView, rules);
  gtk_widget_class_bind_template_child (widget_class, MwRulesView, redefinitions);
  gtk_widget_class_bind_template_child (widget_class, MwRulesView, idle);
  gtk_widget_class_bind_template_callback (widget_class, line_activated);
}

static void
mw_rules_view_init (MwRulesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_rules_view_new (MwWorkspace *workspace)
{
  MwRulesView *self = g_object_new (MW_TYPE_RULES_VIEW, NULL);
  MwPreview *preview = mw_workspace_get_preview (workspace);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (preview, "frame", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "notify::selection", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
