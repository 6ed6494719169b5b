#include "config.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/study.h"

/* Work that is over within this many milliseconds never shows. */
#define SHOW_DELAY 300

#define MW_TYPE_STUDY_BAR (mw_study_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwStudyBar, mw_study_bar, MW, STUDY_BAR, GtkBox)

struct _MwStudyBar {
  GtkBox parent_instance;

  MwStudy *study;
  guint show_source;
};

G_DEFINE_FINAL_TYPE (MwStudyBar, mw_study_bar, GTK_TYPE_BOX)

static void
show (gpointer user_data)
{
  MW_STUDY_BAR (user_data)->show_source = 0;
  gtk_widget_set_visible (user_data, TRUE);
}

static void
follow_study (MwStudyBar *self)
{
  g_clear_handle_id (&self->show_source, g_source_remove);
  if (self->study && mw_study_is_busy (self->study))
    self->show_source = g_timeout_add_once (SHOW_DELAY, show, self);
  else
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
mw_study_bar_dispose (GObject *object)
{
  MwStudyBar *self = MW_STUDY_BAR (object);

  g_clear_handle_id (&self->show_source, g_source_remove);
  g_clear_object (&self->study);
  G_OBJECT_CLASS (mw_study_bar_parent_class)->dispose (object);
}

static void
mw_study_bar_class_init (MwStudyBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_study_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "studybar");
}

static void
mw_study_bar_init (MwStudyBar *self)
{
}

GtkWidget *
mw_study_bar_new (MwStudy *study, const char *label)
{
  MwStudyBar *self = g_object_new (MW_TYPE_STUDY_BAR, "visible", FALSE, NULL);
  GtkWidget *bar =
    g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "tooltip-text", label, NULL);
  GtkWidget *stop =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "process-stop-symbolic", "tooltip-text", _ ("Stop"),
                  "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  self->study = g_object_ref (study);
  mw_widget_set_label (bar, label);
  mw_widget_set_label (stop, _ ("Stop"));
  gtk_box_append (GTK_BOX (self), bar);
  gtk_box_append (GTK_BOX (self), stop);

  g_object_bind_property (study, "fraction", bar, "fraction", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (stop, "clicked", G_CALLBACK (mw_study_stop), study, G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "notify::busy", G_CALLBACK (follow_study), self,
                           G_CONNECT_SWAPPED);
  follow_study (self);
  return GTK_WIDGET (self);
}
