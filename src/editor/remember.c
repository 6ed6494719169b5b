#include "config.h"

#include "editor/remember.h"

GSettings *
mw_settings_new (const char *key)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
    source ? g_settings_schema_source_lookup (source, MW_APPLICATION_ID, TRUE) : NULL;

  if (!schema || !g_settings_schema_has_key (schema, key))
    return NULL;
  return g_settings_new_full (schema, NULL, NULL);
}

void
mw_remember_property (gpointer object, const char *property, const char *key)
{
  g_autoptr (GSettings) settings = mw_settings_new (key);

  if (settings)
    g_settings_bind (settings, key, object, property,
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET);
}

static GtkOrientation
get_orientation (GtkPaned *paned)
{
  return gtk_orientable_get_orientation (GTK_ORIENTABLE (paned));
}

static int
measure_end (GtkPaned *paned)
{
  return gtk_widget_get_size (gtk_paned_get_end_child (paned), get_orientation (paned));
}

static void
store_end_size (GtkPaned *paned, gpointer key)
{
  g_autoptr (GSettings) settings = mw_settings_new (key);

  if (settings && measure_end (paned) > 0)
    g_settings_set_int (settings, key, measure_end (paned));
}

/* A paned's position counts from its start, so the size is asked for until the paned has one.
 * From then on the position holds it, and the user may drag it smaller. */
static gboolean
release_end_size (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  GtkPaned *paned = GTK_PANED (widget);
  GtkWidget *end = gtk_paned_get_end_child (paned);

  if (measure_end (paned) == 0)
    return G_SOURCE_CONTINUE;
  gtk_paned_set_position (paned, gtk_paned_get_position (paned));
  gtk_widget_set_size_request (end, -1, -1);
  return G_SOURCE_REMOVE;
}

static void
on_end_mapped (GtkWidget *end, GtkPaned *paned)
{
  g_signal_handlers_disconnect_by_func (end, on_end_mapped, paned);
  gtk_widget_add_tick_callback (GTK_WIDGET (paned), release_end_size, NULL, NULL);
}

void
mw_remember_end_size (GtkPaned *paned, const char *key)
{
  g_autoptr (GSettings) settings = mw_settings_new (key);
  GtkWidget *end = gtk_paned_get_end_child (paned);

  if (settings)
    g_object_set (end,
                  get_orientation (paned) == GTK_ORIENTATION_HORIZONTAL ? "width-request"
                                                                        : "height-request",
                  g_settings_get_int (settings, key), NULL);
  g_signal_connect (end, "map", G_CALLBACK (on_end_mapped), paned);
  g_signal_connect (paned, "unmap", G_CALLBACK (store_end_size), (gpointer) g_intern_string (key));
}
