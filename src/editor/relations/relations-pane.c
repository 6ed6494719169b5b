#include "config.h"

#include "editor/relations/relations-pane.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/relations/relations-area.h"

struct _MwRelationsPane {
  GtkWidget parent_instance;

  MwRelationsArea *area;

  GtkWidget *box;
  AdwBin *slot;
  GtkScrollbar *across, *down;
  GtkInscription *reading;
  GtkToggleButton *matrix;
  GtkCheckButton *seemed;
};

G_DEFINE_FINAL_TYPE (MwRelationsPane, mw_relations_pane, GTK_TYPE_WIDGET)

static char *
dup_attitude (const MwRelations *relations, MwPair pair)
{
  const char *from = relations->shown[pair.from]->name, *to = relations->shown[pair.to]->name;
  const MwTie *tie = &relations->ties[pair.from][pair.to];
  g_autofree char *value = mw_format_attitude (tie->value);
  g_autofree char *seemed = mw_format_attitude (tie->seemed);
  g_autofree char *figure = mw_relations_dup_figure (relations, pair);

  if (!tie->has_met)
    return g_strdup_printf (_ ("%s has not met %s"), from, to);
  if (tie->seemed != tie->value)
    /* Translators: two agents, then the first one’s true and seemed attitude to the second. */
    return g_strdup_printf (_ ("%s to %s: %s, seems %s"), from, to, value, seemed);
  /* Translators: two agents, then the first one’s attitude to the second. */
  return g_strdup_printf (_ ("%s to %s: %s"), from, to, figure);
}

static char *
dup_reading (MwRelationsPane *self)
{
  const MwRelations *relations = mw_relations_area_get_relations (self->area);
  MwPair pair = mw_relations_area_get_pointed (self->area);

  if (pair.from >= 0 && pair.to >= 0)
    return dup_attitude (relations, pair);
  if (relations->n_social < 2)
    return g_strdup (_ ("Relations take two social agents"));
  if (gtk_toggle_button_get_active (self->matrix))
    return g_strdup (_ ("How each row feels about each column"));
  if ((guint) relations->n_shown < relations->n_social)
    /* Translators: how many agents are shown, and how many there are. */
    return g_strdup_printf (_ ("The %d closest to the selected agent, of %u"), relations->n_shown,
                            relations->n_social);
  return g_strdup (_ ("Click an arrow, or drag from one name to another"));
}

static void
show_reading (MwRelationsPane *self)
{
  g_autofree char *reading = dup_reading (self);

  if (g_strcmp0 (reading, gtk_inscription_get_text (self->reading)) == 0)
    return;
  gtk_inscription_set_text (self->reading, reading);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  reading, -1);
}

/* A bar keeps its room in a matrix, or showing it would change how many agents fit. */
static void
show_bar (GtkScrollbar *bar)
{
  GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment (bar);
  gboolean is_needed =
    gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment);

  gtk_widget_set_opacity (GTK_WIDGET (bar), is_needed ? 1 : 0);
}

static void
area_updated (MwRelationsPane *self)
{
  show_reading (self);
  show_bar (self->across);
  show_bar (self->down);
}

static void
view_chosen (MwRelationsPane *self)
{
  mw_relations_area_show (self->area,
                          gtk_toggle_button_get_active (self->matrix) ? &mw_relations_matrix
                                                                      : &mw_relations_graph,
                          gtk_check_button_get_active (self->seemed));
}

static void
mw_relations_pane_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_RELATIONS_PANE);
  G_OBJECT_CLASS (mw_relations_pane_parent_class)->dispose (object);
}

static void
mw_relations_pane_class_init (MwRelationsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_relations_pane_dispose;

  gtk_widget_class_set_css_name (widget_class, "relationspane");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/relations-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRelationsPane, box);
  gtk_widget_class_bind_template_child (widget_class, MwRelationsPane, slot);
  gtk_widget_class_bind_template_child (widget_class, MwRelationsPane, across);
  gtk_widget_class_bind_template_child (widget_class, MwRelationsPane, down);
  gtk_widget_class_bind_template_child (widget_class, MwRelationsPane, reading);
  gtk_widget_class_bind_template_child (widget_class, MwRelationsPane, matrix);
  gtk_widget_class_bind_template_child (widget_class, MwRelationsPane, seemed);
  gtk_widget_class_bind_template_callback (widget_class, view_chosen);
}

static void
mw_relations_pane_init (MwRelationsPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_relations_pane_new (MwWorkspace *workspace)
{
  MwRelationsPane *self = g_object_new (MW_TYPE_RELATIONS_PANE, NULL);

  self->area = MW_RELATIONS_AREA (mw_relations_area_new (workspace));
  mw_widget_set_label (GTK_WIDGET (self->area), _ ("Who Likes Whom"));
  adw_bin_set_child (self->slot, GTK_WIDGET (self->area));
  gtk_scrollbar_set_adjustment (
    self->across, mw_relations_area_get_adjustment (self->area, GTK_ORIENTATION_HORIZONTAL));
  gtk_scrollbar_set_adjustment (
    self->down, mw_relations_area_get_adjustment (self->area, GTK_ORIENTATION_VERTICAL));
  g_signal_connect_object (self->area, "updated", G_CALLBACK (area_updated), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
