/* Plots in words. */
#pragma once

#include "document/document.h"
#include "lab/plot.h"

/* Translated, and without whose it is: "Investigate", "Attitude to Wat". */
char *mw_plot_dup_title (const MwPlotSubject *subject, MwDocument *document);
/* About three digits of it, or a dash for NAN. */
char *mw_plot_dup_reading (float value);

/* The name of a record or an agent, even if it has none of its own or is gone. */
const char *mw_lab_name_row (MwDocument *document, MwRowId id);
