#include "config.h"

#include "editor/expect/report-lines.h"

#include <glib/gi18n.h>

#include "document/cell.h"

G_DEFINE_FINAL_TYPE (MwReportLine, mw_report_line, G_TYPE_OBJECT)

static void
mw_report_line_finalize (GObject *object)
{
  g_free (MW_REPORT_LINE (object)->text);
  g_free (MW_REPORT_LINE (object)->detail);
  G_OBJECT_CLASS (mw_report_line_parent_class)->finalize (object);
}

static void
mw_report_line_class_init (MwReportLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_report_line_finalize;
}

static void
mw_report_line_init (MwReportLine *self)
{
}

static MwReportLine *
add_line (GPtrArray *lines, MwReportLineKind kind, const char *text, MwRowId record)
{
  MwReportLine *line = g_object_new (MW_TYPE_REPORT_LINE, NULL);

  line->kind = kind;
  line->text = g_strdup (text);
  line->record = record;
  g_ptr_array_add (lines, line);
  return line;
}

static MwOccasion
get_occasion (const MwReport *report, const MwReportMoment *first)
{
  return (MwOccasion){ report->scene_source, first->seed, first->time, first->agent };
}

static void
add_dithers (GPtrArray *lines, const MwReport *report)
{
  add_line (lines, MW_REPORT_LINE_SECTION, _ ("Dithering"), 0);
  if (report->dithers->len == 0)
    add_line (lines, MW_REPORT_LINE_REMARK, _ ("Nobody keeps changing their mind."), 0);

  for (guint i = 0; i < report->dithers->len; i++) {
    const MwReportDither *dither = &g_array_index (report->dithers, MwReportDither, i);
    g_autofree char *text =
      g_str_equal (dither->one, dither->other)
        ? g_strdup_printf (_ ("%s keeps breaking off %s."), dither->agent, dither->one)
        : g_strdup_printf (_ ("%s dithers between %s and %s."), dither->agent, dither->one,
                           dither->other);
    MwReportLine *line = add_line (lines, MW_REPORT_LINE_REMARK, text, 0);

    line->detail = g_strdup_printf (ngettext ("%u of %u seed", "%u of %u seeds", report->n_seeds),
                                    dither->n_seeds, report->n_seeds);
    line->occasion = get_occasion (report, &dither->first);
  }
}

static void
add_unchosen (GPtrArray *lines, const MwReport *report)
{
  add_line (lines, MW_REPORT_LINE_SECTION, _ ("Never Chosen"), 0);
  if (report->unchosen->len == 0)
    add_line (lines, MW_REPORT_LINE_REMARK, _ ("Everything on offer is chosen at some time."), 0);

  for (guint i = 0; i < report->unchosen->len; i++) {
    const MwReportUnchosen *unchosen = &g_array_index (report->unchosen, MwReportUnchosen, i);
    MwReportLine *line = add_line (lines, MW_REPORT_LINE_REMARK, unchosen->label, unchosen->source);

    line->detail = g_strdup (unchosen->is_strategy ? _ ("Strategy") : _ ("Task"));
  }
}

static char *
dup_percent (double share)
{
  return mw_format_quantity (share * 100, share < 0.095 ? 1 : 0,
                             mw_unit_get_symbol (MW_UNIT_PERCENT));
}

static char *
dup_spread (const MwReportShare *share)
{
  g_autofree char *mean = dup_percent (share->share);
  g_autofree char *least = dup_percent (share->least);
  g_autofree char *most = dup_percent (share->most);

  if (g_str_equal (least, most))
    return g_steal_pointer (&mean);
  /* Translators: a share of time over all seeds, and its least and most on any one. */
  return g_strdup_printf (_ ("%s (%s to %s)"), mean, least, most);
}

static void
add_shares (GPtrArray *lines, const MwReport *report)
{
  const MwReportShare *shares = (const MwReportShare *) report->shares->data;

  add_line (lines, MW_REPORT_LINE_SECTION, _ ("Share of Time"), 0);
  if (report->shares->len == 0)
    add_line (lines, MW_REPORT_LINE_REMARK, _ ("Nobody here has a brain or is social."), 0);

  for (guint i = 0; i < report->shares->len; i++) {
    const MwReportShare *share = &shares[i];

    if (i == 0 || share->character_source != shares[i - 1].character_source)
      add_line (lines, MW_REPORT_LINE_CHARACTER, share->character, share->character_source);

    MwReportLine *line = add_line (lines, MW_REPORT_LINE_SHARE,
                                   share->label ? share->label : _ ("Nothing"), share->source);

    line->share = share->share;
    line->detail = dup_spread (share);
    line->occasion = get_occasion (report, &share->first);
  }
}

GPtrArray *
mw_report_list_lines (const MwReport *report)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_object_unref);

  add_dithers (lines, report);
  add_unchosen (lines, report);
  add_shares (lines, report);
  return lines;
}
