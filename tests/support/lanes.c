#include "support/lanes.h"

GtkWidget *
mw_find_lanes (void)
{
  return mw_find_type (NULL, MW_TYPE_LANES, NULL);
}

const MwTimeline *
mw_desktop_get_timeline (MwDesktop *desktop)
{
  MwPreview *preview = mw_desktop_get_preview (desktop);

  mw_wait_until (mw_preview_get_timeline (preview)
                 && mw_preview_get_timeline (preview)->progress == 1);
  return mw_preview_get_timeline (preview);
}

static MwTimelineView
get_view (void)
{
  MwLanes *lanes = MW_LANES (mw_find_lanes ());

  mw_wait_until (mw_lanes_get_view (lanes).timeline);
  return mw_lanes_get_view (lanes);
}

double
mw_locate_time (double time)
{
  MwTimelineView view = get_view ();

  return mw_timeline_view_locate_moment (&view, time);
}

double
mw_locate_lane (guint place)
{
  MwTimelineView view = get_view ();

  return mw_timeline_view_get_lane_box (&view, place).top + 15;
}
