#include "config.h"

#include "editor/relations/attitude-popover.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/preview/preview.h"
#include "editor/relations/starting-attitude.h"

struct _MwAttitudePopover {
  GtkPopover parent_instance;

  MwWorkspace *workspace;
  MwRowId from, to;
  MwTie tie; /* as it was on opening */

  GtkLabel *title, *start;
  GtkSpinButton *value, *seemed;
  GtkCheckButton *pretends;
};

G_DEFINE_FINAL_TYPE (MwAttitudePopover, mw_attitude_popover, GTK_TYPE_POPOVER)

static int
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static int
read_seemed (MwAttitudePopover *self)
{
  return read_number (gtk_check_button_get_active (self->pretends) ? self->seemed : self->value);
}

static void
play (MwAttitudePopover *self, MwWhich which, int value)
{
  mw_preview_cue (mw_workspace_get_preview (self->workspace),
                  &(MwLiveCue){ .kind = MW_LIVE_CUE_SET_ATTITUDE,
                                .agent = self->from,
                                .to = self->to,
                                .which = which,
                                .value = (float) value });
}

static void
set_now (MwAttitudePopover *self)
{
  int value = read_number (self->value), seemed = read_seemed (self);

  play (self, value == seemed ? MW_WHICH_BOTH : MW_WHICH_TRUE, value);
  if (value != seemed)
    play (self, MW_WHICH_SEEMED, seemed);
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
set_from_start (MwAttitudePopover *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  const MwRow *from = mw_document_get_row (document, self->from);
  const MwRow *to = mw_document_get_row (document, self->to);
  int value = read_number (self->value), seemed = read_seemed (self);
  guint64 revision = mw_document_get_revision (document);
  g_autoptr (GError) error = NULL;

  /* An edit reaches the run by itself. If they start out so already, it takes a cue. */
  if (from && to && mw_starting_attitude_set (document, from, to, value, seemed, &error)
      && mw_document_get_revision (document) == revision
      && (value != self->tie.value || seemed != self->tie.seemed))
    set_now (self);
  mw_workspace_report (self->workspace, error);
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
mw_attitude_popover_dispose (GObject *object)
{
  g_clear_object (&MW_ATTITUDE_POPOVER (object)->workspace);
  G_OBJECT_CLASS (mw_attitude_popover_parent_class)->dispose (object);
}

static void
mw_attitude_popover_class_init (MwAttitudePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_attitude_popover_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/attitude-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, MwAttitudePopover, title);
  gtk_widget_class_bind_template_child (widget_class, MwAttitudePopover, start);
  gtk_widget_class_bind_template_child (widget_class, MwAttitudePopover, value);
  gtk_widget_class_bind_template_child (widget_class, MwAttitudePopover, seemed);
  gtk_widget_class_bind_template_child (widget_class, MwAttitudePopover, pretends);
  gtk_widget_class_bind_template_callback (widget_class, set_now);
  gtk_widget_class_bind_template_callback (widget_class, set_from_start);
}

/* A spin button has no signal for Enter, but the text inside it has. */
static void
accept_on_enter (MwAttitudePopover *self, GtkSpinButton *button)
{
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (button)), "activate",
                           G_CALLBACK (set_from_start), self, G_CONNECT_SWAPPED);
}

static void
mw_attitude_popover_init (MwAttitudePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_spin_button_set_unit (self->value, MW_UNIT_NONE);
  mw_spin_button_set_unit (self->seemed, MW_UNIT_NONE);
  accept_on_enter (self, self->value);
  accept_on_enter (self, self->seemed);
}

GtkWidget *
mw_attitude_popover_new (MwWorkspace *workspace)
{
  MwAttitudePopover *self = g_object_new (MW_TYPE_ATTITUDE_POPOVER, NULL);

  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}

static char *
dup_start (MwAttitudePopover *self)
{
  const MwRow *from = mw_workspace_get_row (self->workspace, self->from);
  const MwRow *to = mw_workspace_get_row (self->workspace, self->to);
  const MwRow *attitude = from && to ? mw_starting_attitude_find (from, to) : NULL;

  if (!attitude)
    return g_strdup (_ ("The scene gives them no past."));

  g_autofree char *value =
    mw_format_attitude ((int) CLAMP (mw_row_get_number (attitude, "value"), -100, 100));

  return g_strdup_printf (_ ("The scene starts it at %s."), value);
}

void
mw_attitude_popover_edit (MwAttitudePopover *self, const MwRelations *relations, MwPair pair,
                          MwSpot spot)
{
  const MwFrameAgent *from = relations->shown[pair.from], *to = relations->shown[pair.to];

  self->from = from->source;
  self->to = to->source;
  self->tie = relations->ties[pair.from][pair.to];

  g_autofree char *title = g_strdup_printf (_ ("%s’s attitude to %s"), from->name, to->name);
  g_autofree char *start = dup_start (self);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->start, start);
  gtk_spin_button_set_value (self->value, self->tie.value);
  gtk_spin_button_set_value (self->seemed, self->tie.seemed);
  gtk_check_button_set_active (self->pretends,
                               relations->shows_seemed || self->tie.seemed != self->tie.value);

  GtkSpinButton *first = relations->shows_seemed ? self->seemed : self->value;

  gtk_popover_set_pointing_to (GTK_POPOVER (self),
                               &(GdkRectangle){ (int) spot.x - 6, (int) spot.y - 6, 12, 12 });
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (first));
  gtk_editable_select_region (GTK_EDITABLE (first), 0, -1);
}
