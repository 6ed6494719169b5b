#include "editor/society/limits-item.h"

#include "document/language.h"
#include "document/reading.h"
#include "editor/form/widgets.h"
#include "editor/society/limit-card.h"
#include "editor/society/limit-choices.h"

struct _MwLimitsItem {
  GtkBox parent_instance;

  GtkLabel *reading;
  GtkWidget *cards, *add_button;
  MwCatalog *catalog;

  MwWorkspace *workspace;
  MwRowId filter;
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwLimitsItem, mw_limits_item, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

/* Cards are kept and given other limits, so that the focus stays where it is. */
static void
show_cards (MwLimitsItem *self, const MwRow *filter)
{
  guint count = filter ? mw_row_get_n_children (filter, "limits") : 0;
  GtkWidget *card = gtk_widget_get_first_child (self->cards);

  for (guint i = 0; i < count || card; i++) {
    if (!card) {
      card = GTK_WIDGET (mw_limit_card_new (self->workspace));
      gtk_box_append (GTK_BOX (self->cards), card);
    }
    if (i >= count && (gtk_widget_get_state_flags (card) & GTK_STATE_FLAG_FOCUS_WITHIN))
      gtk_widget_grab_focus (self->add_button);
    mw_form_item_show_row (MW_FORM_ITEM (card),
                           i < count ? mw_row_get_child (filter, "limits", i) : NULL);
    gtk_widget_set_visible (card, i < count);
    card = gtk_widget_get_next_sibling (card);
  }
  gtk_widget_set_visible (self->cards, count > 0);
}

static void
show_row (MwFormItem *item, const MwRow *filter)
{
  MwLimitsItem *self = MW_LIMITS_ITEM (item);
  g_autofree char *reading = filter ? mw_filter_dup_reading (filter) : NULL;
  g_autofree char *sentence = reading ? mw_dup_capitalized (reading) : NULL;

  self->filter = mw_row_get_id (filter);
  gtk_label_set_text (self->reading, sentence ? sentence : "");
  show_cards (self, filter);
}

static gboolean
reveal (MwFormItem *item, const MwRow *row, const MwField *field)
{
  MwLimitsItem *self = MW_LIMITS_ITEM (item);

  if (mw_row_get_id (row) == self->filter && field == mw_row_get_field (row, "limits")) {
    gtk_widget_grab_focus (self->add_button);
    mw_widget_scroll_into_view (self->add_button);
    return TRUE;
  }
  for (GtkWidget *card = gtk_widget_get_first_child (self->cards); card;
       card = gtk_widget_get_next_sibling (card)) {
    if (mw_form_item_reveal (MW_FORM_ITEM (card), row, field))
      return TRUE;
  }
  return FALSE;
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
  iface->reveal = reveal;
}

static void
fill_catalog (MwLimitsItem *self)
{
  mw_limit_choices_fill (self->catalog, mw_workspace_get_row (self->workspace, self->filter));
}

static void
value_picked (MwLimitsItem *self, int code)
{
  const MwRow *filter = mw_workspace_get_row (self->workspace, self->filter);
  MwRowId limit = filter ? mw_limit_choices_add (self->workspace, self->filter, code) : 0;

  if (!limit)
    return;
  show_cards (self, filter);
  reveal (MW_FORM_ITEM (self), mw_workspace_get_row (self->workspace, limit), NULL);
}

static void
mw_limits_item_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_limits_item_parent_class)->dispose (object);
  g_clear_object (&MW_LIMITS_ITEM (object)->workspace);
}

static void
mw_limits_item_class_init (MwLimitsItemClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_limits_item_dispose;
  g_type_ensure (MW_TYPE_CATALOG);
  gtk_widget_class_set_css_name (widget_class, "limitsitem");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/limits-item.ui");
  gtk_widget_class_bind_template_child (widget_class, MwLimitsItem, reading);
  gtk_widget_class_bind_template_child (widget_class, MwLimitsItem, cards);
  gtk_widget_class_bind_template_child (widget_class, MwLimitsItem, add_button);
  gtk_widget_class_bind_template_child (widget_class, MwLimitsItem, catalog);
  gtk_widget_class_bind_template_callback (widget_class, fill_catalog);
  gtk_widget_class_bind_template_callback (widget_class, value_picked);
}

static void
mw_limits_item_init (MwLimitsItem *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwFormItem *
mw_limits_item_new (MwWorkspace *workspace)
{
  MwLimitsItem *self = g_object_new (MW_TYPE_LIMITS_ITEM, NULL);

  self->workspace = g_object_ref (workspace);
  return MW_FORM_ITEM (self);
}
