/* For mw_desktop_init() alone. */
#pragma once

/* Whatever was allocated before this call is not reported as a leak. */
void mw_desktop_watch_for_leaks (void);
