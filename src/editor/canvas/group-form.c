#include "config.h"

#include "editor/canvas/group-form.h"

#include <glib/gi18n.h>

#include "document/wording.h"
#include "editor/form/form.h"
#include "editor/preview/preview.h"

/* What can be selected, and the fields that are worth setting for many at once. */
static const struct {
  MwRowKind kind;
  const char *keys;
} groups[] = {
  { MW_ROW_AGENT, "character x y facing" },
  { MW_ROW_ROUTE, "color mode" },
  { MW_ROW_WAYPOINT, "x y wait facing" },
  { MW_ROW_WALL, "closed blocks_sight blocks_movement" },
  { MW_ROW_ZONE, "name visibility step_noise" },
  { MW_ROW_POINT, "x y" },
  { MW_ROW_OBJECT, "noun x y facing owner" },
  { MW_ROW_BOARD, "x y ring_speed" },
  { MW_ROW_CUE, "time" },
};

struct _MwGroupForm {
  GtkBox parent_instance;

  MwWorkspace *workspace;
  MwForm *form;
  GtkWidget *buttons[G_N_ELEMENTS (groups)];

  GtkLabel *note;
  GtkBox *kinds;
};

G_DEFINE_FINAL_TYPE (MwGroupForm, mw_group_form, GTK_TYPE_BOX)

static char *
dup_count (MwRowKind kind, guint count)
{
  switch (kind) {
  case MW_ROW_AGENT:
    return g_strdup_printf (ngettext ("%u Agent", "%u Agents", count), count);
  case MW_ROW_ROUTE:
    return g_strdup_printf (ngettext ("%u Route", "%u Routes", count), count);
  case MW_ROW_WAYPOINT:
    return g_strdup_printf (ngettext ("%u Waypoint", "%u Waypoints", count), count);
  case MW_ROW_WALL:
    return g_strdup_printf (ngettext ("%u Wall", "%u Walls", count), count);
  case MW_ROW_ZONE:
    return g_strdup_printf (ngettext ("%u Zone", "%u Zones", count), count);
  case MW_ROW_POINT:
    return g_strdup_printf (ngettext ("%u Corner", "%u Corners", count), count);
  case MW_ROW_OBJECT:
    return g_strdup_printf (ngettext ("%u Object", "%u Objects", count), count);
  case MW_ROW_BOARD:
    return g_strdup_printf (ngettext ("%u Board", "%u Boards", count), count);
  default:
    return g_strdup_printf (ngettext ("%u Cue", "%u Cues", count), count);
  }
}

static GArray *
dup_selected_of_kind (MwGroupForm *self, MwRowKind kind)
{
  g_autoptr (GArray) all = mw_preview_dup_selected (mw_workspace_get_preview (self->workspace));
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  for (guint i = 0; i < all->len; i++) {
    const MwRow *row = mw_workspace_get_row (self->workspace, g_array_index (all, MwRowId, i));

    if (row && mw_row_get_kind (row) == kind)
      g_array_append_val (rows, g_array_index (all, MwRowId, i));
  }
  return rows;
}

static void
narrow (MwGroupForm *self, GtkWidget *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (groups); i++) {
    if (self->buttons[i] == button) {
      g_autoptr (GArray) rows = dup_selected_of_kind (self, groups[i].kind);

      mw_preview_set_selected (mw_workspace_get_preview (self->workspace),
                               (const MwRowId *) rows->data, rows->len);
    }
  }
}

static void
show_form (MwGroupForm *self, guint group)
{
  g_autoptr (GArray) rows = dup_selected_of_kind (self, groups[group].kind);
  g_autofree char *title =
    mw_row_dup_title (mw_workspace_get_row (self->workspace, g_array_index (rows, MwRowId, 0)));
  g_autofree char *note =
    /* Translators: the name of the first of several selected things. */
    g_strdup_printf (_ ("These are the values of %s. A change goes to all."), title);

  mw_form_show_only (self->form, groups[group].keys);
  mw_form_set_rows (self->form, rows);
  gtk_label_set_text (self->note, note);
}

void
mw_group_form_update (MwGroupForm *self)
{
  guint n_kinds = 0;
  guint last = 0;

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++) {
    g_autoptr (GArray) rows = dup_selected_of_kind (self, groups[i].kind);
    g_autofree char *label = dup_count (groups[i].kind, rows->len);

    gtk_button_set_label (GTK_BUTTON (self->buttons[i]), label);
    gtk_widget_set_visible (self->buttons[i], rows->len > 0);
    if (rows->len) {
      n_kinds++;
      last = i;
    }
  }
  gtk_widget_set_visible (GTK_WIDGET (self->kinds), n_kinds > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->form), n_kinds == 1);
  if (n_kinds == 1)
    show_form (self, last);
  else
    gtk_label_set_text (self->note, _ ("Choose one kind to change all of those at once."));
}

static void
mw_group_form_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_GROUP_FORM);
  g_clear_object (&MW_GROUP_FORM (object)->workspace);
  G_OBJECT_CLASS (mw_group_form_parent_class)->dispose (object);
}

static void
mw_group_form_class_init (MwGroupFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_group_form_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/group-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MwGroupForm, note);
  gtk_widget_class_bind_template_child (widget_class, MwGroupForm, kinds);
}

static void
mw_group_form_init (MwGroupForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (groups); i++) {
    self->buttons[i] = gtk_button_new ();
    g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (narrow), self);
    gtk_box_append (self->kinds, self->buttons[i]);
  }
}

GtkWidget *
mw_group_form_new (MwWorkspace *workspace)
{
  MwGroupForm *self = g_object_new (MW_TYPE_GROUP_FORM, NULL);

  self->workspace = g_object_ref (workspace);
  self->form = MW_FORM (mw_form_new (workspace));
  mw_form_set_compact (self->form, TRUE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->form));
  return GTK_WIDGET (self);
}
