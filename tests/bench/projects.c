/* Opens, filters, edits and saves projects of 10,000 and 100,000 records in the real window. They
 * are the examples many times over. Times are the main thread's, from a key to the painted frame.
 *
 * With a number as its argument, it measures only a project of that size. */
#include <malloc.h>

#include "editor/preview/preview.h"
#include "support/bench.h"
#include "support/cells.h"
#include "support/project.h"

#define RECORDS 10000
#define FILE_TARGET 1000 /* milliseconds */
#define KEY_TARGET 50
#define GROWTH_TARGET 12
#define SETS_FOR_EACH_STAGED 25 /* the others come without scenes and expectations */
#define ROUNDS 3
#define AFTERMATH (400 * G_TIME_SPAN_MILLISECOND)

typedef enum Figure {
  OPEN_MIND,
  OPEN_JSON,
  SAVE_MIND,
  SAVE_JSON,
  FILTER,
  UNFILTER,
  EDIT,
  UNDO,
  RENAME,
  DELETE,
  STALL,
  MEMORY,
  N_FIGURES
} Figure;

static const struct {
  const char *name, *unit;
  double target; /* 0 for none */
} descriptions[N_FIGURES] = {
  [OPEN_MIND] = { "Opening .mind", "ms", FILE_TARGET },
  [OPEN_JSON] = { "Opening .json", "ms", FILE_TARGET },
  [SAVE_MIND] = { "Saving .mind", "ms", FILE_TARGET },
  [SAVE_JSON] = { "Saving .json", "ms", FILE_TARGET },
  [FILTER] = { "The slowest key in a filter", "ms", KEY_TARGET },
  [UNFILTER] = { "The key that brings rows back to an empty table", "ms", KEY_TARGET },
  [EDIT] = { "An edit", "ms", KEY_TARGET },
  [UNDO] = { "An undo", "ms", KEY_TARGET },
  [RENAME] = { "Renaming a task", "ms", KEY_TARGET },
  [DELETE] = { "Deleting a task", "ms", KEY_TARGET },
  [STALL] = { "The longest stall after the frame of an edit or an undo", "ms", KEY_TARGET },
  [MEMORY] = { "Memory", "MB", 0 },
};

/* --- The project --- */

static void
append_number (MwRow *row, const MwField *field, guint number)
{
  MwValue value = mw_row_get (row, field);

  if (value.kind == MW_VALUE_TEXT) {
    g_autofree char *name = g_strdup_printf ("%s %u", value.text, number);
    mw_row_set (row, field, mw_value_text (name));
  }
}

static void
number_references (const MwRow *row, gpointer number)
{
  const MwRowType *type = mw_row_get_type (row);

  for (guint i = 0; i < type->n_fields; i++) {
    if (type->fields[i].type == MW_FIELD_REFERENCE)
      append_number ((MwRow *) row, &type->fields[i], *(guint *) number);
  }
}

/* Adds a copy of the example's records, or of `room` of them, and says how many. */
static guint
add_set (MwRow *project, const MwRow *example, guint number, guint room)
{
  const MwRowType *type = mw_row_get_type (example);
  guint count = 0;

  for (const MwField *table = type->fields; table < type->fields + type->n_fields; table++) {
    gboolean is_staged = table->kind == MW_ROW_SCENE || table->kind == MW_ROW_EXPECTATION;

    if (table->type != MW_FIELD_LIST || (is_staged && number % SETS_FOR_EACH_STAGED != 1))
      continue;
    for (guint i = 0; i < mw_row_count (example, table) && count < room; i++, count++) {
      MwRow *record = mw_row_copy (mw_row_at (example, table, i));

      mw_row_set_text (record, "key", NULL);
      append_number (record, mw_row_get_field (record, "name"), number);
      mw_row_walk (record, number_references, &number);
      mw_row_append (project, table->key, record);
    }
  }
  return count;
}

