#include "config.h"

#include "editor/task/task-editor.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/form/form.h"
#include "editor/pictures/decision-map-view.h"
#include "editor/task/considerations-tab.h"
#include "editor/tree/tree-editor.h"

struct _MwTaskEditor {
  GtkWidget parent_instance;

  GtkWidget *content, *title;
  GtkStack *stack;
  GtkStackPage *conditions_page, *ending_page;
  AdwBin *considerations_slot, *conditions_slot, *tree_slot, *ending_slot, *settings_slot;

  MwWorkspace *workspace;
  MwRowId task;
  MwConsiderationsTab *considerations;
  MwTreeEditor *tree;
  MwTreeEditor *ending; /* NULL until its tab is first needed */
  MwDecisionMapView *map;
  MwForm *conditions, *settings;
};

G_DEFINE_FINAL_TYPE (MwTaskEditor, mw_task_editor, GTK_TYPE_WIDGET)

static void
offer_ending (MwTaskEditor *self)
{
  if (!self->ending) {
    self->ending = MW_TREE_EDITOR (mw_tree_editor_new (self->workspace, "on_end"));
    adw_bin_set_child (self->ending_slot, GTK_WIDGET (self->ending));
  }
  gtk_stack_page_set_visible (self->ending_page, TRUE);
}

static void
show_ending (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwTaskEditor *self = MW_TASK_EDITOR (widget);

  offer_ending (self);
  gtk_stack_set_visible_child_name (self->stack, "on_end");
}

/* Few tasks need that tab, so it is there only while it has nodes or is being looked at. */
static void
follow_ending (MwTaskEditor *self)
{
  const MwRow *task = mw_workspace_get_row (self->workspace, self->task);

  if (task && mw_row_get_n_children (task, "on_end") > 0)
    offer_ending (self);
  else if (gtk_stack_get_visible_child (self->stack) != GTK_WIDGET (self->ending_slot))
    gtk_stack_page_set_visible (self->ending_page, FALSE);
}

static void
follow_document (MwTaskEditor *self)
{
  const MwRow *task = mw_workspace_get_row (self->workspace, self->task);
  guint n_conditions = task ? mw_row_get_n_children (task, "conditions") : 0;
  g_autofree char *conditions = n_conditions > 0
                                  ? g_strdup_printf (_ ("Conditions (%u)"), n_conditions)
                                  : g_strdup (_ ("Conditions"));

  gtk_widget_set_visible (self->content, task != NULL);
  gtk_label_set_text (GTK_LABEL (self->title), task ? mw_row_get_name (task) : "");
  if (!g_str_equal (conditions, gtk_stack_page_get_title (self->conditions_page)))
    gtk_stack_page_set_title (self->conditions_page, conditions);
  follow_ending (self);
}

/* The other tabs catch up when they are turned to. */
static void
fill_tab (MwTaskEditor *self)
{
  const char *tab = gtk_stack_get_visible_child_name (self->stack);

  if (g_strcmp0 (tab, "considerations") == 0)
    mw_considerations_tab_set_row (self->considerations, self->task);
  else if (g_strcmp0 (tab, "conditions") == 0)
    mw_form_set_row (self->conditions, self->task);
  else if (g_strcmp0 (tab, "tree") == 0)
    mw_tree_editor_set_row (self->tree, self->task);
  else if (g_strcmp0 (tab, "on_end") == 0)
    mw_tree_editor_set_row (self->ending, self->task);
  else if (g_strcmp0 (tab, "settings") == 0)
    mw_form_set_row (self->settings, self->task);
  else if (g_strcmp0 (tab, "map") == 0)
    mw_decision_map_view_set_task (self->map, self->task);
}

static void
mw_task_editor_dispose (GObject *object)
{
  MwTaskEditor *self = MW_TASK_EDITOR (object);

  if (self->stack)
    g_signal_handlers_disconnect_by_data (self->stack, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_TASK_EDITOR);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_task_editor_parent_class)->dispose (object);
}

static void
mw_task_editor_class_init (MwTaskEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_task_editor_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "taskeditor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/task-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, content);
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, title);
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, stack);
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, conditions_page);
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, considerations_slot);
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, conditions_slot);
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, tree_slot);
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, ending_page);
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, ending_slot);
  gtk_widget_class_bind_template_child (widget_class, MwTaskEditor, settings_slot);
  gtk_widget_class_install_action (widget_class, "task.show-ending", NULL, show_ending);
}

static void
mw_task_editor_init (MwTaskEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_task_editor_new (MwWorkspace *workspace)
{
  MwTaskEditor *self = g_object_new (MW_TYPE_TASK_EDITOR, NULL);

  self->workspace = g_object_ref (workspace);
  self->considerations = MW_CONSIDERATIONS_TAB (mw_considerations_tab_new (workspace));
  self->conditions = MW_FORM (mw_form_new (workspace));
  self->tree = MW_TREE_EDITOR (mw_tree_editor_new (workspace, "tree"));
  self->settings = MW_FORM (mw_form_new (workspace));
  mw_form_show_only (self->conditions, "conditions");
  mw_form_set_compact (self->conditions, TRUE);
  mw_form_leave_out (self->settings, "considerations conditions tree on_end");

  adw_bin_set_child (self->considerations_slot, GTK_WIDGET (self->considerations));
  adw_bin_set_child (self->conditions_slot, GTK_WIDGET (self->conditions));
  adw_bin_set_child (self->tree_slot, GTK_WIDGET (self->tree));
  adw_bin_set_child (self->settings_slot, GTK_WIDGET (self->settings));
  self->map = MW_DECISION_MAP_VIEW (mw_decision_map_view_new (workspace));
  gtk_stack_add_titled (self->stack, GTK_WIDGET (self->map), "map", _ ("Decision Map"));
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (fill_tab), self);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  follow_document (self);
  return GTK_WIDGET (self);
}

void
mw_task_editor_set_row (MwTaskEditor *self, MwRowId row)
{
  self->task = row;
  fill_tab (self);
  follow_document (self);
}

void
mw_task_editor_reveal (MwTaskEditor *self, MwRowId row, const MwField *field)
{
  const MwField *of_task = field;

  for (const MwRow *inner = mw_workspace_get_row (self->workspace, row);
       inner && mw_row_get_kind (inner) != MW_ROW_TASK; inner = mw_row_get_owner (inner))
    of_task = mw_row_get_owner_field (inner);
  if (!of_task)
    return;

  /* Each of the task's lists has a tab of its name. */
  const char *tab =
    gtk_stack_get_child_by_name (self->stack, of_task->key) ? of_task->key : "settings";
  if (g_str_equal (tab, "on_end"))
    offer_ending (self);
  gtk_stack_set_visible_child_name (self->stack, tab);
  if (g_str_equal (tab, "considerations"))
    mw_considerations_tab_reveal (self->considerations, row, field);
  else if (g_str_equal (tab, "tree"))
    mw_tree_editor_reveal (self->tree, row, field);
  else if (g_str_equal (tab, "on_end"))
    mw_tree_editor_reveal (self->ending, row, field);
  else
    mw_form_reveal (g_str_equal (tab, "conditions") ? self->conditions : self->settings, row,
                    field);
}
