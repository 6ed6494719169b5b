#include "config.h"

#include "editor/dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

/* --- Files --- */

typedef struct FileRequest {
  GtkFileChooserNative *chooser;
  GtkWindow *window;
  MwFileChosen chosen;
  gpointer user_data;
} FileRequest;

static void
file_request_free (FileRequest *request)
{
  g_signal_handlers_disconnect_by_data (request->window, request);
  g_signal_handlers_disconnect_by_data (request->chooser, request);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (request->chooser));
  g_object_unref (request->chooser);
  g_free (request);
}

static void
on_file_response (FileRequest *request, int response)
{
  MwFileChosen chosen = request->chosen;
  gpointer user_data = request->user_data;
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (request->chooser));
  file_request_free (request);
  chosen (file, user_data);
}

static void
add_filters (GtkFileChooser *chooser, const MwFileFilter *filters)
{
  for (const MwFileFilter *kind = filters; kind->name; kind++) {
    g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
    g_auto (GStrv) suffixes = g_strsplit (kind->suffixes, " ", -1);

    gtk_file_filter_set_name (filter, kind->name);
    for (char **suffix = suffixes; *suffix; suffix++)
      gtk_file_filter_add_suffix (filter, *suffix);
    gtk_file_chooser_add_filter (chooser, filter);
  }
}

/* The chooser frees itself once it is answered, or its window goes. */
static GtkFileChooser *
create_chooser (GtkWidget *parent, const char *title, GtkFileChooserAction action,
                const MwFileFilter *filters, MwFileChosen chosen, gpointer user_data)
{
  FileRequest *request = g_new (FileRequest, 1);

  *request = (FileRequest){
    .chooser = gtk_file_chooser_native_new (title, window_of (parent), action, NULL, NULL),
    .window = window_of (parent),
    .chosen = chosen,
    .user_data = user_data,
  };
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (request->chooser), TRUE);
  add_filters (GTK_FILE_CHOOSER (request->chooser), filters);
  g_signal_connect_swapped (request->chooser, "response", G_CALLBACK (on_file_response), request);
  g_signal_connect_swapped (request->window, "unrealize", G_CALLBACK (file_request_free), request);
  return GTK_FILE_CHOOSER (request->chooser);
}

void
mw_choose_file_to_open (GtkWidget *parent, const char *title, const MwFileFilter *filters,
                        MwFileChosen chosen, gpointer user_data)
{
  mw_choose_file_to_open_in (parent, title, filters, NULL, chosen, user_data);
}

void
mw_choose_file_to_open_in (GtkWidget *parent, const char *title, const MwFileFilter *filters,
                           GFile *folder, MwFileChosen chosen, gpointer user_data)
{
  GtkFileChooser *chooser =
    create_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, filters, chosen, user_data);

  if (folder)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
mw_choose_file_to_save (GtkWidget *parent, const char *title, const MwFileFilter *filters,
                        GFile *folder, const char *name, MwFileChosen chosen, gpointer user_data)
{
  GtkFileChooser *chooser =
    create_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, filters, chosen, user_data);

  if (folder)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

/* --- Messages --- */

typedef struct Question {
  MwAnswered answered;
  gpointer user_data;
} Question;

static void
free_closure_data (gpointer data, GClosure *closure)
{
  g_free (data);
}

static void
on_response (AdwMessageDialog *dialog, const char *response, Question *question)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (dialog));

  /* An answer may close the parent, which GTK 4.8 still touches when the dialog is freed. */
  if (parent)
    g_object_set_data_full (G_OBJECT (dialog), "mw-parent", g_object_ref (parent), g_object_unref);
  question->answered (g_ascii_strtoull (response, NULL, 10), question->user_data);
}

