#include "config.h"

#include "editor/expect/expect-this.h"

#include <glib/gi18n.h>

#include "document/expectation.h"
#include "editor/preview/preview.h"
#include "lab/expectation.h"

/* An expectation plays the scene as it is saved, which may not be the run that showed the event. */
static char *
dup_news (const MwRow *expectation, const MwFrame *frame)
{
  g_autofree char *sentence = mw_expectation_dup_sentence (expectation, 0);
  const MwRow *scene = mw_row_get_target (expectation, "scene");

  if (frame && frame->n_cues > 0)
    return g_strdup_printf (_ ("Expecting: %s Keep your cues for them to count."), sentence);
  if (frame && scene && frame->seed != (guint64) mw_row_get_number (scene, "seed"))
    return g_strdup_printf (_ ("Expecting, on the scene’s own seed: %s"), sentence);
  return g_strdup_printf (_ ("Expecting: %s"), sentence);
}

MwRowId
mw_workspace_expect (MwWorkspace *workspace, const MwRunEvent *event)
{
  MwPreview *preview = mw_workspace_get_preview (workspace);
  const MwRow *scene = mw_workspace_get_row (workspace, mw_preview_get_scene (preview));
  g_autoptr (GError) error = NULL;

  if (!scene)
    return 0;

  MwRowId added = mw_document_add_record (mw_workspace_get_document (workspace),
                                          mw_expectation_new_draft (event, scene), &error);

  mw_workspace_report (workspace, error);
  if (added) {
    g_autofree char *news =
      dup_news (mw_workspace_get_row (workspace, added), mw_preview_get_frame (preview));

    mw_workspace_offer_undo (workspace, news);
  }
  return added;
}
