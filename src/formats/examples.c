#include "config.h"

#include "formats/examples.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "formats/json/json.h"

/* Generated from data/examples. Calling it also keeps the linker from leaving the resource out. */
GResource *mw_example_files_get_resource (void);

static const MwExample examples[] = {
  { "night-watch", "Night Watch", N_ ("Guards patrol, listen and give chase to an intruder") },
  { "market-town", "Market Town", N_ ("Townspeople trade, tease, rob and scheme") },
  { "rune-garden", "Rune Garden", N_ ("Sentences transform, float and burn a garden") },
  { "museum-heist", "Museum Heist",
    N_ ("A thief keeps to the shadows while four guards close in") },
  { "village-day", "Village Day", N_ ("Twelve people work, share a pot and go home to bed") },
  { "firefight", "Firefight", N_ ("Two squads shoot from cover until one is outnumbered") },
};

guint
mw_examples_count (void)
{
  return G_N_ELEMENTS (examples);
}

const MwExample *
mw_examples_get (guint position)
{
  g_return_val_if_fail (position < G_N_ELEMENTS (examples), NULL);

  return &examples[position];
}

static MwDocument *
load_example (const MwExample *example, GError **error)
{
  g_autofree char *path = g_strdup_printf ("/org/mindwright/examples/%s.json", example->id);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (mw_example_files_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, error);

  /* A resource's data always has a zero byte after it. */
  return bytes ? mw_json_read_project (g_bytes_get_data (bytes, NULL), error) : NULL;
}

MwDocument *
mw_examples_load (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    if (g_ascii_strcasecmp (name, examples[i].name) == 0
        || g_ascii_strcasecmp (name, examples[i].id) == 0)
      return load_example (&examples[i], error);
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", examples[i].name);
  }
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("There is no example “%s”. The examples are: %s"), name, names->str);
  return NULL;
}