/* A response's id is its position, written out. */
static void
add_answer (AdwMessageDialog *dialog, const MwDialogAnswer *answer, guint position)
{
  g_autofree char *id = g_strdup_printf ("%u", position);

  adw_message_dialog_add_response (dialog, id, answer->label);
  if (position == 0)
    adw_message_dialog_set_close_response (dialog, id);
  if (position == 0 || answer->style == MW_ANSWER_SUGGESTED)
    adw_message_dialog_set_default_response (dialog, id);
  if (answer->style == MW_ANSWER_SUGGESTED)
    adw_message_dialog_set_response_appearance (dialog, id, ADW_RESPONSE_SUGGESTED);
  else if (answer->style == MW_ANSWER_DESTRUCTIVE)
    adw_message_dialog_set_response_appearance (dialog, id, ADW_RESPONSE_DESTRUCTIVE);
}

void
mw_ask (GtkWidget *parent, const char *heading, const char *body, const MwDialogAnswer *answers,
        MwAnswered answered, gpointer user_data)
{
  GtkWidget *dialog = adw_message_dialog_new (window_of (parent), heading, body);

  for (guint i = 0; answers[i].label; i++)
    add_answer (ADW_MESSAGE_DIALOG (dialog), &answers[i], i);
  if (answered) {
    Question question = { answered, user_data };

    g_signal_connect_data (dialog, "response", G_CALLBACK (on_response),
                           g_memdup2 (&question, sizeof question), free_closure_data, 0);
  }
  gtk_window_present (GTK_WINDOW (dialog));
}

void
mw_alert (GtkWidget *parent, const char *heading, const char *body)
{
  const MwDialogAnswer answers[] = { { _ ("_Close"), MW_ANSWER_PLAIN }, { 0 } };

  mw_ask (parent, heading, body, answers, NULL, NULL);
}

void
mw_show_about (GtkWidget *parent)
{
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());

  adw_about_window_set_application_name (about, _ ("Mindwright"));
  adw_about_window_set_application_icon (about, MW_APPLICATION_ID);
  adw_about_window_set_version (about, MW_VERSION);
  adw_about_window_set_license_type (about, GTK_LICENSE_MIT_X11);
  adw_about_window_set_comments (
    about, _ ("Decide how game characters think, and see the result at once."));
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  gtk_window_set_transient_for (GTK_WINDOW (about), window_of (parent));
  gtk_window_set_destroy_with_parent (GTK_WINDOW (about), TRUE);
  gtk_window_set_modal (GTK_WINDOW (about), FALSE);
  gtk_window_present (GTK_WINDOW (about));
}

/* --- Colors --- */

typedef struct ColorRequest {
  MwColorChosen chosen;
  gpointer user_data;
} ColorRequest;

static guint
to_byte (float channel)
{
  return (guint) lroundf (CLAMP (channel, 0, 1) * 255);
}

static void
on_color_set (GtkColorChooser *button, ColorRequest *request)
{
  GdkRGBA rgba;
  g_autofree char *color = NULL;

  gtk_color_chooser_get_rgba (button, &rgba);
  color = g_strdup_printf ("#%02x%02x%02x", to_byte (rgba.red), to_byte (rgba.green),
                           to_byte (rgba.blue));
  request->chosen (color, request->user_data);
}

GtkWidget *
mw_color_button_new (const char *name, MwColorChosen chosen, gpointer user_data)
{
  GtkWidget *button = gtk_color_button_new ();
  ColorRequest request = { chosen, user_data };

  gtk_color_button_set_title (GTK_COLOR_BUTTON (button), name);
  /* Or the button could be given another row while its dialog is open. */
  gtk_color_button_set_modal (GTK_COLOR_BUTTON (button), TRUE);
  /* The button inside is the one that takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (button)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_data (button, "color-set", G_CALLBACK (on_color_set),
                         g_memdup2 (&request, sizeof request), free_closure_data, 0);
  return button;
}

void
mw_color_button_set_color (GtkWidget *button, const char *color)
{
  GdkRGBA rgba;
  gboolean is_color = gdk_rgba_parse (&rgba, color);

  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (button),
                              is_color ? &rgba : &(GdkRGBA){ 0.5f, 0.5f, 0.5f, 1 });
  gtk_widget_set_opacity (button, is_color ? 1 : 0.4);
}
