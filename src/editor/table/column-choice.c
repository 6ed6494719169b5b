#include "editor/table/column-choice.h"

#include "editor/remember.h"

#define SETTING "table-columns"
#define WIDTHS_SETTING "column-widths"

gboolean
mw_column_choice_offers (const MwField *field)
{
  return field->type != MW_FIELD_PART && !(field->flags & MW_FIELD_HIDDEN);
}

GPtrArray *
mw_column_choice_load (const MwRowType *type)
{
  g_autoptr (GSettings) settings = mw_settings_new (SETTING);
  g_autoptr (GVariant) choices = settings ? g_settings_get_value (settings, SETTING) : NULL;
  g_autofree const char **keys = NULL;
  GPtrArray *fields = g_ptr_array_new ();

  if (choices)
    g_variant_lookup (choices, type->key, "^a&s", &keys);
  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];
    gboolean chosen =
      keys ? g_strv_contains (keys, field->key) : (field->flags & MW_FIELD_COLUMN) != 0;

    if (chosen && mw_column_choice_offers (field))
      g_ptr_array_add (fields, (gpointer) field);
  }
  if (fields->len == 0)
    g_ptr_array_add (fields, (gpointer) &type->fields[0]);
  return fields;
}

void
mw_column_choice_save (const MwRowType *type, const GPtrArray *fields)
{
  g_autoptr (GSettings) settings = mw_settings_new (SETTING);
  g_autoptr (GVariant) old = settings ? g_settings_get_value (settings, SETTING) : NULL;
  g_autoptr (GVariantDict) choices = g_variant_dict_new (old);
  GVariantBuilder keys;

  if (!settings)
    return;
  g_variant_builder_init (&keys, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = 0; i < fields->len; i++)
    g_variant_builder_add (&keys, "s", ((const MwField *) fields->pdata[i])->key);
  g_variant_dict_insert_value (choices, type->key, g_variant_builder_end (&keys));
  g_settings_set_value (settings, SETTING, g_variant_dict_end (choices));
}

static char *
dup_width_key (const MwField *field)
{
  return g_strconcat (field->owner->key, ".", field->key, NULL);
}

static void
store_width (GtkColumnViewColumn *column, GParamSpec *pspec, const MwField *field)
{
  g_autoptr (GSettings) settings = mw_settings_new (WIDTHS_SETTING);
  g_autoptr (GVariant) old = g_settings_get_value (settings, WIDTHS_SETTING);
  g_autoptr (GVariantDict) widths = g_variant_dict_new (old);
  g_autofree char *key = dup_width_key (field);

  g_variant_dict_insert (widths, key, "i", gtk_column_view_column_get_fixed_width (column));
  g_settings_set_value (settings, WIDTHS_SETTING, g_variant_dict_end (widths));
}

void
mw_column_choice_remember_width (GtkColumnViewColumn *column, const MwField *field)
{
  g_autoptr (GSettings) settings = mw_settings_new (WIDTHS_SETTING);

  if (!settings)
    return;

  g_autoptr (GVariant) widths = g_settings_get_value (settings, WIDTHS_SETTING);
  g_autofree char *key = dup_width_key (field);
  int width;

  if (g_variant_lookup (widths, key, "i", &width) && width > 0)
    gtk_column_view_column_set_fixed_width (column, width);
  g_signal_connect (column, "notify::fixed-width", G_CALLBACK (store_width), (gpointer) field);
}
