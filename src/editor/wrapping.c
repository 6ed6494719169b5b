#include "editor/wrapping.h"

#define LEAST_TEXT_WIDTH 40 /* pixels */
#define LONGEST_UNIT 2      /* letters */

static GtkSizeRequestMode
get_text_request_mode (GtkWidget *holder)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_text (GtkWidget *holder, GtkOrientation orientation, int for_size, int *minimum,
              int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = LEAST_TEXT_WIDTH;
  else
    gtk_widget_measure (gtk_widget_get_first_child (holder), orientation,
                        for_size > LEAST_TEXT_WIDTH ? for_size : G_MAXSHORT, minimum, natural, NULL,
                        NULL);
}

static void
allocate_text (GtkWidget *holder, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (holder), width, height, -1, NULL);
}

GtkLayoutManager *
mw_wrapping_layout_new (void)
{
  return gtk_custom_layout_new (get_text_request_mode, measure_text, allocate_text);
}

/* A variable can have any unit, so every short word passes for one. */
static gboolean
starts_with_unit (const char *text)
{
  guint letters = 0;

  for (; g_unichar_isalpha (g_utf8_get_char (text)); text = g_utf8_next_char (text))
    letters++;
  return letters > 0 && letters <= LONGEST_UNIT;
}

/* The next space that has a digit before it and a unit after it, or NULL. */
static const char *
find_joint (const char *text)
{
  for (; *text; text++)
    if (g_ascii_isdigit (text[0]) && text[1] == ' ' && starts_with_unit (text + 2))
      return text + 1;
  return NULL;
}

void
mw_join_units (PangoAttrList *list, const char *text)
{
  for (const char *joint = find_joint (text); joint; joint = find_joint (joint)) {
    PangoAttribute *attribute = pango_attr_allow_breaks_new (FALSE);

    attribute->start_index = joint - text - 1;
    attribute->end_index = joint + 1 + strcspn (joint + 1, " ") - text;
    pango_attr_list_insert (list, attribute);
  }
}

static gboolean
is_joint (PangoAttribute *attribute, gpointer data)
{
  return attribute->klass->type == PANGO_ATTR_ALLOW_BREAKS;
}

static void
join_units (GtkLabel *label)
{
  const char *text = gtk_label_get_text (label);
  const char *joint = gtk_label_get_wrap (label) ? find_joint (text) : NULL;
  PangoAttrList *earlier = gtk_label_get_attributes (label);

  if (!joint && !earlier)
    return;

  g_autoptr (PangoAttrList) list =
    earlier ? pango_attr_list_copy (earlier) : pango_attr_list_new ();
  g_autoptr (PangoAttrList) outdated = pango_attr_list_filter (list, is_joint, NULL);

  if (!joint && !outdated)
    return;
  if (joint)
    mw_join_units (list, text);
  gtk_label_set_attributes (label, list);
}

static gboolean
widget_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_LABEL (widget)
      && !g_signal_handler_find (widget, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, join_units, NULL)) {
    g_signal_connect (widget, "notify::label", G_CALLBACK (join_units), NULL);
    g_signal_connect (widget, "notify::wrap", G_CALLBACK (join_units), NULL);
    join_units (GTK_LABEL (widget));
  }
  return TRUE;
}

void
mw_labels_keep_units_with_numbers (void)
{
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, widget_realized,
                              NULL, NULL);
  g_type_class_unref (widget_class);
}
