#include "config.h"

#include "editor/form/picker.h"

#include <glib/gi18n.h>

#include "document/wording.h"
#include "editor/form/offers.h"
#include "editor/form/widgets.h"

#define PAGE 8 /* offers that Page Down skips */

struct _MwPicker {
  GtkPopover parent_instance;
  MwWorkspace *workspace;
  MwRowId row;
  const MwField *field;
  GtkWidget *opener; /* weak: what had the focus */

  GListStore *offers;
  GtkSingleSelection *selection;

  /* From the template */
  GtkEditable *search;
  GtkListView *list;
  GtkWidget *nothing;
  GtkWidget *go_button;
  GtkLabel *go_label;
};

G_DEFINE_FINAL_TYPE (MwPicker, mw_picker, GTK_TYPE_POPOVER)

static void
highlight (MwPicker *self, int position)
{
  int n_offers = g_list_model_get_n_items (G_LIST_MODEL (self->offers));

  if (n_offers == 0)
    return;
  position = CLAMP (position, 0, n_offers - 1);
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

static void
list_offers (MwPicker *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  const char *typed = gtk_editable_get_text (self->search);
  if (!row)
    return;

  g_autoptr (GPtrArray) offers =
    mw_field_list_offers (mw_workspace_get_document (self->workspace), row, self->field, typed);
  guint chosen = 0;

  for (guint i = 0; !*typed && i < offers->len; i++)
    if (MW_OFFER (offers->pdata[i])->is_chosen)
      chosen = i;
  g_list_store_splice (self->offers, 0, g_list_model_get_n_items (G_LIST_MODEL (self->offers)),
                       offers->pdata, offers->len);
  gtk_widget_set_visible (self->nothing, offers->len == 0);
  highlight (self, chosen);
}

static void
pick (MwPicker *self, guint position)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  const MwRow *row = mw_document_get_row (document, self->row);
  g_autoptr (MwOffer) offer = g_list_model_get_item (G_LIST_MODEL (self->offers), position);
  g_auto (MwValue) value = mw_value_empty ();
  g_autoptr (GError) error = NULL;

  if (!row || !offer)
    return;

  mw_document_begin_step (document);
  if (mw_offer_accept (offer, document, row, self->field, &value, &error))
    g_signal_emit_by_name (self, "picked", &value);
  mw_document_end_step (document);

  mw_workspace_report (self->workspace, error);
  if (!error)
    gtk_popover_popdown (GTK_POPOVER (self));
}

static const MwRow *
get_target (MwPicker *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);

  return row && mw_field_refers (self->field) ? mw_row_get_target (row, self->field->key) : NULL;
}

static void
go_to_target (MwPicker *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  mw_workspace_reveal (self->workspace, mw_row_get_id (get_target (self)), NULL);
}

/* The focus stays in the search entry, and these keys work the list from there. */
static gboolean
on_key (MwPicker *self, guint key)
{
  int position = gtk_single_selection_get_selected (self->selection);

  switch (key) {
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    highlight (self, position + (key == GDK_KEY_Up ? -1 : 1));
    return GDK_EVENT_STOP;
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    highlight (self, position + (key == GDK_KEY_Page_Up ? -PAGE : PAGE));
    return GDK_EVENT_STOP;
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    pick (self, position);
    return GDK_EVENT_STOP;
  case GDK_KEY_Escape:
    gtk_popover_popdown (GTK_POPOVER (self));
    return GDK_EVENT_STOP;
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

/* GTK's own activation by a single click also highlights whatever the pointer rests on, and Enter
 * would then take that instead of what was searched for. */
static void
on_line_clicked (GtkGesture *click, int n_presses, double x, double y, GtkListItem *item)
{
  GtkWidget *line = gtk_list_item_get_child (item);

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  pick (MW_PICKER (gtk_widget_get_ancestor (line, MW_TYPE_PICKER)),
        gtk_list_item_get_position (item));
}

/* A line is an icon, a swatch, a label over its help, and a check mark. */
static void
setup_offer (MwPicker *self, GtkListItem *item)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *help = mw_caption_new (NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_object (click, "released", G_CALLBACK (on_line_clicked), item, 0);
  gtk_widget_add_controller (GTK_WIDGET (line), GTK_EVENT_CONTROLLER (click));

  gtk_label_set_max_width_chars (GTK_LABEL (help), 64);
  gtk_box_append (texts, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "max-width-chars", 36, NULL));
  gtk_box_append (texts, help);
  gtk_box_append (line, gtk_image_new_from_icon_name ("list-add-symbolic"));
  gtk_box_append (line, mw_swatch_new ());
  gtk_box_append (line, GTK_WIDGET (texts));
  gtk_box_append (line, gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_list_item_set_child (item, GTK_WIDGET (line));
}

static void
bind_offer (MwPicker *self, GtkListItem *item)
{
  MwOffer *offer = gtk_list_item_get_item (item);
  GtkWidget *icon = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *swatch = gtk_widget_get_next_sibling (icon);
  GtkWidget *texts = gtk_widget_get_next_sibling (swatch);
  GtkWidget *help = gtk_widget_get_last_child (texts);
  gboolean is_color = self->field->type == MW_FIELD_COLOR && offer->value.kind == MW_VALUE_TEXT;

  gtk_widget_set_visible (icon, offer->kind == MW_OFFER_CREATE);
  mw_swatch_set_color (swatch, is_color ? offer->value.text : NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (texts)), offer->label);
  gtk_label_set_text (GTK_LABEL (help), offer->help ? offer->help : "");
  gtk_widget_set_visible (help, offer->help != NULL);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (texts), offer->is_chosen);
}

