/* Findings as JUnit XML, which build servers read. */
#pragma once

#include "lab/findings.h"

/* A suite for each scene. It holds no times, so the same project gives the same bytes. */
GBytes *mw_junit_write (MwDocument *document, const MwFindings *findings);
