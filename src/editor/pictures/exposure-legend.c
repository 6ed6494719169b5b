#include "config.h"

#include "editor/pictures/exposure-legend.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "drawing/scene-exposure.h"
#include "editor/form/widgets.h"
#include "editor/pictures/exposure-overlay.h"
#include "editor/preview/preview.h"
#include "editor/preview/row-chooser.h"

struct _MwExposureLegend {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwExposureOverlay *overlay; /* the workspace's */

  GtkBox *content;
  MwRowChooser *intruder;
  GtkDrawingArea *key;
};

G_DEFINE_FINAL_TYPE (MwExposureLegend, mw_exposure_legend, GTK_TYPE_WIDGET)

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const MwExposure *map = mw_exposure_overlay_get_map (MW_EXPOSURE_LEGEND (user_data)->overlay);
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  if (map)
    mw_exposure_draw_key (map, cr, mw_scene_palette_get (dark), width, height);
}

static void
update (MwExposureLegend *self)
{
  const MwExposure *map = mw_exposure_overlay_get_map (self->overlay);
  g_autofree char *summary = map ? mw_exposure_dup_summary (map) : g_strdup (_ ("No map yet"));
  MwDocument *document = mw_workspace_get_document (self->workspace);
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (MwRowName));

  if (map && !map->character_source)
    g_array_append_vals (names, &(MwRowName){ 0, _ ("A stranger") }, 1);
  for (guint i = 0; map && i < mw_document_get_n_records (document, MW_ROW_CHARACTER); i++) {
    const MwRow *character = mw_document_get_record (document, MW_ROW_CHARACTER, i);

    g_array_append_vals (names,
                         &(MwRowName){ mw_row_get_id (character), mw_row_get_name (character) }, 1);
  }
  mw_row_chooser_offer (self->intruder, names);
  mw_row_chooser_set_row (self->intruder, map ? map->character_source : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->intruder), map != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->key), map != NULL);
  mw_widget_set_label (GTK_WIDGET (self->key), summary);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->key), summary);
  gtk_widget_queue_draw (GTK_WIDGET (self->key));
}

static void
intruder_chosen (MwExposureLegend *self, MwRowId character)
{
  mw_exposure_overlay_set_intruder (self->overlay, character);
}

static void
close_clicked (MwExposureLegend *self)
{
  g_object_set (self->overlay, "shown", FALSE, NULL);
}

static void
mw_exposure_legend_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_EXPOSURE_LEGEND);
  g_clear_object (&MW_EXPOSURE_LEGEND (object)->workspace);
  G_OBJECT_CLASS (mw_exposure_legend_parent_class)->dispose (object);
}

static void
mw_exposure_legend_class_init (MwExposureLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_exposure_legend_dispose;
  g_type_ensure (MW_TYPE_ROW_CHOOSER);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "exposurelegend");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/exposure-legend.ui");
  gtk_widget_class_bind_template_child (widget_class, MwExposureLegend, content);
  gtk_widget_class_bind_template_child (widget_class, MwExposureLegend, intruder);
  gtk_widget_class_bind_template_child (widget_class, MwExposureLegend, key);
  gtk_widget_class_bind_template_callback (widget_class, intruder_chosen);
  gtk_widget_class_bind_template_callback (widget_class, close_clicked);
}

static void
mw_exposure_legend_init (MwExposureLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_exposure_legend_new (MwWorkspace *workspace)
{
  MwExposureLegend *self = g_object_new (MW_TYPE_EXPOSURE_LEGEND, NULL);

  self->workspace = g_object_ref (workspace);
  self->overlay = mw_exposure_overlay_get (workspace);
  gtk_drawing_area_set_draw_func (self->key, draw_key, self, NULL);
  gtk_box_append (self->content, mw_study_bar_new (mw_exposure_overlay_get_study (self->overlay),
                                                   _ ("Mapping exposure")));
  g_object_bind_property (self->overlay, "shown", self, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->overlay, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
