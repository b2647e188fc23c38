/* Random edits, runs, rewinds, saves, undo and redo, against a model that keeps every generation.
 */
#include "document/travel.h"
#include "rules/history.h"
#include "support/board.h"
#include "support/documents.h"

#define SIDE 14
#define MAX_GENERATION 60

typedef struct {
  guint8 cells[MAX_GENERATION + 1][SIDE * SIDE];
  guint edits[MAX_GENERATION + 1]; /* a number for each, or 0 where there is none */
  guint generation, furthest;
} State;

typedef struct {
  PetriDocument *document;
  GRand *random;
  GArray *states; /* of the undo history */
  guint present;
  guint n_edits;
  guint saved_generation, saved_source, saved_latest; /* the last two are edits */
} Model;

static State *
get_state (const Model *model)
{
  return &g_array_index (model->states, State, model->present);
}

static Board *
get_board (const Model *model, guint generation)
{
  PetriRect everything = petri_rect_everything ();
  Board *board =
      board_new (&everything, petri_field_get_world (petri_document_get_field (model->document)));

  memcpy (board->cells, get_state (model)->cells[generation], sizeof get_state (model)->cells[0]);
  return board;
}

static State *
record (Model *model)
{
  State copy = *get_state (model);

  g_array_set_size (model->states, ++model->present);
  g_array_append_val (model->states, copy);
  return get_state (model);
}

static void
travel (Model *model, guint generation)
{
  State *state = generation == get_state (model)->generation ? get_state (model) : record (model);

  for (; state->furthest < generation; state->furthest++) {
    g_autoptr (Board) board = get_board (model, state->furthest);

    board_step (board, 1);
    memcpy (state->cells[state->furthest + 1], board->cells, sizeof state->cells[0]);
    state->edits[state->furthest + 1] = 0;
  }
  state->generation = generation;
}

static void
invert (Model *model)
{
  gint64 corner = g_rand_int_range (model->random, -SIDE / 2, SIDE / 2);
  PetriRect area = { corner, -1 - corner, g_rand_int_range (model->random, 1, 5), 3 };
  g_autoptr (Board) board = get_board (model, get_state (model)->generation);
  State *state = record (model);

  FOR_EACH_CELL (x, y, area)
    board_set (board, x, y, !board_get (board, x, y));
  memcpy (state->cells[state->generation], board->cells, sizeof state->cells[0]);
  state->edits[state->generation] = ++model->n_edits;
  state->furthest = state->generation;
  petri_document_set_selection (model->document, &area);
  petri_document_change (model->document, &(PetriChange){ .kind = PETRI_CHANGE_INVERT });
}

/* The generation of the edit that @generation evolves from. */
static guint
find_edit (const State *state, guint generation)
{
  while (generation > 0 && state->edits[generation] == 0)
    generation--;
  return generation;
}

static void
reset (Model *model)
{
  const State *state = get_state (model);
  guint edit = find_edit (state, state->generation);

  travel (model, edit == state->generation ? 0 : edit);
  petri_document_reset (model->document);
}

static void
save (Model *model, gboolean as_shown)
{
  g_autoptr (GAsyncResult) result = NULL;
  guint generation = as_shown ? get_state (model)->generation
                              : (guint) mpz_get_ui (petri_field_get_generation (
                                    petri_document_get_design (model->document)));
  const State *state = NULL;

  travel (model, MAX (generation, get_state (model)->generation));
  state = get_state (model);
  model->saved_generation = generation;
  model->saved_source = state->edits[find_edit (state, generation)];
  model->saved_latest = state->edits[find_edit (state, state->furthest)];
  petri_document_save_async (model->document, as_shown, NULL, FALSE, keep_result, &result);
  wait_for_result (&result);
  g_assert_true (petri_document_save_finish (model->document, result, NULL));
  g_assert_false (petri_document_is_unsaved (model->document));
}

