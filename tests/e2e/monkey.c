/* Random input does no harm that Undo cannot mend. With no arguments this is a short test;
 * `./dev monkey` gives it EXAMPLE SECONDS SEED. */
#include "support/monkey.h"

#include "formats/examples.h"
#include "support/desktop-input.h"
#include "support/project.h"

#define FEW_INPUTS 24
/* Seconds. A long run is often given only the time that other work leaves over. */
#define LONG_PATIENCE 240

typedef struct Run {
  const char *example;
  gint64 seconds;
  guint32 seed;
} Run;

/* Through the window, which goes to each change and names it. */
static guint
undo_everything (GtkWindow *window, MwDocument *document)
{
  guint n_steps = 0;

  for (; mw_document_can_undo (document); n_steps++) {
    guint64 revision = mw_document_get_revision (document);

    g_test_message ("undo");
    gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
    g_assert_cmpuint (mw_document_get_revision (document), >, revision);
    mw_settle ();
  }
  return n_steps;
}

static void
assert_text (MwDocument *document, const char *expected)
{
  g_autofree char *text = mw_test_document_dup_text (document);

  mw_test_assert_same_text (text, expected);
}

static void
random_input_undoes_to_the_original (gconstpointer data)
{
  const Run *run = data;
  g_autoptr (MwMonkey) monkey = mw_monkey_new (run->example, run->seed);
  g_autoptr (MwDocument) example = mw_examples_load (run->example, NULL);
  g_autofree char *original = mw_test_document_dup_text (example);
  MwDocument *document = mw_monkey_get_document (monkey);
  gint64 end = g_get_monotonic_time () + run->seconds * G_TIME_SPAN_SECOND;

  while (mw_monkey_count_inputs (monkey) < FEW_INPUTS || !mw_document_is_modified (document)
         || g_get_monotonic_time () < end)
    mw_monkey_act (monkey);
  mw_monkey_stop (monkey);

  g_autofree char *edited = mw_test_document_dup_text (document);
  guint n_steps;

  g_assert_false (mw_document_is_in_step (document));
  n_steps = undo_everything (mw_monkey_get_window (monkey), document);
  assert_text (document, original);
  for (guint i = 0; i < n_steps; i++)
    mw_document_redo (document);
  assert_text (document, edited);

  g_test_message ("In all: %u inputs, %u edits, %u steps undone", mw_monkey_count_inputs (monkey),
                  mw_monkey_count_edits (monkey), n_steps);
}

int
main (int argc, char **argv)
{
  Run run = { "night-watch", 0, 1 };

  mw_desktop_init (&argc, &argv);
  if (argc == 4) {
    mw_set_patience (LONG_PATIENCE);
    run =
      (Run){ argv[1], g_ascii_strtoll (argv[2], NULL, 10), g_ascii_strtoull (argv[3], NULL, 10) };
  }
  g_test_add_data_func ("/monkey/random-input-undoes-to-the-original", &run,
                        random_input_undoes_to_the_original);
  return g_test_run ();
}
