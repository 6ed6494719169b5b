#include "config.h"

#include "editor/preview/mind-line.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/preview/live-entry.h"
#include "editor/preview/live-text.h"
#include "editor/preview/meter.h"

#define INDENT 14 /* pixels */

struct _MwMindLine {
  GtkListBoxRow parent_instance;

  MwRowId row;
  const char *field;
  const char *kind_class, *tone_class;

  GtkWidget *mark;
  MwLiveText *text;
  MwMeter *meter;
  GtkInscription *figure;
  GtkWidget *entry; /* made when first needed */
};

G_DEFINE_FINAL_TYPE (MwMindLine, mw_mind_line, GTK_TYPE_LIST_BOX_ROW)

static const struct {
  const char *css_class;
  gboolean has_meter;
} kinds[] = {
  [MW_LINE_CANDIDATE] = { "candidate", TRUE }, [MW_LINE_DETAIL] = { "detail", FALSE },
  [MW_LINE_REMARK] = { "remark", FALSE },      [MW_LINE_AMOUNT] = { "amount", TRUE },
  [MW_LINE_SIGNAL] = { "signal", TRUE },       [MW_LINE_LEGEND] = { "legend", TRUE },
  [MW_LINE_NODE] = { "node", FALSE },          [MW_LINE_VERDICT] = { "verdict", FALSE },
  [MW_LINE_FACT] = { "fact", FALSE },          [MW_LINE_CHANCE] = { "chance", FALSE },
};

/* The icon says what the color does. */
static const struct {
  const char *css_class, *icon, *label;
} tones[] = {
  [MW_TONE_PLAIN] = { "tone-plain", "list-remove-symbolic", NULL },
  [MW_TONE_ACTIVE] = { "tone-active", "media-playback-start-symbolic", N_ ("Running") },
  [MW_TONE_GOOD] = { "tone-good", "object-select-symbolic", N_ ("Succeeded") },
  [MW_TONE_BAD] = { "tone-bad", "window-close-symbolic", N_ ("Failed") },
  [MW_TONE_HEARD] = { "tone-heard", NULL, NULL },
};

static void
mw_mind_line_class_init (MwMindLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MW_TYPE_LIVE_TEXT);
  g_type_ensure (MW_TYPE_METER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/mind-line.ui");
  gtk_widget_class_bind_template_child (widget_class, MwMindLine, mark);
  gtk_widget_class_bind_template_child (widget_class, MwMindLine, text);
  gtk_widget_class_bind_template_child (widget_class, MwMindLine, meter);
  gtk_widget_class_bind_template_child (widget_class, MwMindLine, figure);
}

static void
mw_mind_line_init (MwMindLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
change_class (MwMindLine *self, const char **current, const char *wanted)
{
  if (*current == wanted)
    return;
  if (*current)
    gtk_widget_remove_css_class (GTK_WIDGET (self), *current);
  gtk_widget_add_css_class (GTK_WIDGET (self), wanted);
  *current = wanted;
}

static void
show_tone (MwMindLine *self, MwTone tone)
{
  if (self->tone_class == tones[tone].css_class)
    return;
  change_class (self, &self->tone_class, tones[tone].css_class);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->mark), tones[tone].icon);
  mw_widget_set_label (self->mark, tones[tone].label ? _ (tones[tone].label) : "");
}

static void
show_entry (MwMindLine *self, const MwLine *line)
{
  if (line->cue && !self->entry) {
    self->entry = mw_live_entry_new (line->workspace);
    gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self))), self->entry);
  }
  if (self->entry)
    gtk_widget_set_visible (self->entry, line->cue != NULL);
  if (line->cue)
    mw_live_entry_show (MW_LIVE_ENTRY (self->entry), line->text, line->figure, line->cue);
}

void
mw_mind_line_show (MwMindLine *self, const MwLine *line)
{
  const char *text = line->text ? line->text : "";
  gboolean wraps = line->kind == MW_LINE_REMARK || line->kind == MW_LINE_VERDICT
                   || line->kind == MW_LINE_FACT || line->kind == MW_LINE_CHANCE;

  if (!self->row != !line->row)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->text), line->row ? "pointer" : NULL);
  self->row = line->row;
  self->field = line->field;
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), line->row != 0);
  change_class (self, &self->kind_class, kinds[line->kind].css_class);
  show_tone (self, line->tone);

  gtk_widget_set_visible (self->mark,
                          line->kind == MW_LINE_NODE
                            || (line->kind == MW_LINE_VERDICT && line->tone != MW_TONE_PLAIN));
  if (gtk_widget_get_margin_start (self->mark) != (int) line->depth * INDENT)
    gtk_widget_set_margin_start (self->mark, line->depth * INDENT);

  mw_live_text_show (self->text, text, wraps);

  gtk_widget_set_visible (GTK_WIDGET (self->meter), kinds[line->kind].has_meter);
  if (line->kind == MW_LINE_LEGEND)
    mw_meter_show_legend (self->meter, line->frame);
  else
    mw_meter_show (self->meter, line->amount, line->frame);

  gtk_widget_set_visible (GTK_WIDGET (self->figure), line->figure && !line->cue);
  gtk_inscription_set_text (self->figure, line->figure);
  show_entry (self, line);
}

MwRowId
mw_mind_line_get_row (MwMindLine *self)
{
  return self->row;
}

void
mw_mind_line_follow (MwMindLine *self, MwWorkspace *workspace)
{
  const MwRow *row = mw_workspace_get_row (workspace, self->row);

  if (!row)
    return;

  const MwRowType *type = mw_schema_get_type (mw_row_get_kind (row));
  mw_workspace_reveal (workspace, self->row,
                       self->field ? mw_row_type_find_field (type, self->field) : NULL);
}
