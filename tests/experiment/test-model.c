/* Random edits, runs, rewinds, saves, drafts, undo and redo, against a model that keeps every
 * generation. It drives an experiment directly, and then one inside a document. */
#include "support/board.h"
#include "support/documents.h"

#define EMPTY_TORUS "x = 0, y = 0, rule = B36/S125:T" G_STRINGIFY (SIDE) "\n!"
#define SIDE 14
#define MAX_GENERATION 60

typedef struct {
  guint8 cells[MAX_GENERATION + 1][SIDE * SIDE];
  guint edits[MAX_GENERATION + 1]; /* a number for each, or 0 where there is none */
  guint generation, furthest;
} State;

typedef struct {
  PetriExperiment *experiment;
  PetriDocument *document; /* optional */
  GRand *random;
  GArray *states; /* of the undo history */
  guint present;
  guint n_edits, edits_at_save;
  guint saved_generation, saved_source, saved_latest; /* the last two are edits */
} Model;

static void
perform (const Model *model, PetriOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (model->document) {
    petri_document_submit (model->document, (PetriJob){ operation, .done = keep_error, &error });
    settle (model->document);
  } else {
    petri_experiment_perform (model->experiment, operation, &error);
  }
  g_assert_no_error (error);
}

static void
journey (const Model *model, long target, PetriRoute route)
{
  PETRI_NUMBER (number);

  mpz_set_si (number, target);
  perform (model, petri_operation_new_journey (number, route));
}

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
      board_new (&everything, petri_field_get_world (model->experiment->history.present->field));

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
  petri_experiment_select (model->experiment, &area);
  perform (model, petri_operation_new_change (&(PetriChange){ .kind = PETRI_CHANGE_INVERT }));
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
  perform (model, petri_operation_new_call (petri_experiment_reset));
}

static void
save (Model *model, gboolean as_shown)
{
  guint generation = as_shown ? get_state (model)->generation
                              : (guint) mpz_get_ui (petri_field_get_generation (
                                    petri_experiment_get_edited (model->experiment)));
  const State *state = NULL;

  travel (model, MAX (generation, get_state (model)->generation));
  state = get_state (model);
  model->edits_at_save = model->n_edits;
  model->saved_generation = generation;
  model->saved_source = state->edits[find_edit (state, generation)];
  model->saved_latest = state->edits[find_edit (state, state->furthest)];
  perform (model, petri_operation_new_save (as_shown, NULL, FALSE));
  g_assert_false (petri_experiment_is_unsaved (model->experiment));
}

/* An experiment is saved if it has only run on from the file. If it says so, the file on disk must
 * lead to the screen, and no edit that the user has not passed over may lie ahead. */
static void
check_saved (const Model *model)
{
  const State *state = get_state (model);
  guint latest = state->edits[find_edit (state, state->furthest)];
  gboolean knows_latest = latest == model->saved_latest || latest == model->saved_source;
  g_autofree char *text = read_file (g_file_peek_path (model->experiment->origin.file));
  g_autoptr (PetriField) file = NULL;
  g_autoptr (Board) board = NULL;

  if (knows_latest && state->generation >= model->saved_generation &&
      state->edits[find_edit (state, state->generation)] == model->saved_source)
    g_assert_false (petri_experiment_is_unsaved (model->experiment));
  if (petri_experiment_is_unsaved (model->experiment))
    return;
  file = load_field (NULL, text);
  board = board_from_field (file, SIDE);
  g_assert_cmpuint (mpz_get_ui (petri_field_get_generation (file)), ==, model->saved_generation);
  g_assert_cmpuint (state->generation, >=, model->saved_generation);
  board_step (board, state->generation - model->saved_generation);
  assert_field_matches (model->experiment->history.present->field, board);
  g_assert_true (knows_latest || find_edit (state, state->furthest) <= model->saved_generation);
}

static gboolean
is_empty (const State *state, guint generation)
{
  return !memchr (state->cells[generation], 1, sizeof state->cells[0]);
}

/* Batches as playback gives them: one step to undo, which ends where the last cells die. Only the
 * pattern's own evolution counts as dying, so it plays on from the latest edit. */
static void
play (Model *model)
{
  gboolean has_died = FALSE;
  PetriRoute route = { .is_relative = TRUE,
                       .gesture = petri_experiment_new_gesture (model->experiment),
                       .has_died = &has_died };
  State *state = get_state (model);
  guint start = state->generation;
  guint end = start;

  if (start < state->furthest || start + 20 > MAX_GENERATION || is_empty (state, start))
    return;
  for (int batch = 0; batch < 4 && !has_died; batch++) {
    int steps = g_rand_int_range (model->random, 1, 6);

    end += (guint) steps;
    journey (model, steps, route);
  }
  travel (model, end);
  state = get_state (model);
  g_assert_cmpint (has_died, ==, is_empty (state, end));
  while (is_empty (state, state->generation - 1))
    state->furthest = --state->generation;
}

