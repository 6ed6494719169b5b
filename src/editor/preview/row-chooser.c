#include "editor/preview/row-chooser.h"

#include "editor/drop-down.h"

/* A longer list than this can be searched. */
#define SHORT_LIST 10

struct _MwRowChooser {
  GtkWidget parent_instance;

  GtkDropDown *drop_down;
  GtkStringList *names;
  GArray *rows; /* MwRowId, beside the names */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (MwRowChooser, mw_row_chooser, GTK_TYPE_WIDGET)

enum {
  PROP_LABEL = 1
};
static guint chosen_signal;

static void
selection_changed (MwRowChooser *self)
{
  if (!self->updating)
    g_signal_emit (self, chosen_signal, 0, mw_row_chooser_get_row (self));
}

static void
mw_row_chooser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkWidget *drop_down = GTK_WIDGET (MW_ROW_CHOOSER (object)->drop_down);

  if (id != PROP_LABEL) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    return;
  }
  gtk_widget_set_tooltip_text (drop_down, g_value_get_string (value));
  gtk_accessible_update_property (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_value_get_string (value), -1);
}

static void
mw_row_chooser_dispose (GObject *object)
{
  MwRowChooser *self = MW_ROW_CHOOSER (object);

  self->updating = TRUE;
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_ROW_CHOOSER);
  g_clear_pointer (&self->rows, g_array_unref);
  G_OBJECT_CLASS (mw_row_chooser_parent_class)->dispose (object);
}

static void
mw_row_chooser_class_init (MwRowChooserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mw_row_chooser_set_property;
  object_class->dispose = mw_row_chooser_dispose;

  g_object_class_install_property (
    object_class, PROP_LABEL,
    g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  chosen_signal = g_signal_new ("chosen", MW_TYPE_ROW_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "rowchooser");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/row-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRowChooser, drop_down);
  gtk_widget_class_bind_template_child (widget_class, MwRowChooser, names);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed);
}

static void
mw_row_chooser_init (MwRowChooser *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_drop_down_search_by_typing (self->drop_down);
  mw_drop_down_widen_list (self->drop_down);
}

static gboolean
offers (MwRowChooser *self, const GArray *names)
{
  if (names->len != self->rows->len)
    return FALSE;
  for (guint i = 0; i < names->len; i++) {
    const MwRowName *named = &g_array_index (names, MwRowName, i);

    if (named->row != g_array_index (self->rows, MwRowId, i)
        || !g_str_equal (named->name, gtk_string_list_get_string (self->names, i)))
      return FALSE;
  }
  return TRUE;
}

void
mw_row_chooser_offer (MwRowChooser *self, const GArray *names)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), names->len > 0);
  if (offers (self, names))
    return;

  g_autoptr (GPtrArray) strings = g_ptr_array_new ();
  MwRowId chosen = mw_row_chooser_get_row (self);
  guint old_length = self->rows->len;

  g_array_set_size (self->rows, names->len);
  for (guint i = 0; i < names->len; i++) {
    g_array_index (self->rows, MwRowId, i) = g_array_index (names, MwRowName, i).row;
    g_ptr_array_add (strings, (gpointer) g_array_index (names, MwRowName, i).name);
  }
  g_ptr_array_add (strings, NULL);
  self->updating = TRUE;
  gtk_string_list_splice (self->names, 0, old_length, (const char *const *) strings->pdata);
  gtk_drop_down_set_enable_search (self->drop_down, names->len > SHORT_LIST);
  gtk_drop_down_set_selected (self->drop_down, 0);
  self->updating = FALSE;
  mw_row_chooser_set_row (self, chosen);
}

void
mw_row_chooser_offer_table (MwRowChooser *self, MwDocument *document, MwRowKind kind)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (MwRowName));

  for (guint i = 0; i < mw_document_get_n_records (document, kind); i++) {
    const MwRow *record = mw_document_get_record (document, kind, i);

    g_array_append_vals (names, &(MwRowName){ mw_row_get_id (record), mw_row_get_name (record) },
                         1);
  }
  mw_row_chooser_offer (self, names);
}

MwRowId
mw_row_chooser_get_row (MwRowChooser *self)
{
  guint position = gtk_drop_down_get_selected (self->drop_down);

  return position < self->rows->len ? g_array_index (self->rows, MwRowId, position) : 0;
}

void
mw_row_chooser_set_row (MwRowChooser *self, MwRowId row)
{
  self->updating = TRUE;
  for (guint i = 0; i < self->rows->len; i++)
    if (g_array_index (self->rows, MwRowId, i) == row)
      gtk_drop_down_set_selected (self->drop_down, i);
  self->updating = FALSE;
}
