/* Checking expectations, for tests. */
#pragma once

#include "lab/findings.h"

/* With each expectation's own number of seeds. */
MwFindings *mw_test_check_expectations (MwDocument *document, guint n_threads);
/* Fails, saying what happened instead, unless there are expectations and all pass. */
void mw_test_assert_expectations_pass (MwDocument *document);
