#include "editor/society/strategies-item.h"

#include "document/starter.h"
#include "editor/form/widgets.h"

struct _MwStrategiesItem {
  GtkBox parent_instance;

  GtkWidget *links, *scroller, *none;

  MwWorkspace *workspace;
  MwRowId goal;
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwStrategiesItem, mw_strategies_item, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

static void
follow_link (MwStrategiesItem *self, GObject *link)
{
  mw_workspace_reveal (self->workspace, GPOINTER_TO_UINT (g_object_get_data (link, "strategy")),
                       NULL);
}

static GtkWidget *
add_link (MwStrategiesItem *self)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *link = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  g_signal_connect_swapped (link, "clicked", G_CALLBACK (follow_link), self);
  gtk_box_append (GTK_BOX (self->links), link);
  return link;
}

static void
show_link (GtkWidget *link, const MwRow *strategy)
{
  GtkWidget *label = gtk_button_get_child (GTK_BUTTON (link));

  g_object_set_data (G_OBJECT (link), "strategy", GUINT_TO_POINTER (mw_row_get_id (strategy)));
  gtk_label_set_text (GTK_LABEL (label), mw_row_get_name (strategy));
  mw_widget_set_label (link, mw_row_get_name (strategy));
  mw_widget_set_css_class (label, "left-out", !mw_row_is_enabled (strategy));
  gtk_widget_show (link);
}

static void
show_row (MwFormItem *item, const MwRow *goal)
{
  MwStrategiesItem *self = MW_STRATEGIES_ITEM (item);
  MwDocument *document = mw_workspace_get_document (self->workspace);
  GtkWidget *link = gtk_widget_get_first_child (self->links);
  gboolean has_any = FALSE;

  self->goal = mw_row_get_id (goal);
  for (guint i = 0; goal && i < mw_document_get_n_records (document, MW_ROW_STRATEGY); i++) {
    const MwRow *strategy = mw_document_get_record (document, MW_ROW_STRATEGY, i);

    if (mw_row_get_target (strategy, "goal") != goal)
      continue;
    if (!link)
      link = add_link (self);
    show_link (link, strategy);
    link = gtk_widget_get_next_sibling (link);
    has_any = TRUE;
  }
  for (; link; link = gtk_widget_get_next_sibling (link))
    gtk_widget_hide (link);
  gtk_widget_set_visible (self->scroller, has_any);
  gtk_widget_set_visible (self->none, !has_any);
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
}

static void
add_strategy (MwStrategiesItem *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  const MwRow *goal = mw_document_get_row (document, self->goal);
  g_autoptr (GError) error = NULL;

  if (!goal)
    return;

  MwRow *draft =
    mw_starter_new_row (mw_document_get_project (document), mw_schema_get_table (MW_ROW_STRATEGY));
  mw_row_set_text (draft, "goal", mw_row_get_name (goal));
  MwRowId strategy = mw_document_add_record (document, draft, &error);

  mw_workspace_report (self->workspace, error);
  if (strategy)
    mw_workspace_reveal (self->workspace, strategy, mw_schema_get_field (MW_ROW_STRATEGY, "name"));
}

static void
mw_strategies_item_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_strategies_item_parent_class)->dispose (object);
  g_clear_object (&MW_STRATEGIES_ITEM (object)->workspace);
}

static void
mw_strategies_item_class_init (MwStrategiesItemClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_strategies_item_dispose;
  gtk_widget_class_set_css_name (widget_class, "strategiesitem");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/strategies-item.ui");
  gtk_widget_class_bind_template_child (widget_class, MwStrategiesItem, links);
  gtk_widget_class_bind_template_child (widget_class, MwStrategiesItem, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwStrategiesItem, none);
  gtk_widget_class_bind_template_callback (widget_class, add_strategy);
}

static void
mw_strategies_item_init (MwStrategiesItem *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwFormItem *
mw_strategies_item_new (MwWorkspace *workspace)
{
  MwStrategiesItem *self = g_object_new (MW_TYPE_STRATEGIES_ITEM, NULL);

  self->workspace = g_object_ref (workspace);
  return MW_FORM_ITEM (self);
}
