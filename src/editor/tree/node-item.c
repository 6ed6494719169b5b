#include "config.h"

#include "editor/tree/node-item.h"

#include <glib/gi18n.h>

#include "document/wording.h"
#include "editor/form/widgets.h"
#include "editor/preview/preview.h"
#include "editor/tree/outline-place.h"
#include "lab/frame.h"

struct _MwNodeItem {
  GtkBox parent_instance;

  GtkWidget *title, *problem, *status_icon, *status_label;

  MwWorkspace *workspace;
  MwRowId node;
  MwNodeStatus status;
};

G_DEFINE_FINAL_TYPE (MwNodeItem, mw_node_item, GTK_TYPE_BOX)

static const struct {
  const char *style, *icon, *label;
} looks[] = {
  [MW_NODE_STATUS_IDLE] = { "idle", NULL, NULL },
  [MW_NODE_STATUS_RUNNING] = { "running", "media-playback-start-symbolic", N_ ("Running") },
  [MW_NODE_STATUS_SUCCEEDED] = { "succeeded", "object-select-symbolic", N_ ("Succeeded") },
  [MW_NODE_STATUS_FAILED] = { "failed", "window-close-symbolic", N_ ("Failed") },
};

static void
follow_preview (MwNodeItem *self)
{
  const MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (self->workspace));
  MwNodeStatus status = frame ? mw_frame_get_node_status (frame, self->node) : MW_NODE_STATUS_IDLE;

  if (status == self->status)
    return;
  gtk_widget_remove_css_class (GTK_WIDGET (self), looks[self->status].style);
  gtk_widget_add_css_class (GTK_WIDGET (self), looks[status].style);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->status_icon), looks[status].icon);
  gtk_label_set_text (GTK_LABEL (self->status_label),
                      looks[status].label ? _ (looks[status].label) : "");
  self->status = status;
}

static void
mw_node_item_finalize (GObject *object)
{
  g_clear_object (&MW_NODE_ITEM (object)->workspace);
  G_OBJECT_CLASS (mw_node_item_parent_class)->finalize (object);
}

static void
mw_node_item_class_init (MwNodeItemClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_node_item_finalize;
  gtk_widget_class_set_css_name (widget_class, "nodeitem");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/node-item.ui");
  gtk_widget_class_bind_template_child (widget_class, MwNodeItem, title);
  gtk_widget_class_bind_template_child (widget_class, MwNodeItem, problem);
  gtk_widget_class_bind_template_child (widget_class, MwNodeItem, status_icon);
  gtk_widget_class_bind_template_child (widget_class, MwNodeItem, status_label);
}

static void
mw_node_item_init (MwNodeItem *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_node_item_new (MwWorkspace *workspace)
{
  MwNodeItem *self = g_object_new (MW_TYPE_NODE_ITEM, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame",
                           G_CALLBACK (follow_preview), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static gboolean
is_left_out (const MwRow *node)
{
  while (node && mw_row_is_enabled (node))
    node = mw_outline_get_parent (node);
  return node != NULL;
}

void
mw_node_item_show (GtkWidget *item, const MwRow *node)
{
  MwNodeItem *self = MW_NODE_ITEM (item);
  g_autofree char *title = mw_row_dup_title (node);

  self->node = mw_row_get_id (node);
  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_widget_set_tooltip_text (self->title, title);
  mw_widget_set_css_class (self->title, "left-out", is_left_out (node));
  mw_widget_set_css_class (self->title, "branch", mw_outline_get_nested_list (node) != NULL);
  mw_image_show_problem (GTK_IMAGE (self->problem),
                         mw_document_find_problem (mw_workspace_get_document (self->workspace),
                                                   mw_row_get_id (node), NULL));
  follow_preview (self);
}
