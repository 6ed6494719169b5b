#include "editor/canvas/cones.h"

#include "document/starter.h"

/* Degrees by which a further cone is turned, so that it does not hide behind the last. */
#define SPREAD 60.0

GPtrArray *
mw_cones_list (const MwRow *agent)
{
  GPtrArray *cones = g_ptr_array_new ();
  const MwRow *character = agent && mw_row_get_kind (agent) == MW_ROW_AGENT
                             ? mw_row_get_target (agent, "character")
                             : NULL;
  const MwRow *brain = character ? mw_row_get_target (character, "brain") : NULL;

  for (guint i = 0; brain && i < mw_row_get_n_children (brain, "cones"); i++) {
    const MwRow *cone = mw_row_get_target (mw_row_get_child (brain, "cones", i), "cone");

    if (cone && mw_row_is_enabled (cone))
      g_ptr_array_add (cones, (gpointer) cone);
  }
  return cones;
}

guint
mw_cones_count_users (const MwRow *scene, const MwRow *cone)
{
  guint users = 0;

  for (guint i = 0; i < mw_row_get_n_children (scene, "agents"); i++) {
    g_autoptr (GPtrArray) cones = mw_cones_list (mw_row_get_child (scene, "agents", i));

    users += g_ptr_array_find (cones, cone, NULL);
  }
  return users;
}

static const MwRow *
obtain_brain (MwDocument *document, const MwRow *character, GError **error)
{
  if (mw_row_get_target (character, "brain"))
    return mw_row_get_target (character, "brain");

  MwRow *draft = mw_row_new (MW_ROW_BRAIN);

  mw_row_set_text (draft, "name", mw_row_get_name (character));

  MwRowId brain = mw_document_add_record (document, draft, error);

  if (!brain
      || !mw_document_set (document, mw_row_get_id (character),
                           mw_row_get_field (character, "brain"), mw_value_row (brain), error))
    return NULL;
  return mw_document_get_row (document, brain);
}

static MwRowId
add_to_brain (MwDocument *document, const MwRow *brain, GError **error)
{
  MwRow *draft = mw_starter_new_cone ();

  mw_row_set_number (draft, "offset", SPREAD * (mw_row_get_n_children (brain, "cones") % 6));

  MwRowId cone = mw_document_add_record (document, draft, error);

  if (!cone)
    return 0;

  MwRow *use = mw_row_new (MW_ROW_BRAIN_CONE);

  mw_row_set_text (use, "cone", mw_row_get_name (mw_document_get_row (document, cone)));
  if (!mw_document_insert (document, mw_row_get_id (brain), mw_row_get_field (brain, "cones"),
                           MW_AT_END, use, error))
    return 0;
  return cone;
}

MwRowId
mw_cones_add (MwDocument *document, const MwRow *agent, GError **error)
{
  mw_document_begin_step (document);

  const MwRow *brain = obtain_brain (document, mw_row_get_target (agent, "character"), error);
  MwRowId cone = brain ? add_to_brain (document, brain, error) : 0;

  mw_document_finish_step (document, cone != 0);
  return cone;
}