static void
write_project (guint n_records)
{
  g_autoptr (MwDocument) watch =
    mw_test_document_load (mw_test_get_case_path ("../../data/examples/night-watch.json"));
  g_autoptr (MwDocument) town =
    mw_test_document_load (mw_test_get_case_path ("../../data/examples/market-town.json"));
  MwRow *project = mw_row_new (MW_ROW_PROJECT);

  for (guint number = 1, left = n_records; left > 0; number++)
    left -= add_set (project, mw_document_get_project (number % 4 ? watch : town), number, left);

  g_autoptr (MwDocument) document = mw_document_new_from_draft (project, NULL);

  mw_test_document_save (document, mw_test_get_path ("large.mind"));
  mw_test_document_save (document, mw_test_get_path ("large.json"));
}

/* --- Timing --- */

static double pressed_at, painted_at;
static double longest_turn; /* of the main loop, since that frame */

static gboolean
note_event (GtkEventController *controller, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS) {
    pressed_at = mw_bench_get_time ();
    painted_at = 0;
    longest_turn = 0;
  }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
note_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  if (painted_at == 0)
    painted_at = mw_bench_get_time ();
  return TRUE;
}

static int
note_turn (GPollFD *descriptors, guint count, int timeout)
{
  static double began;
  double turn = mw_bench_get_time () - MAX (began, painted_at);
  int result = g_poll (descriptors, count, timeout);

  longest_turn = painted_at == 0 ? 0 : MAX (longest_turn, turn);
  began = mw_bench_get_time ();
  return result;
}

static void
watch_window (GtkWidget *window)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect (events, "event", G_CALLBACK (note_event), NULL);
  gtk_widget_add_controller (window, events);
}

/* The workspace's refresh goes before drawing, so the next frame shows the outcome. */
static double
time_key (const char *key)
{
  double start = mw_bench_get_time ();

  mw_key (key);
  g_assert_true (start < pressed_at && pressed_at < painted_at);
  return painted_at - pressed_at;
}

/* The longest turn of the main loop from a key's frame until the studies have started. */
static double
time_aftermath (void)
{
  gint64 start = g_get_monotonic_time ();

  while (g_get_monotonic_time () < start + AFTERMATH)
    mw_wait_a_little (g_get_monotonic_time (), "the aftermath");
  return longest_turn;
}

static double
get_megabytes (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return (double) (info.uordblks + info.hblkhd) / 1e6;
}

static double
get_median (const double times[static ROUNDS])
{
  return mw_bench_summarize (times, ROUNDS).median;
}

/* --- What is measured --- */

static MwDesktop *
open_file (const char *name, double *out_time)
{
  double start = mw_bench_get_time ();

  painted_at = 0;

  MwDesktop *desktop = mw_desktop_open_file (mw_test_get_path (name));

  g_assert_cmpfloat (painted_at, >, start);
  *out_time = painted_at - start;
  watch_window (GTK_WIDGET (mw_desktop_get_window (desktop)));
  mw_preview_set_playing (mw_workspace_get_preview (mw_desktop_get_workspace (desktop)), FALSE);
  mw_go_to ("Tasks");
  return desktop;
}

