/* The tree editor. */
#include "document/problems.h"
#include "editor/tree/outline.h"
#include "editor/tree/tree-editor.h"
#include "support/desktop.h"
#include "support/errands.h"

#define SAMPLE_TREE                                                                                \
  "{'node': 'wait', 'seconds': 1000},"                                                             \
  "{'node': 'selector', 'children': [{'node': 'face'}, {'node': 'flee'}]}, {'node': 'wander'}"

static MwDocument *document;
static GtkWidget *editor;

static MwDesktop *
given_tree (const char *nodes)
{
  g_autofree char *json = g_strdup_printf (
    "{'tasks': [{'name': 'Do', 'tree': [%s]}],"
    " 'brains': [{'name': 'B', 'tasks': ['Do']}], 'characters': [{'name': 'C', 'brain': 'B'}],"
    " 'scenes': [{'name': 'S', 'agents': [{'name': 'Ada', 'character': 'C'}]}]}",
    nodes);
  MwDesktop *desktop = mw_desktop_open_project (json);

  document = mw_desktop_get_document (desktop);
  mw_go_to ("Tasks");
  mw_click (mw_find ("Tree"));
  editor = mw_find_type (NULL, MW_TYPE_TREE_EDITOR, NULL);
  return desktop;
}

static void
spell_nodes (GString *text, const MwRow *owner, const char *list)
{
  for (guint i = 0; i < mw_row_get_n_children (owner, list); i++) {
    const MwRow *node = mw_row_get_child (owner, list, i);

    g_string_append_printf (text, "%s%s%s", i ? " " : "", mw_row_is_enabled (node) ? "" : "-",
                            mw_row_get_text (node, "node"));
    if (mw_row_get_n_children (node, "children") > 0) {
      g_string_append_c (text, '(');
      spell_nodes (text, node, "children");
      g_string_append_c (text, ')');
    }
  }
}

/* "wait selector(face -flee)", where a minus is a disabled node. */
static void
assert_tree (const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  spell_nodes (text, mw_document_get_record (document, MW_ROW_TASK, 0), "tree");
  g_assert_cmpstr (text->str, ==, expected);
}

typedef struct Search {
  const char *kind;
  const MwRow *found;
} Search;

static void
match_node (const MwRow *row, gpointer user_data)
{
  Search *search = user_data;

  if (!search->found && mw_row_get_kind (row) == MW_ROW_NODE
      && g_str_equal (mw_row_get_text (row, "node"), search->kind))
    search->found = row;
}

static const MwRow *
get_node (const char *kind)
{
  Search search = { kind, NULL };

  mw_row_walk (mw_document_get_project (document), match_node, &search);
  return search.found;
}

static GtkWidget *
get_line (const char *kind)
{
  return mw_outline_find_line (mw_find_type (editor, MW_TYPE_OUTLINE, NULL),
                               mw_row_get_id (get_node (kind)));
}

/* `height` is from 0 at the top of the other line to 1 at its bottom. Leaves the button down. */
static void
pull (const char *kind, const char *onto, double right, double height)
{
  mw_move_to (get_line (kind), 120, 12);
  mw_button_down (1);
  mw_glide_to (get_line (onto), 120 + right, gtk_widget_get_height (get_line (onto)) * height);
}

static void
drag (const char *kind, const char *onto, double right, double height)
{
  pull (kind, onto, right, height);
  mw_button_up (1);
}

static GtkWidget *
peek_style (const char *style)
{
  g_autoptr (GPtrArray) boxes = mw_peek_all (editor, GTK_TYPE_BOX);

  for (guint i = 0; i < boxes->len; i++)
    if (gtk_widget_has_css_class (g_ptr_array_index (boxes, i), style))
      return g_ptr_array_index (boxes, i);
  return NULL;
}

