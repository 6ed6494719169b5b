#include "config.h"

#include "editor/expect/finding-card.h"

#include <glib/gi18n.h>

#include "document/expectation.h"
#include "document/references.h"
#include "editor/expect/finding-marks.h"
#include "editor/expect/occasion.h"

struct _MwFindingCard {
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *sentence, *account;
  GtkWidget *show;

  MwWorkspace *workspace;
  MwRowId row;
};

G_DEFINE_FINAL_TYPE (MwFindingCard, mw_finding_card, ADW_TYPE_BIN)

static const MwFinding *
get_finding (MwFindingCard *self)
{
  return mw_examiner_find (mw_workspace_get_examiner (self->workspace), self->row);
}

static void
refresh (MwFindingCard *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);

  gtk_widget_set_visible (GTK_WIDGET (self), row != NULL);
  if (!row)
    return;

  const MwFinding *finding = get_finding (self);
  g_autofree char *sentence = mw_expectation_dup_sentence (row, 0);
  g_autofree char *account = finding ? mw_finding_dup_text (finding) : NULL;

  mw_image_show_finding (self->icon, finding);
  gtk_label_set_text (self->sentence, sentence);
  gtk_label_set_text (self->account, account ? account : _ ("Not checked yet."));
  gtk_widget_set_sensitive (self->show, finding && finding->kind != MW_FINDING_SKIPPED);
}

static MwRowId
find_agent (const MwRow *expectation, const char *name)
{
  g_autoptr (GPtrArray) agents =
    mw_row_list_targets (expectation, mw_row_get_field (expectation, "agent"));

  for (guint i = 0; name && i < agents->len; i++) {
    if (g_str_equal (mw_row_get_name (agents->pdata[i]), name))
      return mw_row_get_id (agents->pdata[i]);
  }
  return 0;
}

static void
on_show_clicked (MwFindingCard *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  const MwFinding *finding = get_finding (self);

  if (row && finding)
    mw_occasion_show (&(MwOccasion){ finding->scene, finding->seed, finding->time,
                                     find_agent (row, finding->agent) },
                      self->workspace, GTK_WIDGET (self));
}

static void
mw_finding_card_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_finding_card_parent_class)->dispose (object);
  g_clear_object (&MW_FINDING_CARD (object)->workspace);
}

static void
mw_finding_card_class_init (MwFindingCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_finding_card_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/finding-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MwFindingCard, icon);
  gtk_widget_class_bind_template_child (widget_class, MwFindingCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, MwFindingCard, account);
  gtk_widget_class_bind_template_child (widget_class, MwFindingCard, show);
  gtk_widget_class_bind_template_callback (widget_class, on_show_clicked);
}

static void
mw_finding_card_init (MwFindingCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_finding_card_new (MwWorkspace *workspace)
{
  MwFindingCard *self = g_object_new (MW_TYPE_FINDING_CARD, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_workspace_get_examiner (workspace), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

void
mw_finding_card_set_row (MwFindingCard *self, MwRowId expectation)
{
  self->row = expectation;
  refresh (self);
}
