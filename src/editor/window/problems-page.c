#include "config.h"

#include "editor/window/problems-page.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "editor/window/notice-list.h"

struct _MwProblemsPage {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *summary;
  GtkBox *content;
  MwNoticeList *list;

  MwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (MwProblemsPage, mw_problems_page, ADW_TYPE_BIN)

static const MwNoticeKind kinds[] = {
  [MW_PROBLEM_ERROR] = { "mw-error-symbolic", "error", N_ ("Error") },
  [MW_PROBLEM_WARNING] = { "mw-problems-symbolic", "warning", N_ ("Warning") },
};

static void
add_notices (GArray *notices, const GPtrArray *problems, MwProblemLevel level)
{
  for (guint i = 0; i < problems->len; i++) {
    const MwProblem *problem = problems->pdata[i];
    MwNotice notice = { &kinds[level], problem->row, problem->field, problem->message, NULL };

    if (problem->level == level)
      g_array_append_val (notices, notice);
  }
}

static void
show_summary (MwProblemsPage *self, guint n_errors, guint n_warnings)
{
  g_autofree char *errors =
    g_strdup_printf (ngettext ("%u error", "%u errors", n_errors), n_errors);
  g_autofree char *warnings =
    g_strdup_printf (ngettext ("%u warning", "%u warnings", n_warnings), n_warnings);
  g_autofree char *summary = g_strjoin (" · ", errors, warnings, NULL);

  gtk_label_set_text (self->summary, summary);
}

static void
refresh (MwProblemsPage *self)
{
  g_autoptr (GArray) notices = g_array_new (FALSE, FALSE, sizeof (MwNotice));
  const GPtrArray *problems;
  guint n_errors;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  problems = mw_document_get_problems (mw_workspace_get_document (self->workspace));
  add_notices (notices, problems, MW_PROBLEM_ERROR);
  n_errors = notices->len;
  add_notices (notices, problems, MW_PROBLEM_WARNING);

  mw_notice_list_set (self->list, notices);
  show_summary (self, n_errors, notices->len - n_errors);
  gtk_stack_set_visible_child_name (self->stack, notices->len > 0 ? "list" : "none");
}

static void
mw_problems_page_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_problems_page_parent_class)->dispose (object);
  g_clear_object (&MW_PROBLEMS_PAGE (object)->workspace);
}

static void
mw_problems_page_class_init (MwProblemsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_problems_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/problems-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MwProblemsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MwProblemsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MwProblemsPage, content);
}

static void
mw_problems_page_init (MwProblemsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_problems_page_new (MwWorkspace *workspace)
{
  MwProblemsPage *self = g_object_new (MW_TYPE_PROBLEMS_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  self->list = mw_notice_list_new (workspace, _ ("List of Problems"));
  gtk_box_append (self->content, GTK_WIDGET (self->list));
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}
