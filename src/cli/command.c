/* Reading a command's options and arguments. */
#include "config.h"

#include "cli/command.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean
is_option (const char *word)
{
  return word[0] == '-' && word[1] != '\0' && word[1] != '.' && !g_ascii_isdigit (word[1]);
}

static gboolean
takes_next_word (const char *word, const GOptionEntry *options)
{
  for (const GOptionEntry *option = options; option && option->long_name; option++)
    if (word[1] == '-' ? g_str_equal (word + 2, option->long_name)
                       : word[1] == option->short_name && word[2] == '\0')
      return option->arg != G_OPTION_ARG_NONE && !(option->flags & G_OPTION_FLAG_NO_ARG);
  return FALSE;
}

/* GOption would take a negative number for an option, so it never sees the arguments. */
static void
sort_words (const char *const *words, const GOptionEntry *options, GStrvBuilder *option_words,
            GStrvBuilder *arguments)
{
  gboolean may_be_option = TRUE;

  for (; *words; words++) {
    if (may_be_option && g_str_equal (*words, "--")) {
      may_be_option = FALSE;
    } else if (may_be_option && is_option (*words)) {
      g_strv_builder_add (option_words, *words);
      if (takes_next_word (*words, options) && words[1])
        g_strv_builder_add (option_words, *++words);
    } else {
      g_strv_builder_add (arguments, *words);
    }
  }
}

static gboolean
parse_options (const MwCommand *self, GStrvBuilder *option_words, const GOptionEntry *options,
               GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (self->usage));
  g_autofree char *program = g_strconcat ("mindwright-cli ", self->name, NULL);
  g_auto (GStrv) words = g_strv_builder_end (option_words);

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (self->summary));
  if (options)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  return g_option_context_parse_strv (context, &words, error);
}

GStrv
mw_command_parse (const MwCommand *self, const char *const *argv, const GOptionEntry *options,
                  GError **error)
{
  g_autoptr (GStrvBuilder) option_words = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) other_words = g_strv_builder_new ();

  g_strv_builder_add (option_words, argv[0]);
  sort_words (argv + 1, options, option_words, other_words);
  if (!parse_options (self, option_words, options, error))
    return NULL;

  g_auto (GStrv) arguments = g_strv_builder_end (other_words);
  guint count = g_strv_length (arguments);
  if (count >= self->min_arguments && count <= self->max_arguments)
    return g_steal_pointer (&arguments);
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       count < self->min_arguments ? _ ("An argument is missing")
                                                   : _ ("There are too many arguments"));
  return NULL;
}

gboolean
mw_cli_parse_number (const char *what, const char *text, double min, double max, double *out_number,
                     GError **error)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;

  if (!text)
    return TRUE;

  double number = g_ascii_strtod (text, &end);
  g_autofree char *shown = g_utf8_make_valid (text, -1);
  if (end == text || *end != '\0' || !isfinite (number)) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("%s must be a number, such as 2 or 0.5, not “%s”"), what, shown);
    return FALSE;
  }
  if (number < min || number > max) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("%s must be from %s to %s, not %s"), what, mw_number_to_text (min, low),
                 mw_number_to_text (max, high), shown);
    return FALSE;
  }
  *out_number = number;
  return TRUE;
}
