/* The compiler checks no template or stylesheet, so these do. */
#include "support/desktop.h"

#define FOLDER "/org/mindwright/Editor/ui/"

static GStrv
list_resources (const char *ending)
{
  g_auto (GStrv) names = g_resources_enumerate_children (FOLDER, 0, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (char **name = names; *name; name++) {
    g_autofree char *path = g_strconcat (FOLDER, *name, NULL);

    if (g_str_has_suffix (path, ending))
      g_strv_builder_add (paths, path);
  }
  return g_strv_builder_end (paths);
}

/* NULL if the file is no template. */
static char *
dup_template_class (const char *path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (GRegex) pattern = g_regex_new ("<template class=\"(Mw\\w+)\"", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (pattern, g_bytes_get_data (bytes, NULL), 0, &match))
    return NULL;
  return g_match_info_fetch (match, 1);
}

static void
instantiate (const char *class_name)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  GType type = gtk_builder_get_type_from_name (builder, class_name);
  GtkWidget *widget;

  g_assert_cmpstr (g_type_name (type), ==, class_name);
  widget = g_object_new (type, NULL);
  if (GTK_IS_WINDOW (widget))
    gtk_window_destroy (GTK_WINDOW (widget));
  else
    g_object_unref (g_object_ref_sink (widget));
}

static void
every_template_instantiates (void)
{
  g_auto (GStrv) paths = list_resources (".ui");

  g_assert_nonnull (paths[0]);
  for (char **path = paths; *path; path++) {
    g_autofree char *class_name = dup_template_class (*path);

    g_test_message ("%s", *path);
    if (class_name)
      instantiate (class_name);
    else
      g_object_unref (gtk_builder_new_from_resource (*path));
  }
}

/* A mistake in a stylesheet is a warning, which is fatal here. */
static void
every_stylesheet_parses_and_is_imported (void)
{
  g_autoptr (GBytes) imports =
    g_resources_lookup_data ("/org/mindwright/Editor/style.css", 0, NULL);
  g_auto (GStrv) paths = list_resources (".css");

  g_assert_nonnull (paths[0]);
  for (char **path = paths; *path; path++) {
    g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

    gtk_css_provider_load_from_resource (provider, *path);
    g_assert_nonnull (strstr (g_bytes_get_data (imports, NULL), *path));
  }
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/templates/every-template-instantiates", every_template_instantiates);
  g_test_add_func ("/templates/every-stylesheet-parses-and-is-imported",
                   every_stylesheet_parses_and_is_imported);
  return g_test_run ();
}