static void
nodes_are_added_inside_or_after_the_selection (void)
{
  g_autoptr (MwDesktop) desktop = given_tree ("");

  mw_find ("No Steps Yet");
  mw_click (mw_find ("Add Node"));
  mw_type_choice ("repeat");
  mw_key ("Insert");
  mw_type_choice ("side to side");
  mw_key ("Insert");
  mw_type_choice ("wait");
  assert_tree ("repeat(look_around wait)");

  mw_click (get_line ("repeat"));
  mw_click (mw_find ("Add Node"));
  mw_click (mw_find ("After It"));
  mw_click (mw_find ("Flee"));
  assert_tree ("repeat(look_around wait) flee");
}

static void
nodes_are_duplicated_disabled_and_deleted (void)
{
  g_autoptr (MwDesktop) desktop = given_tree (SAMPLE_TREE);

  mw_click (get_line ("selector"));
  mw_key ("ctrl+d ctrl+slash");
  assert_tree ("wait selector(face flee) -selector(face flee) wander");

  mw_click (get_line ("face"));
  mw_click (mw_find ("Delete Node"));
  assert_tree ("wait selector(flee) -selector(face flee) wander");
}

static void
dragging_reorders_and_nests (void)
{
  g_autoptr (MwDesktop) desktop = given_tree (SAMPLE_TREE);

  pull ("wander", "wait", 0, 0.1);
  g_assert_nonnull (peek_style ("drop-between"));
  mw_button_up (1);
  assert_tree ("wander wait selector(face flee)");

  pull ("wander", "selector", 0, 0.5);
  g_assert_nonnull (peek_style ("drop-inside"));
  mw_button_up (1);
  assert_tree ("wait selector(face flee wander)");

  drag ("face", "wander", -40, 0.9);
  assert_tree ("wait selector(flee wander) face");
  mw_key ("ctrl+z");
  assert_tree ("wait selector(face flee wander)");
}

static void
a_drag_into_itself_or_escaped_does_nothing (void)
{
  g_autoptr (MwDesktop) desktop = given_tree (SAMPLE_TREE);

  pull ("selector", "flee", 0, 0.1);
  g_assert_null (peek_style ("drop-between"));
  mw_button_up (1);

  pull ("wander", "wait", 0, 0.1);
  mw_key ("Escape");
  mw_button_up (1);
  g_assert_false (mw_document_can_undo (document));
}

static void
the_keyboard_reorders_and_nests (void)
{
  g_autoptr (MwDesktop) desktop = given_tree (SAMPLE_TREE);

  mw_click (get_line ("wander"));
  mw_key ("ctrl+Right alt+Up");
  assert_tree ("wait selector(face wander flee)");
  mw_key ("ctrl+Left");
  assert_tree ("wait selector(face flee) wander");
  mw_key ("Up alt+Down");
  assert_tree ("wait selector(face) flee wander");
}

static void
branches_fold_and_open_for_what_is_sought (void)
{
  g_autoptr (MwDesktop) desktop = given_tree (SAMPLE_TREE);

  mw_click (get_line ("flee"));
  mw_key ("Left Left");
  g_assert_null (get_line ("flee"));
  mw_click (mw_find_containing (get_line ("selector"), "Unfold"));
  g_assert_nonnull (get_line ("flee"));

  mw_key ("Left");
  mw_workspace_reveal (mw_desktop_get_workspace (desktop), mw_row_get_id (get_node ("flee")), NULL);
  g_assert_true (gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (get_line ("flee"))));
}

static void
the_selected_node_is_edited_beside_the_outline (void)
{
  g_autoptr (MwDesktop) desktop = given_tree (SAMPLE_TREE);

  mw_click (get_line ("wander"));
  mw_click (mw_find_in (editor, "Radius"));
  mw_key ("ctrl+a");
  mw_type ("17");
  mw_key ("Return");
  g_assert_cmpfloat (mw_row_get_number (get_node ("wander"), "radius"), ==, 17);
  mw_find_containing (get_line ("wander"), "17");
}

