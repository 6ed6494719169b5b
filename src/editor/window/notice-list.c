#include "config.h"

#include "editor/window/notice-list.h"

#include <glib/gi18n.h>

#include "document/wording.h"

/* --- One line --- */

#define MW_TYPE_NOTICE_ITEM (mw_notice_item_get_type ())
G_DECLARE_FINAL_TYPE (MwNoticeItem, mw_notice_item, MW, NOTICE_ITEM, GObject)

struct _MwNoticeItem {
  GObject parent_instance;

  const MwNoticeKind *kind;
  MwRowId row;
  const MwField *field;
  char *text, *place;
};

G_DEFINE_FINAL_TYPE (MwNoticeItem, mw_notice_item, G_TYPE_OBJECT)

static void
mw_notice_item_finalize (GObject *object)
{
  g_free (MW_NOTICE_ITEM (object)->text);
  g_free (MW_NOTICE_ITEM (object)->place);
  G_OBJECT_CLASS (mw_notice_item_parent_class)->finalize (object);
}

static void
mw_notice_item_class_init (MwNoticeItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_notice_item_finalize;
}

static void
mw_notice_item_init (MwNoticeItem *self)
{
}

static MwNoticeItem *
mw_notice_item_new (const MwNotice *notice)
{
  MwNoticeItem *self = g_object_new (MW_TYPE_NOTICE_ITEM, NULL);

  self->kind = notice->kind;
  self->row = notice->row;
  self->field = notice->field;
  self->text = g_strdup (notice->text);
  self->place = g_strdup (notice->place);
  return self;
}

/* --- The list --- */

struct _MwNoticeList {
  AdwBin parent_instance;

  MwWorkspace *workspace;
  GListStore *items; /* the view's */
};

G_DEFINE_FINAL_TYPE (MwNoticeList, mw_notice_list, ADW_TYPE_BIN)

static GtkWidget *
line_new (const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
on_setup (MwNoticeList *self, GtkListItem *list_item)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);

  gtk_grid_attach (grid, gtk_image_new (), 0, 0, 1, 2);
  gtk_grid_attach (grid, line_new ("body"), 1, 0, 1, 1);
  gtk_grid_attach (grid, line_new ("dim-label"), 1, 1, 1, 1);
  gtk_list_item_set_child (list_item, GTK_WIDGET (grid));
}

static void
on_bind (MwNoticeList *self, GtkListItem *list_item)
{
  MwNoticeItem *item = gtk_list_item_get_item (list_item);
  GtkGrid *grid = GTK_GRID (gtk_list_item_get_child (list_item));
  GtkWidget *icon = gtk_grid_get_child_at (grid, 0, 0);
  const MwRow *row = mw_workspace_get_row (self->workspace, item->row);
  g_autofree char *place =
    row && !item->place ? mw_row_dup_place (row, item->field) : g_strdup (item->place);

  gtk_image_set_from_icon_name (GTK_IMAGE (icon), item->kind->icon_name);
  gtk_widget_set_css_classes (icon, (const char *[]){ item->kind->css_class, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (item->kind->label), -1);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, 0)), item->text);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, 1)), place);
}

static void
on_activate (MwNoticeList *self, guint position)
{
  g_autoptr (MwNoticeItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  mw_workspace_reveal (self->workspace, item->row, item->field);
}

static void
mw_notice_list_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_notice_list_parent_class)->dispose (object);
  g_clear_object (&MW_NOTICE_LIST (object)->workspace);
}

static void
mw_notice_list_class_init (MwNoticeListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_notice_list_dispose;
}

static void
mw_notice_list_init (MwNoticeList *self)
{
  self->items = g_list_store_new (MW_TYPE_NOTICE_ITEM);
}

MwNoticeList *
mw_notice_list_new (MwWorkspace *workspace, const char *name)
{
  MwNoticeList *self = g_object_new (MW_TYPE_NOTICE_LIST, "vexpand", TRUE, NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->workspace = g_object_ref (workspace);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);

  GtkWidget *view = gtk_list_view_new (
    GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->items))), factory);

  g_object_set (view, "single-click-activate", TRUE, "show-separators", TRUE, NULL);
  gtk_widget_add_css_class (view, "notice-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (view, "activate", G_CALLBACK (on_activate), self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", view, NULL));
  return self;
}

void
mw_notice_list_set (MwNoticeList *self, const GArray *notices)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_full (notices->len, g_object_unref);

  for (guint i = 0; i < notices->len; i++)
    g_ptr_array_add (items, mw_notice_item_new (&g_array_index (notices, MwNotice, i)));
  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       items->pdata, items->len);
}
