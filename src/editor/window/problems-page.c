#include "config.h"

#include "editor/window/problems-page.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "document/wording.h"

/* --- One line of the list, which outlives the document's own MwProblem --- */

#define MW_TYPE_PROBLEM_ITEM (mw_problem_item_get_type ())
G_DECLARE_FINAL_TYPE (MwProblemItem, mw_problem_item, MW, PROBLEM_ITEM, GObject)

struct _MwProblemItem {
  GObject parent_instance;

  MwProblemLevel level;
  MwRowId row;
  const MwField *field;
  char *message;
};

G_DEFINE_FINAL_TYPE (MwProblemItem, mw_problem_item, G_TYPE_OBJECT)

static void
mw_problem_item_finalize (GObject *object)
{
  g_free (MW_PROBLEM_ITEM (object)->message);
  G_OBJECT_CLASS (mw_problem_item_parent_class)->finalize (object);
}

static void
mw_problem_item_class_init (MwProblemItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_problem_item_finalize;
}

static void
mw_problem_item_init (MwProblemItem *self)
{
}

static MwProblemItem *
mw_problem_item_new (const MwProblem *problem)
{
  MwProblemItem *self = g_object_new (MW_TYPE_PROBLEM_ITEM, NULL);

  self->level = problem->level;
  self->row = problem->row;
  self->field = problem->field;
  self->message = g_strdup (problem->message);
  return self;
}

/* --- The page --- */

struct _MwProblemsPage {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *summary;
  GListStore *items;

  MwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (MwProblemsPage, mw_problems_page, ADW_TYPE_BIN)

static void
add_items (GPtrArray *items, const GPtrArray *problems, MwProblemLevel level)
{
  for (guint i = 0; i < problems->len; i++) {
    const MwProblem *problem = problems->pdata[i];

    if (problem->level == level)
      g_ptr_array_add (items, mw_problem_item_new (problem));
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
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  const GPtrArray *problems;
  guint n_errors;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  problems = mw_document_get_problems (mw_workspace_get_document (self->workspace));
  add_items (items, problems, MW_PROBLEM_ERROR);
  n_errors = items->len;
  add_items (items, problems, MW_PROBLEM_WARNING);

  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       items->pdata, items->len);
  show_summary (self, n_errors, items->len - n_errors);
  gtk_stack_set_visible_child_name (self->stack, items->len > 0 ? "list" : "none");
}

static GtkWidget *
line_new (const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
on_setup (MwProblemsPage *self, GtkListItem *list_item)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);

  gtk_grid_attach (grid, gtk_image_new (), 0, 0, 1, 2);
  gtk_grid_attach (grid, line_new ("body"), 1, 0, 1, 1);
  gtk_grid_attach (grid, line_new ("dim-label"), 1, 1, 1, 1);
  gtk_list_item_set_child (list_item, GTK_WIDGET (grid));
}

static void
on_bind (MwProblemsPage *self, GtkListItem *list_item)
{
  MwProblemItem *item = gtk_list_item_get_item (list_item);
  GtkGrid *grid = GTK_GRID (gtk_list_item_get_child (list_item));
  GtkWidget *icon = gtk_grid_get_child_at (grid, 0, 0);
  gboolean is_error = item->level == MW_PROBLEM_ERROR;
  const MwRow *row = mw_workspace_get_row (self->workspace, item->row);
  g_autofree char *place = row ? mw_row_dup_place (row, item->field) : g_strdup ("");

  gtk_image_set_from_icon_name (GTK_IMAGE (icon),
                                is_error ? "mw-error-symbolic" : "mw-problems-symbolic");
  gtk_widget_set_css_classes (icon, (const char *[]){ is_error ? "error" : "warning", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  is_error ? _ ("Error") : _ ("Warning"), -1);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, 0)), item->message);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, 1)), place);
}

static void
on_activate (MwProblemsPage *self, guint position)
{
  g_autoptr (MwProblemItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  mw_workspace_reveal (self->workspace, item->row, item->field);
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
  g_type_ensure (MW_TYPE_PROBLEM_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/problems-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MwProblemsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MwProblemsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MwProblemsPage, items);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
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
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}