/* A document is saved if it has only run on from the file. If it says so, the file on disk must
 * lead to the screen, and no edit that the user has not passed over may lie ahead. */
static void
check_saved (const Model *model)
{
  const State *state = get_state (model);
  guint latest = state->edits[find_edit (state, state->furthest)];
  gboolean knows_latest = latest == model->saved_latest || latest == model->saved_source;
  g_autofree char *text =
      read_file (g_file_peek_path (petri_document_get_origin (model->document)->file));
  g_autoptr (PetriField) file = NULL;
  g_autoptr (Board) board = NULL;

  if (knows_latest && state->generation >= model->saved_generation &&
      state->edits[find_edit (state, state->generation)] == model->saved_source)
    g_assert_false (petri_document_is_unsaved (model->document));
  if (petri_document_is_unsaved (model->document))
    return;
  file = load_field (NULL, text);
  board = board_from_field (file, SIDE);
  g_assert_cmpuint (mpz_get_ui (petri_field_get_generation (file)), ==, model->saved_generation);
  g_assert_cmpuint (state->generation, >=, model->saved_generation);
  board_step (board, state->generation - model->saved_generation);
  assert_field_matches (petri_document_get_field (model->document), board);
  g_assert_true (knows_latest || find_edit (state, state->furthest) <= model->saved_generation);
}

static void
act (Model *model)
{
  guint generation = get_state (model)->generation;
  int choice = g_rand_int_range (model->random, 0, 19);
  PETRI_NUMBER (target);

  if (choice < 3) {
    invert (model);
  } else if (choice < 6 && generation < MAX_GENERATION) {
    travel (model, generation + 1);
    petri_document_step (model->document);
  } else if (choice < 9) {
    travel (model, MAX (generation, 1) - 1);
    petri_document_step_back (model->document);
  } else if (choice < 11) {
    mpz_set_si (target, g_rand_int_range (model->random, 0, MAX_GENERATION));
    travel (model, (guint) mpz_get_ui (target));
    petri_document_go_to (model->document, target);
  } else if (choice < 12) {
    reset (model);
  } else if (choice < 14) {
    save (model, choice == 12);
  } else if (choice < 17) {
    model->present -= model->present > 0;
    petri_document_undo (model->document);
  } else {
    model->present += model->present + 1 < model->states->len;
    petri_document_redo (model->document);
  }
}

static void
test_random_sequences (void)
{
  g_autoptr (GRand) random = new_random ();

  for (int round = 0; round < 10; round++) {
    g_autoptr (PetriDocument) document =
        open_document ("a.rle", "x = 0, y = 0, rule = B36/S125:T" G_STRINGIFY (SIDE) "\n!");
    g_autoptr (GArray) states = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (State)), 1);
    Model model = { document, random, states };

    for (int i = 0; i < 200; i++) {
      g_autoptr (Board) expected = NULL;

      act (&model);
      settle (document);
      expected = get_board (&model, get_state (&model)->generation);
      g_assert_cmpuint (
          mpz_get_ui (petri_field_get_generation (petri_document_get_field (document))), ==,
          get_state (&model)->generation);
      g_assert_cmpuint (mpz_get_ui (petri_document_get_state (document)->furthest), ==,
                        get_state (&model)->furthest);
      assert_field_matches (petri_document_get_field (document), expected);
      check_saved (&model);
    }
  }
}

static void
test_fewer_states_gives_a_notice_and_can_be_undone (void)
{
  g_autoptr (PetriDocument) document =
      open_document ("a.rle", "x = 6, y = 1, rule = LifeHistory\nABCDEF!");
  g_autoptr (GString) notices = collect_notices (document);

  change_world (document, "Life");
  assert_contains (notices->str, "lacks some of the states");
  assert_population (petri_document_get_field (document), "3");
  petri_document_undo (document);
  g_assert_cmpuint (
      petri_field_get_cell (petri_document_get_field (document), (PetriPoint){ 5, 0 }), ==,
      PETRI_HISTORY_BOUNDARY);
}

