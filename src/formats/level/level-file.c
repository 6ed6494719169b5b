#include "config.h"

#include "formats/level/level-file.h"

#include <glib/gi18n.h>

#include "formats/file.h"
#include "formats/level/ldtk.h"

static gboolean
has_ending (GFile *file, const char *ending)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name ? strrchr (name, '.') : NULL;

  return dot && g_ascii_strcasecmp (dot, ending) == 0;
}

gboolean
mw_level_file_is_recognized (GFile *file)
{
  return has_ending (file, ".ldtk") || has_ending (file, ".ldtkl");
}

static MwLevelSet *
read_levels (GFile *file, GError **error)
{
  /* LDtk can also save a project as .json. */
  if (!mw_level_file_is_recognized (file) && !has_ending (file, ".json")) {
    mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                    _ ("Levels can be imported from LDtk projects, which end in .ldtk"));
    return NULL;
  }

  g_autoptr (MwLevelSet) set = mw_ldtk_read (file, error);
  if (set && set->levels->len == 0) {
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("It has no levels"));
    return NULL;
  }
  return g_steal_pointer (&set);
}

MwLevelSet *
mw_level_file_read (GFile *file, GError **error)
{
  MwLevelSet *set = read_levels (file, error);

  mw_file_prefix_error (error, file);
  return set;
}