static void
tab_leaves_the_outline_and_keeps_the_selection (void)
{
  g_autoptr (MwDesktop) desktop = given_tree (SAMPLE_TREE);

  mw_click (get_line ("face"));
  mw_key ("Tab");
  g_assert_null (gtk_widget_get_ancestor (mw_get_focus (), MW_TYPE_OUTLINE));
  g_assert_true (gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (get_line ("face"))));
}

static void
a_node_at_fault_is_marked (void)
{
  g_autoptr (MwDesktop) desktop =
    given_tree ("{'node': 'wait'}, {'node': 'make_noise', 'noise': 'Gong'}");
  const MwProblem *problem =
    mw_document_find_problem (document, mw_row_get_id (get_node ("make_noise")), NULL);

  mw_find_type (get_line ("make_noise"), GTK_TYPE_IMAGE, problem->message);
  g_assert_null (mw_peek (get_line ("wait"), problem->message));
}

static void
the_running_node_and_those_before_it_are_told_in_words (void)
{
  g_autoptr (MwDesktop) desktop =
    given_tree ("{'node': 'say', 'text': 'Hm'}, {'node': 'selector', 'children':"
                " [{'node': 'face'}, {'node': 'wait', 'seconds': 1000}]}, {'node': 'wander'}");

  mw_find_in (get_line ("wait"), "Running");
  mw_find_in (get_line ("say"), "Succeeded");
  mw_find_in (get_line ("face"), "Failed");
  g_assert_null (mw_peek (get_line ("wander"), "Running"));
}

static guint
count_top_nodes (void)
{
  return mw_row_get_n_children (mw_document_get_record (document, MW_ROW_TASK, 0), "tree");
}

static void
a_branch_is_copied_cut_and_pasted (void)
{
  g_autoptr (MwDesktop) desktop = given_tree (SAMPLE_TREE);

  mw_click (get_line ("selector"));
  mw_key ("ctrl+c");
  mw_click (get_line ("wander"));
  mw_key ("ctrl+v");
  mw_wait_until (count_top_nodes () == 4);
  assert_tree ("wait selector(face flee) wander selector(face flee)");

  mw_key ("ctrl+x Home Delete Delete Delete");
  assert_tree ("");
  mw_click (mw_find ("Add Node"));
  mw_key ("Escape ctrl+v");
  mw_wait_until (count_top_nodes () == 1);
  assert_tree ("selector(face flee)");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (editor), "mindwright consideration\n{}");
  mw_key ("ctrl+v");
  mw_find ("The clipboard holds nothing that belongs in this list");
  assert_tree ("selector(face flee)");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/trees/nodes-are-added-inside-or-after-the-selection",
                   nodes_are_added_inside_or_after_the_selection);
  g_test_add_func ("/trees/nodes-are-duplicated-disabled-and-deleted",
                   nodes_are_duplicated_disabled_and_deleted);
  g_test_add_func ("/trees/a-branch-is-copied-cut-and-pasted", a_branch_is_copied_cut_and_pasted);
  g_test_add_func ("/trees/dragging-reorders-and-nests", dragging_reorders_and_nests);
  g_test_add_func ("/trees/a-drag-into-itself-or-escaped-does-nothing",
                   a_drag_into_itself_or_escaped_does_nothing);
  g_test_add_func ("/trees/the-keyboard-reorders-and-nests", the_keyboard_reorders_and_nests);
  g_test_add_func ("/trees/branches-fold-and-open-for-what-is-sought",
                   branches_fold_and_open_for_what_is_sought);
  g_test_add_func ("/trees/the-selected-node-is-edited-beside-the-outline",
                   the_selected_node_is_edited_beside_the_outline);
  g_test_add_func ("/trees/tab-leaves-the-outline-and-keeps-the-selection",
                   tab_leaves_the_outline_and_keeps_the_selection);
  g_test_add_func ("/trees/a-node-at-fault-is-marked", a_node_at_fault_is_marked);
  g_test_add_func ("/trees/the-running-node-and-those-before-it-are-told-in-words",
                   the_running_node_and_those_before_it_are_told_in_words);
  return g_test_run ();
}