/* What a draft gives back is an edit that the timeline has, or else what was saved. */
static void
check_draft (const Model *model)
{
  const State *state = get_state (model);
  guint latest = find_edit (state, state->furthest);
  PetriDraft draft = petri_experiment_peek_draft (model->experiment);
  g_autofree char *path = temporary_path ("draft.mc");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (PetriExperiment) recovered = petri_experiment_new (NULL, 0);
  g_autoptr (Board) board = NULL;
  guint generation = 0;

  g_assert_true (petri_draft_write (&draft, path, NULL, NULL));
  g_assert_true (petri_experiment_perform (
      recovered, petri_operation_new_load (&(PetriSource){ file, .is_draft = TRUE }, NULL), NULL));
  generation = (guint) mpz_get_ui (petri_state_get_generation (recovered->history.present));
  if (state->edits[latest] > model->edits_at_save)
    g_assert_cmpuint (generation, ==, latest);
  g_assert_true (generation == model->saved_generation ||
                 generation == find_edit (state, generation));
  board = get_board (model, generation);
  assert_field_matches (recovered->history.present->field, board);
  g_assert_true (petri_experiment_is_unsaved (recovered));
  g_assert_true (g_file_equal (recovered->origin.file, model->experiment->origin.file));
}

static void
act (Model *model)
{
  guint generation = get_state (model)->generation;
  int choice = g_rand_int_range (model->random, 0, 22);

  if (choice < 3) {
    invert (model);
  } else if (choice < 6 && generation < MAX_GENERATION) {
    travel (model, generation + 1);
    journey (model, 1, (PetriRoute){ .is_relative = TRUE });
  } else if (choice < 9) {
    travel (model, MAX (generation, 1) - 1);
    journey (model, -1, (PetriRoute){ .is_relative = TRUE, .in_legs = TRUE });
  } else if (choice < 11) {
    travel (model, (guint) g_rand_int_range (model->random, 0, MAX_GENERATION));
    journey (model, get_state (model)->generation, (PetriRoute){ .in_legs = TRUE });
  } else if (choice < 12) {
    reset (model);
  } else if (choice < 14) {
    save (model, choice == 12);
  } else if (choice < 17) {
    model->present -= model->present > 0;
    perform (model, petri_operation_new_call (petri_experiment_undo));
  } else if (choice < 19) {
    model->present += model->present + 1 < model->states->len;
    perform (model, petri_operation_new_call (petri_experiment_redo));
  } else if (choice < 21) {
    play (model);
  } else if (petri_experiment_is_unsaved (model->experiment)) {
    check_draft (model);
  }
}

static void
check_sequence (PetriExperiment *experiment, PetriDocument *document, GRand *random)
{
  g_autoptr (GArray) states = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (State)), 1);
  Model model = { experiment, document, random, states };

  for (int i = 0; i < 200; i++) {
    const PetriState *state = NULL;
    g_autoptr (Board) expected = NULL;
    g_autofree char *population = NULL;

    act (&model);
    state = experiment->history.present;
    expected = get_board (&model, get_state (&model)->generation);
    population = petri_number_to_string (state->population);
    g_assert_cmpuint (mpz_get_ui (petri_state_get_generation (state)), ==,
                      get_state (&model)->generation);
    g_assert_cmpuint (mpz_get_ui (state->furthest), ==, get_state (&model)->furthest);
    assert_field_matches (state->field, expected);
    assert_population (state->field, population);
    check_saved (&model);
  }
}

static void
test_experiment (void)
{
  g_autoptr (GRand) random = new_random ();

  for (int round = 0; round < 10; round++) {
    g_autoptr (PetriExperiment) experiment = open_experiment ("a.rle", EMPTY_TORUS);

    check_sequence (experiment, NULL, random);
  }
}

static void
test_document (void)
{
  g_autoptr (GRand) random = new_random ();

  for (int round = 0; round < 2; round++) {
    g_autoptr (PetriDocument) document = open_document ("a.rle", EMPTY_TORUS);

    check_sequence (petri_document_get_experiment (document), document, random);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/model/experiment", test_experiment);
  g_test_add_func ("/model/document", test_document);
  return g_test_run ();
}
