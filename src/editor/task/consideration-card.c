#include "config.h"

#include "editor/task/consideration-card.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/wording.h"
#include "editor/curve/curve-presets.h"
#include "editor/curve/curve-source.h"
#include "editor/curve/curve-thumbnail.h"
#include "editor/form/widgets.h"

struct _MwConsiderationCard {
  GtkBox parent_instance;

  GtkWidget *title, *subtitle, *problem, *shared;

  MwWorkspace *workspace;
  GtkWidget *thumbnail;
};

G_DEFINE_FINAL_TYPE (MwConsiderationCard, mw_consideration_card, GTK_TYPE_BOX)

static void
mw_consideration_card_finalize (GObject *object)
{
  g_clear_object (&MW_CONSIDERATION_CARD (object)->workspace);
  G_OBJECT_CLASS (mw_consideration_card_parent_class)->finalize (object);
}

static void
mw_consideration_card_class_init (MwConsiderationCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_consideration_card_finalize;
  gtk_widget_class_set_css_name (widget_class, "considerationcard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/consideration-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationCard, title);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationCard, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationCard, problem);
  gtk_widget_class_bind_template_child (widget_class, MwConsiderationCard, shared);
}

static void
mw_consideration_card_init (MwConsiderationCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_consideration_card_new (MwWorkspace *workspace)
{
  MwConsiderationCard *self = g_object_new (MW_TYPE_CONSIDERATION_CARD, NULL);

  self->workspace = g_object_ref (workspace);
  self->thumbnail = mw_curve_thumbnail_new (workspace);
  gtk_box_append (GTK_BOX (self), self->thumbnail);
  return GTK_WIDGET (self);
}

static char *
dup_subtitle (const MwRow *consideration)
{
  const MwRow *curve = mw_curve_source_get_curve (consideration);
  MwCurveAxis axis = mw_curve_source_get_axis (consideration);
  MwCurveValue value;

  if (!mw_row_is_enabled (consideration))
    return g_strdup (_ ("Disabled"));
  if (!curve)
    return g_strdup (_ ("No curve"));
  mw_curve_value_read (&value, curve);

  g_autofree char *from = mw_format_number (axis.from, 3);
  g_autofree char *to = mw_format_quantity (axis.to, 3, axis.unit);
  /* Translators: a range and the kind of curve, as in "0 to 28 m · Bell". */
  return g_strdup_printf (_ ("%s to %s · %s"), from, to,
                          mw_curve_preset_get_label (mw_curve_preset_identify (&value)));
}

void
mw_consideration_card_show (GtkWidget *card, const MwRow *consideration)
{
  MwConsiderationCard *self = MW_CONSIDERATION_CARD (card);
  g_autofree char *title = mw_row_dup_title (consideration);
  g_autofree char *subtitle = dup_subtitle (consideration);
  gboolean enabled = mw_row_is_enabled (consideration);

  gtk_label_set_text (GTK_LABEL (self->title), title);
  gtk_label_set_text (GTK_LABEL (self->subtitle), subtitle);
  /* Setting it asks the display server where the pointer is. */
  if (g_strcmp0 (title, gtk_widget_get_tooltip_text (self->title)) != 0)
    gtk_widget_set_tooltip_text (self->title, title);
  gtk_widget_set_visible (self->shared, mw_row_has (consideration, "shared")
                                          || mw_row_has (consideration, "shared_curve"));
  mw_widget_set_css_class (self->title, "left-out", !enabled);
  mw_widget_set_css_class (self->thumbnail, "left-out", !enabled);
  mw_image_show_problem (GTK_IMAGE (self->problem),
                         mw_document_find_problem (mw_workspace_get_document (self->workspace),
                                                   mw_row_get_id (consideration), NULL));
  mw_curve_thumbnail_show (MW_CURVE_THUMBNAIL (self->thumbnail), consideration);
}
