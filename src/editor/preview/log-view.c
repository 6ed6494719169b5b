#include "config.h"

#include "editor/preview/log-view.h"

#include <glib/gi18n.h>

#include "editor/expect/expect-this.h"
#include "editor/form/widgets.h"
#include "editor/preview/event-list.h"
#include "editor/preview/preview.h"

/* Scrolled to within this many pixels of the end, it follows the run. */
#define END_SLACK 4.0

struct _MwLogView {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  gboolean follows;
  double top, length; /* as it was last scrolled */
  guint scroll_source;

  GtkWidget *box, *list, *nothing;
  GtkCheckButton *only_selected, *every_event;
  MwEventList *events;
};

G_DEFINE_FINAL_TYPE (MwLogView, mw_log_view, GTK_TYPE_WIDGET)

static void
expect_clicked (GtkWidget *button, GtkListItem *item)
{
  MwLogView *self = MW_LOG_VIEW (gtk_widget_get_ancestor (button, MW_TYPE_LOG_VIEW));

  mw_workspace_expect (self->workspace,
                       mw_event_list_get_event (self->events, gtk_list_item_get_position (item)));
}

static void
set_up_row (MwLogView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *time = g_object_new (GTK_TYPE_LABEL, "yalign", 0.0, "css-classes",
                                  (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  GtkWidget *sentence = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                      "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *expect = g_object_new (GTK_TYPE_BUTTON, "icon-name", "mw-expectations-symbolic",
                                    "has-frame", FALSE, "tooltip-text", _ ("Expect This"), NULL);

  mw_widget_set_label (expect, _ ("Expect This"));
  g_signal_connect_object (expect, "clicked", G_CALLBACK (expect_clicked), item, 0);
  gtk_box_append (GTK_BOX (row), time);
  gtk_box_append (GTK_BOX (row), sentence);
  gtk_box_append (GTK_BOX (row), expect);
  gtk_list_item_set_child (item, row);
}

static void
bind_row (MwLogView *self, GtkListItem *item)
{
  const MwRunEvent *event =
    mw_event_list_get_event (self->events, gtk_list_item_get_position (item));
  GtkWidget *first = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  const MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (self->workspace));
  g_autofree char *time = frame && frame->takes_turns
                            ? g_strdup_printf (_ ("Round %u"), event->step + 1)
                            : mw_format_time (event->time);

  gtk_label_set_text (GTK_LABEL (first), time);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (first)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
  gtk_list_item_set_activatable (item, event->record_source != 0);
}

static void
row_activated (MwLogView *self, guint position)
{
  MwRowId row = mw_event_list_get_event (self->events, position)->record_source;

  if (mw_workspace_get_row (self->workspace, row))
    mw_workspace_reveal (self->workspace, row, NULL);
}

static gboolean
scroll_to_end (gpointer user_data)
{
  MwLogView *self = user_data;
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->events));

  self->scroll_source = 0;
  if (count && self->follows)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", count - 1);
  return G_SOURCE_REMOVE;
}

/* The list moves by itself as it grows. If it moves up while its length stays, the user did it. */
static void
scroll_changed (MwLogView *self, GtkAdjustment *scroll)
{
  double top = gtk_adjustment_get_value (scroll);
  double length = gtk_adjustment_get_upper (scroll);
  double below = length - top - gtk_adjustment_get_page_size (scroll);

  if (below <= END_SLACK)
    self->follows = TRUE;
  else if (top < self->top && length == self->length)
    self->follows = FALSE;
  self->top = top;
  self->length = length;

  /* It cannot be scrolled while it is being laid out. */
  if (self->follows && below > END_SLACK && !self->scroll_source)
    self->scroll_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_end, self, NULL);
}

static void
update (MwLogView *self)
{
  const MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (self->workspace));
  gboolean filters = frame && frame->mind && gtk_check_button_get_active (self->only_selected);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gboolean is_social = mw_frame_has_society (frame);

  gtk_widget_set_visible (GTK_WIDGET (self->every_event), is_social);
  mw_event_list_follow (self->events, frame ? frame->last_event : NULL,
                        filters ? frame->mind->agent->id : (MwAgentId){ 0 },
                        is_social && !gtk_check_button_get_active (self->every_event));

  gtk_widget_set_visible (self->nothing, !mw_event_list_get_event (self->events, 0));
}

static void
mw_log_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_LOG_VIEW);
  g_clear_handle_id (&MW_LOG_VIEW (object)->scroll_source, g_source_remove);
  g_clear_object (&MW_LOG_VIEW (object)->workspace);
  G_OBJECT_CLASS (mw_log_view_parent_class)->dispose (object);
}

static void
mw_log_view_class_init (MwLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_log_view_dispose;

  g_type_ensure (MW_TYPE_EVENT_LIST);
  gtk_widget_class_set_css_name (widget_class, "logview");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwLogView, box);
  gtk_widget_class_bind_template_child (widget_class, MwLogView, list);
  gtk_widget_class_bind_template_child (widget_class, MwLogView, nothing);
  gtk_widget_class_bind_template_child (widget_class, MwLogView, only_selected);
  gtk_widget_class_bind_template_child (widget_class, MwLogView, every_event);
  gtk_widget_class_bind_template_child (widget_class, MwLogView, events);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
mw_log_view_init (MwLogView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));

  self->follows = TRUE;
  g_signal_connect_object (scroll, "changed", G_CALLBACK (scroll_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scroll, "value-changed", G_CALLBACK (scroll_changed), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
mw_log_view_new (MwWorkspace *workspace)
{
  MwLogView *self = g_object_new (MW_TYPE_LOG_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
