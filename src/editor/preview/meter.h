/* A small bar that fills from 0 to 1, in the widget's CSS color. Changing it never resizes it. */
#pragma once

#include <gtk/gtk.h>

#include "lab/frame.h"

G_BEGIN_DECLS

#define MW_TYPE_METER (mw_meter_get_type ())
G_DECLARE_FINAL_TYPE (MwMeter, mw_meter, MW, METER, GtkWidget)

/* With a `frame`, the bar is crossed by the thresholds of its selected agent's severities. */
void mw_meter_show (MwMeter *self, double fraction, MwFrame *frame);
/* Shows the names of those thresholds in place of a bar. */
void mw_meter_show_legend (MwMeter *self, MwFrame *frame);

G_END_DECLS
