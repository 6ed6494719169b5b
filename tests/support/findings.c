#include "support/findings.h"

#include "support/runs.h"

MwFindings *
mw_test_check_expectations (MwDocument *document, guint n_threads)
{
  g_autoptr (MwPack) pack = mw_test_pack_new (document);
  g_autoptr (GError) error = NULL;
  MwFindings *findings = mw_findings_new (document, pack, 0);

  mw_findings_reach (findings, n_threads, NULL, &error);
  g_assert_no_error (error);
  return findings;
}

void
mw_test_assert_expectations_pass (MwDocument *document)
{
  g_autoptr (MwFindings) findings = mw_test_check_expectations (document, g_get_num_processors ());

  g_assert_cmpuint (mw_findings_get_length (findings), >, 0);
  for (guint i = 0; i < mw_findings_get_length (findings); i++) {
    const MwFinding *finding = mw_findings_get (findings, i);

    if (finding->kind != MW_FINDING_PASSED)
      g_error ("%s: %s", mw_row_get_name (mw_document_get_row (document, finding->expectation)),
               mw_finding_dup_text (finding));
  }
}