static double
time_filter (void)
{
  static const char *const keys[] = { "s", "e", "a", "BackSpace", "BackSpace", "BackSpace" };
  double times[G_N_ELEMENTS (keys)][ROUNDS];
  double slowest = 0;

  mw_click (mw_find ("Filter"));
  for (guint round = 0; round < ROUNDS; round++)
    for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
      times[i][round] = time_key (keys[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    slowest = MAX (slowest, get_median (times[i]));
  return slowest;
}

/* GTK has to make all of its 200 rows of widgets. */
static double
time_unfilter (void)
{
  double times[ROUNDS];

  for (guint round = 0; round < ROUNDS; round++) {
    mw_key ("at");
    times[round] = time_key ("BackSpace");
  }
  return get_median (times);
}

/* Types `typed`, if any, over a cell of the first task, presses `key`, and undoes that. */
static void
time_edit (MwDocument *document, const char *field, const char *typed, const char *key,
           Figure figure, double *figures)
{
  double edits[ROUNDS], undos[ROUNDS], stalls[ROUNDS];

  for (guint round = 0; round < ROUNDS; round++) {
    GtkWidget *cell = mw_find_cell (mw_document_get_record (document, MW_ROW_TASK, 0), field);

    mw_click (cell);
    if (typed)
      mw_type (typed);
    edits[round] = time_key (key);
    g_assert_true (mw_document_can_undo (document));
    stalls[round] = time_aftermath ();
    undos[round] = time_key ("ctrl+z");
    g_assert_false (mw_document_can_undo (document));
    time_aftermath ();
    stalls[round] = MAX (stalls[round], longest_turn);
  }
  figures[figure] = get_median (edits);
  figures[UNDO] = MAX (figures[UNDO], get_median (undos));
  figures[STALL] = MAX (figures[STALL], get_median (stalls));
}

static double
time_save (MwDocument *document)
{
  MwRowId task = mw_row_get_id (mw_document_get_record (document, MW_ROW_TASK, 0));

  mw_document_set_number (document, task, "cooldown", 12, NULL);
  time_aftermath ();

  double time = time_key ("ctrl+s");

  g_assert_false (mw_document_is_modified (document));
  return time;
}

static void
measure (guint n_records, double *figures)
{
  write_project (n_records);

  double memory = get_megabytes ();
  MwDesktop *desktop = open_file ("large.mind", &figures[OPEN_MIND]);
  MwDocument *document = mw_desktop_get_document (desktop);

  time_aftermath ();
  figures[MEMORY] = get_megabytes () - memory;
  time_edit (document, "cooldown", "7", "Return", EDIT, figures);
  time_edit (document, "name", "Rounds", "Return", RENAME, figures);
  time_edit (document, "name", NULL, "Delete", DELETE, figures);
  figures[FILTER] = time_filter ();
  figures[UNFILTER] = time_unfilter ();
  figures[SAVE_MIND] = time_save (document);
  mw_desktop_free (desktop);

  desktop = open_file ("large.json", &figures[OPEN_JSON]);
  figures[SAVE_JSON] = time_save (mw_desktop_get_document (desktop));
  mw_desktop_free (desktop);
}

static gboolean is_quick = TRUE;

/* A test case only so as to have a folder. */
static void
large_projects_stay_quick (gconstpointer only_size)
{
  guint size = only_size ? (guint) g_ascii_strtoull (only_size, NULL, 10) : RECORDS;
  double small[N_FIGURES] = { 0 }, large[N_FIGURES] = { 0 };

  /* The first window of a program also loads its fonts, icons and styles. */
  mw_desktop_free (mw_desktop_open_example ("Night Watch"));
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0, note_frame,
                              NULL, NULL);
  g_main_context_set_poll_func (NULL, note_turn);
  measure (size, small);
  for (Figure i = 0; i < N_FIGURES; i++) {
    if (descriptions[i].target == 0)
      g_print ("%s: %.0f %s\n", descriptions[i].name, small[i], descriptions[i].unit);
    else
      is_quick &= mw_bench_check (descriptions[i].name, small[i], descriptions[i].target, "ms");
  }
  if (only_size)
    return;

  measure (10 * size, large);
  for (Figure i = 0; i < N_FIGURES; i++) {
    g_autofree char *what = g_strdup_printf ("%s, with ten times the records (%.0f %s)",
                                             descriptions[i].name, large[i], descriptions[i].unit);

    is_quick &= mw_bench_check (what, large[i] / small[i], GROWTH_TARGET, "times");
  }
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_data_func ("/projects/large-projects-stay-quick", argv[1], large_projects_stay_quick);
  return g_test_run () == EXIT_SUCCESS && is_quick ? EXIT_SUCCESS : EXIT_FAILURE;
}
