#include "editor/table/column-choice.h"

#include "editor/remember.h"

#define SETTING "table-columns"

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
