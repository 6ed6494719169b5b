#include "editor/timeline/checklist.h"

#include "editor/form/matching.h"

/* The rest are found by searching. */
#define MOST_SHOWN 80

typedef struct Item {
  MwChecklist *list;
  char *label;
  GVariant *target;
  gboolean is_on;
} Item;

struct _MwChecklist {
  GtkPopover parent_instance;

  const char *action;
  GPtrArray *items;
  GHashTable *targets; /* the GBytes of each */

  GtkEditable *search;
  GtkBox *checks;
  GtkWidget *nothing, *more;
};

G_DEFINE_FINAL_TYPE (MwChecklist, mw_checklist, GTK_TYPE_POPOVER)

static void
item_free (gpointer data)
{
  Item *item = data;

  g_free (item->label);
  g_variant_unref (item->target);
  g_free (item);
}

static void
toggled (GtkCheckButton *check, Item *item)
{
  item->is_on = gtk_check_button_get_active (check);
  gtk_widget_activate_action (GTK_WIDGET (check), item->list->action, "(*b)", item->target,
                              item->is_on);
}

static GtkWidget *
make_check (Item *item)
{
  GtkWidget *check = gtk_check_button_new_with_label (item->label);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), item->is_on);
  g_signal_connect (check, "toggled", G_CALLBACK (toggled), item);
  return check;
}

static void
show_matches (MwChecklist *self)
{
  g_auto (GStrv) words = mw_search_words_new (gtk_editable_get_text (self->search));
  GtkWidget *child = NULL;
  guint count = 0;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->checks))))
    gtk_box_remove (self->checks, child);
  for (guint i = 0; i < self->items->len && count <= MOST_SHOWN; i++) {
    Item *item = self->items->pdata[i];

    if (mw_search_words_match (words, item->label) && ++count <= MOST_SHOWN)
      gtk_box_append (self->checks, make_check (item));
  }
  gtk_widget_set_visible (self->nothing, count == 0);
  gtk_widget_set_visible (self->more, count > MOST_SHOWN);
}

static void
switch_first (MwChecklist *self)
{
  GtkCheckButton *first = GTK_CHECK_BUTTON (gtk_widget_get_first_child (GTK_WIDGET (self->checks)));

  if (!first)
    return;
  gtk_check_button_set_active (first, !gtk_check_button_get_active (first));
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
mw_checklist_show (GtkWidget *widget)
{
  show_matches (MW_CHECKLIST (widget));
  GTK_WIDGET_CLASS (mw_checklist_parent_class)->show (widget);
}

static void
mw_checklist_finalize (GObject *object)
{
  g_ptr_array_unref (MW_CHECKLIST (object)->items);
  g_hash_table_unref (MW_CHECKLIST (object)->targets);
  G_OBJECT_CLASS (mw_checklist_parent_class)->finalize (object);
}

static void
mw_checklist_class_init (MwChecklistClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_checklist_finalize;
  widget_class->show = mw_checklist_show;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/checklist.ui");
  gtk_widget_class_bind_template_child (widget_class, MwChecklist, search);
  gtk_widget_class_bind_template_child (widget_class, MwChecklist, checks);
  gtk_widget_class_bind_template_child (widget_class, MwChecklist, nothing);
  gtk_widget_class_bind_template_child (widget_class, MwChecklist, more);
  gtk_widget_class_bind_template_callback (widget_class, show_matches);
  gtk_widget_class_bind_template_callback (widget_class, switch_first);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
mw_checklist_init (MwChecklist *self)
{
  self->items = g_ptr_array_new_with_free_func (item_free);
  self->targets =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwChecklist *
mw_checklist_new (const char *action)
{
  MwChecklist *self = g_object_new (MW_TYPE_CHECKLIST, NULL);

  self->action = action;
  return self;
}

void
mw_checklist_add (MwChecklist *self, char *label, GVariant *target, gboolean is_on)
{
  Item *item = g_new (Item, 1);

  *item = (Item){ self, label, g_variant_ref_sink (target), is_on };
  if (g_hash_table_add (self->targets, g_variant_get_data_as_bytes (target)))
    g_ptr_array_add (self->items, item);
  else
    item_free (item);
}
