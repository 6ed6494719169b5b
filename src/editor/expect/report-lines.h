/* A report over many seeds as the lines of a list. */
#pragma once

#include "editor/expect/occasion.h"
#include "lab/report.h"

G_BEGIN_DECLS

typedef enum MwReportLineKind {
  MW_REPORT_LINE_SECTION,
  MW_REPORT_LINE_CHARACTER,
  MW_REPORT_LINE_REMARK,
  MW_REPORT_LINE_SHARE,
} MwReportLineKind;

#define MW_TYPE_REPORT_LINE (mw_report_line_get_type ())
G_DECLARE_FINAL_TYPE (MwReportLine, mw_report_line, MW, REPORT_LINE, GObject)

struct _MwReportLine {
  GObject parent_instance;

  MwReportLineKind kind;
  char *text, *detail; /* translated; the detail may be NULL */
  double share;
  MwRowId record;      /* that it leads to, or 0 */
  MwOccasion occasion; /* whose scene is 0 if there is none */
};

/* Of MwReportLine: who dithers, what is never chosen, and then the shares of time. */
GPtrArray *mw_report_list_lines (const MwReport *report);

G_END_DECLS