/* GTK moves the focus on only with the next frame. Keys that were typed ahead would go to the
 * hidden search, and Enter would pick again. */
static void
mw_picker_closed (GtkPopover *popover)
{
  MwPicker *self = MW_PICKER (popover);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (self->opener && focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    gtk_widget_grab_focus (self->opener);
}

static void
mw_picker_dispose (GObject *object)
{
  MwPicker *self = MW_PICKER (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_PICKER);
  g_clear_weak_pointer (&self->opener);
  g_clear_object (&self->selection);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_picker_parent_class)->dispose (object);
}

static void
mw_picker_class_init (MwPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_picker_dispose;
  GTK_POPOVER_CLASS (klass)->closed = mw_picker_closed;
  g_signal_new ("picked", MW_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/mindwright/Editor/ui/picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MwPicker, search);
  gtk_widget_class_bind_template_child (widget_class, MwPicker, list);
  gtk_widget_class_bind_template_child (widget_class, MwPicker, nothing);
  gtk_widget_class_bind_template_child (widget_class, MwPicker, go_button);
  gtk_widget_class_bind_template_child (widget_class, MwPicker, go_label);
  gtk_widget_class_bind_template_callback (widget_class, list_offers);
  gtk_widget_class_bind_template_callback (widget_class, go_to_target);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, setup_offer);
  gtk_widget_class_bind_template_callback (widget_class, bind_offer);
}

static void
mw_picker_init (MwPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->offers = g_list_store_new (MW_TYPE_OFFER);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->offers));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));
}

MwPicker *
mw_picker_new (MwWorkspace *workspace, GtkWidget *parent, MwRowId row, const MwField *field)
{
  MwPicker *self = g_object_new (MW_TYPE_PICKER, NULL);

  self->workspace = g_object_ref (workspace);
  self->row = row;
  self->field = field;
  gtk_widget_set_parent (GTK_WIDGET (self), parent);
  return self;
}

static void
show_go_button (MwPicker *self)
{
  const MwRow *target = get_target (self);

  gtk_widget_set_visible (self->go_button, target != NULL);
  if (target) {
    g_autofree char *title = mw_row_dup_title (target);
    g_autofree char *label = g_strdup_printf (_ ("Go to “%s”"), title);

    gtk_label_set_text (self->go_label, label);
    mw_widget_set_label (self->go_button, label);
  }
}

/* A list cannot scroll before it has a size. */
static gboolean
scroll_to_highlight (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MwPicker *self = MW_PICKER (widget);

  if (gtk_widget_get_visible (widget) && gtk_widget_get_width (GTK_WIDGET (self->list)) == 0)
    return G_SOURCE_CONTINUE;
  highlight (self, gtk_single_selection_get_selected (self->selection));
  return G_SOURCE_REMOVE;
}

void
mw_picker_open (MwPicker *self, const char *typed)
{
  const MwField *field = self->field;
  const char *prompt = _ ("Search or type a value");

  if (field->type == MW_FIELD_CHOICE || field->type == MW_FIELD_STEP)
    prompt = _ ("Search");
  else if (mw_field_refers (field))
    prompt = _ ("Search or name a new one");
  else if (g_str_equal (field->key, "folder"))
    prompt = _ ("Search or name a folder");

  g_object_set (self->search, "placeholder-text", prompt, "text", typed ? typed : "", NULL);
  list_offers (self);
  show_go_button (self);

  g_set_weak_pointer (&self->opener, gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_set_position (self->search, -1);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_highlight, NULL, NULL);
}
