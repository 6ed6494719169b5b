#include "config.h"

#include "lab/survey-private.h"

#include <glib/gi18n.h>

#include "lab/agents.h"
#include "lab/run-private.h"
#include "lab/social-words.h"

/* A summary names at most so many. */
#define MOST_NAMED 4

MwSurveyEntry *
mw_survey_draft_add (MwSurveyDraft *self, const MwWorld *world, MwAgentId who, MwAgentId whom,
                     gboolean passes, char *reason, guint32 reason_source)
{
  MwStore *store = &self->store;
  MwSurveyEntry entry = {
    .who = mw_store_copy_text (store, mw_lab_name_agent (world, who)),
    .who_source = mw_lab_get_agent (world, who).source,
    .passes = passes,
    .reason = mw_store_take (store, reason),
    .reason_source = reason_source,
  };

  entry.title = entry.who;
  if (whom.generation != 0) {
    entry.whom = mw_store_copy_text (store, mw_lab_name_agent (world, whom));
    entry.whom_source = mw_lab_get_agent (world, whom).source;
    /* Translators: an agent, and the one whom it judges or acts on. */
    entry.title = mw_store_take (store, g_strdup_printf (_ ("%s → %s"), entry.who, entry.whom));
  }
  g_array_append_val (self->entries, entry);
  return &g_array_index (self->entries, MwSurveyEntry, self->entries->len - 1);
}

static gboolean
find_record (MwSurveyDraft *self, const MwLibrary *library)
{
  static const MwRecordType types[] = { MW_RECORD_GOAL, MW_RECORD_CRITERION, MW_RECORD_ACTION,
                                        MW_RECORD_STRATEGY };

  for (gsize i = 0; i < G_N_ELEMENTS (types) && self->record == 0; i++) {
    self->type = types[i];
    self->record = mw_library_find_source (library, types[i], self->survey.question.record);
  }
  return mw_library_is_enabled (library, self->type, self->record);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return ((const MwSurveyEntry *) b)->passes - ((const MwSurveyEntry *) a)->passes;
}

/* A criterion is about those who fit it, and all else about those who would act. */
static char *
dup_summary (const MwSurveyDraft *self)
{
  const MwSurvey *survey = &self->survey;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) names = g_string_new (NULL);
  guint passing = 0;

  for (guint i = 0; i < survey->n_entries; i++) {
    const MwSurveyEntry *entry = &survey->entries[i];
    const char *name = self->type == MW_RECORD_CRITERION && entry->whom ? entry->whom : entry->who;

    if (g_hash_table_add (seen, (gpointer) name) && entry->passes && passing++ < MOST_NAMED)
      /* Translators: this stands between names in a list. */
      g_string_append_printf (names, "%s%s", names->len > 0 ? C_ ("list", ", ") : "", name);
  }

  if (passing == 0)
    return g_strdup (_ ("Nobody"));
  if (passing > 1 && passing == g_hash_table_size (seen))
    return g_strdup (_ ("Everyone"));
  if (passing <= MOST_NAMED)
    return g_strdup (names->str);
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", passing - MOST_NAMED),
                          names->str, passing - MOST_NAMED);
}

MwSurvey *
mw_survey_new (MwRun *run, MwQuestion question)
{
  MwWorld *world = mw_run_inspect_world (run);
  MwSurveyDraft *self = g_atomic_rc_box_new0 (MwSurveyDraft);
  MwSurvey *survey = &self->survey;

  mw_store_init (&self->store);
  self->entries = g_array_new (FALSE, FALSE, sizeof (MwSurveyEntry));
  *survey = (MwSurvey){ .question = question, .note = "" };

  if (!find_record (self, mw_world_get_library (world)))
    survey->note = _ ("This is switched off or has errors, so it plays no part.");
  else if (question.scope == MW_SURVEY_SCENE)
    mw_survey_draft_ask_scene (self, world);
  else
    mw_survey_draft_ask_characters (self, mw_world_get_library (world));

  g_array_sort (self->entries, compare_entries);
  survey->n_entries = self->entries->len;
  survey->entries =
    mw_store_take (&self->store, g_array_free (g_steal_pointer (&self->entries), FALSE));
  while (survey->n_passing < survey->n_entries && survey->entries[survey->n_passing].passes)
    survey->n_passing++;
  survey->summary = mw_store_take (&self->store, dup_summary (self));
  return survey;
}

static void
survey_clear (gpointer data)
{
  MwSurveyDraft *self = data;

  mw_store_clear (&self->store);
}

void
mw_survey_unref (MwSurvey *self)
{
  g_atomic_rc_box_release_full (self, survey_clear);
}