static void
test_clear_and_random_begin_again (void)
{
  g_autoptr (PetriDocument) document =
      open_document ("a.rle", "x = 3, y = 3, rule = Life:P20,20\n" GLIDER);

  go_to_generation (document, "+8");
  change_document (document, (PetriChange){ .kind = PETRI_CHANGE_RANDOM, .random.density = 1 });
  assert_generation (document, "0");
  assert_population (petri_document_get_field (document), "400");
  go_to_generation (document, "+1");
  change_document (document, (PetriChange){ .kind = PETRI_CHANGE_CLEAR });
  assert_generation (document, "0");
  assert_population (petri_document_get_field (document), "0");
  for (int i = 0; i < 3; i++)
    petri_document_undo (document);
  assert_generation (document, "8");
  g_assert_false (petri_document_is_unsaved (document));
}

static void
assert_name (PetriDocument *document, const char *expected)
{
  g_autofree char *name =
      petri_info_get (petri_document_get_state (document)->info, PETRI_INFO_NAME);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_name_goes_with_the_whole_pattern (void)
{
  static const struct {
    PetriChange change;
    const char *name;
  } cases[] = {
    { { .kind = PETRI_CHANGE_CLEAR }, "" },
    { { .kind = PETRI_CHANGE_RANDOM, .random = { 1, .area = { -9, -9, 20, 20 } } }, "" },
    { { .kind = PETRI_CHANGE_RANDOM, .random = { 1, .area = { 1, 1, 20, 20 } } }, "Glider" },
  };
  g_autoptr (PetriDocument) document = open_document ("a.rle", "#N Glider\nx = 3, y = 3\n" GLIDER);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    change_document (document, cases[i].change);
    assert_name (document, cases[i].name);
    petri_document_undo (document);
    assert_name (document, "Glider");
  }
}

static void
test_history_that_fills_the_memory_can_be_released (void)
{
  g_autoptr (PetriDocument) document =
      open_document ("a.rle", "x = 0, y = 0, rule = Life:T1024\n!");
  g_autoptr (GString) notices = collect_notices (document);
  g_autoptr (GString) offers = g_string_new (NULL);
  PetriChange soup = { .kind = PETRI_CHANGE_RANDOM, .random.density = 0.5 };
  const PetriField *before = NULL;

  g_signal_connect_swapped (document, "history-full", G_CALLBACK (g_string_append), offers);
  petri_document_set_memory_limit (document, 4 * PETRI_MEBIBYTE);
  for (; offers->len == 0 && soup.random.seed < 40; soup.random.seed++)
    change_document (document, soup);
  assert_contains (offers->str, "the undo history takes 3 MiB of the memory limit of 4 MiB");

  before = petri_document_get_field (document);
  petri_document_release_history (document);
  g_assert_true (petri_document_get_field (document) == before &&
                 petri_document_is_unsaved (document));
  g_assert_false (petri_document_can_undo (document));
  change_document (document, soup);
  g_assert_true (petri_document_can_undo (document));
  g_assert_cmpstr (notices->str, ==, "");

  /* The history is not to blame for what could never fit. */
  change_world (document, "Life:T9999");
  change_document (document, soup);
  assert_contains (notices->str, "does not fit in the memory limit of 4 MiB");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/history/random-sequences", test_random_sequences);
  g_test_add_func ("/history/fewer-states-gives-a-notice-and-can-be-undone",
                   test_fewer_states_gives_a_notice_and_can_be_undone);
  g_test_add_func ("/history/clear-and-random-begin-again", test_clear_and_random_begin_again);
  g_test_add_func ("/history/name-goes-with-the-whole-pattern",
                   test_name_goes_with_the_whole_pattern);
  g_test_add_func ("/history/history-that-fills-the-memory-can-be-released",
                   test_history_that_fills_the_memory_can_be_released);
  return g_test_run ();
}
