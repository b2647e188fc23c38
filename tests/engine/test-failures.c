/* Work that fails at any point gives the right error, and can be taken up again. */

#include "analysis/census.h"
#include "core/edit.h"
#include "support/board.h"
#include "support/faults.h"
#include "support/support.h"

static void
assert_fault_reported (Fault fault, const GError *error)
{
  if (fault == FAULT_MEMORY)
    g_assert_error (error, PETRI_ERROR, PETRI_ERROR_MEMORY);
  else
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gboolean
advance_to (PetriEngine *engine, PetriField **field, gulong target, GCancellable *cancellable,
            GError **error)
{
  PETRI_NUMBER (distance);

  mpz_ui_sub (distance, target, petri_field_get_generation (*field));
  return petri_engine_advance (engine, field, distance, cancellable, error);
}

/* The stops make the tiles change their stride, and each is tried twice while the fault lasts.
 * Returns whether the run came as far as the fault. */
static gboolean
check_run (const char *text, int choice, Fault fault, guint points, const Board *end)
{
  static const gulong stops[] = { 1, 2, 3, 4, 28, 30, 32, 34 };
  g_autoptr (PetriField) field = load_field (NULL, text);
  g_autoptr (PetriEngine) engine = petri_engine_new (
      petri_field_get_store (field), &(PetriEngineOptions){ STEPPER_CHOICE (choice), 1 });
  GCancellable *cancellable = fault_begin (fault, points);
  g_autoptr (GError) error = NULL;
  gboolean has_struck = FALSE;
  gsize stop = 0;

  while (stop < G_N_ELEMENTS (stops) &&
         advance_to (engine, &field, stops[stop], cancellable, &error))
    stop++;
  if (error) {
    assert_fault_reported (fault, error);
    advance_to (engine, &field, stops[stop], cancellable, NULL);
  }
  has_struck = fault_end ();
  for (; stop < G_N_ELEMENTS (stops); stop++)
    g_assert_true (advance_to (engine, &field, stops[stop], NULL, NULL));
  assert_field_matches (field, end);
  return has_struck;
}

static void
test_run_carries_on_after_each_failure (void)
{
  static const char *const texts[] = {
    "x = 0, y = 0, rule = Life:P150,60\no60bo60b3o9$" GLIDER,
    "x = 0, y = 0, rule = Life\no60bo9$" R_PENTOMINO,
    "x = 0, y = 0, rule = B0125/S01256\nb2o$2bo$bo50bo!",
    "x = 0, y = 0, rule = 345/2/4:K50*,9\nABC$ABC9.A!",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (PetriField) start = load_field (NULL, texts[i]);
    g_autoptr (Board) end = board_from_field (start, 34);
    int n_choices = petri_topology_is_bounded (&end->world.topology) ? 1 : N_CHOICES;

    board_step (end, 34);
    for (int choice = 0; choice < n_choices; choice++) {
      for (Fault fault = 0; fault < N_FAULTS; fault++) {
        guint points = 0;

        while (check_run (texts[i], choice, fault, points, end))
          points++;
        g_assert_cmpuint (points, >=, 4);
      }
    }
  }
}

static void
test_cancellation_is_noticed_with_nothing_to_do (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (int choice = 0; choice < N_CHOICES; choice++) {
    g_autoptr (PetriField) field = load_field (NULL, "x = 0, y = 0\n!");
    g_autoptr (PetriEngine) engine = petri_engine_new (
        petri_field_get_store (field), &(PetriEngineOptions){ STEPPER_CHOICE (choice) });

    g_assert_true (advance_to (engine, &field, 160, NULL, NULL));
    g_assert_false (advance_to (engine, &field, 320, cancellable, NULL));
  }
}

static void
test_lone_cells_stay_dead_after_the_limit_is_raised (void)
{
  g_autoptr (GString) text = g_string_new ("x = 0, y = 0, rule = Life:P100000,200\n");
  g_autoptr (PetriField) field = NULL;
  g_autoptr (PetriEngine) engine = NULL;

  for (int i = 0; i < 1000; i++)
    g_string_append (text, "47bo48b");
  field = load_field (NULL, g_string_append (text, "!")->str);
  engine = petri_engine_new (petri_field_get_store (field), &(PetriEngineOptions){ 0 });
  petri_store_set_limit (petri_field_get_store (field), 3 * PETRI_MEBIBYTE / 2);
  for (int i = 0; i < 2; i++)
    g_assert_false (advance_to (engine, &field, 1, NULL, NULL));
  petri_store_set_limit (petri_field_get_store (field), 64 * PETRI_MEBIBYTE);
  for (gulong generation = 1; generation <= 4; generation++) {
    g_assert_true (advance_to (engine, &field, generation, NULL, NULL));
    assert_population (field, "0");
  }
}

/* The referee gives each step its own deadline, so the shorter try must be a step of its own. */
static void
test_hashlife_out_of_memory_offers_a_shorter_step (void)
{
  const PetriStepperClass *class = &petri_stepper_hashlife;
  g_autoptr (PetriField) field = load_field (NULL, R_PENTOMINO);
  PetriStepperTools tools = { petri_field_get_store (field), petri_kernel_list ()[0],
                              petri_team_new (1), .redundancy = 1 };
  g_autofree PetriStepper *stepper = g_malloc0 (class->size);
  PETRI_NUMBER (step);

  *stepper = (PetriStepper){ class, &tools };
  mpz_init (stepper->generation);
  g_assert_true (class->adopt (stepper, field, NULL, NULL));
  mpz_set_ui (step, 16);
  g_assert_true (class->advance (stepper, step, G_MAXINT64, fault_begin (FAULT_MEMORY, 0), NULL));
  g_assert_true (fault_end ());
  g_assert_cmpuint (mpz_get_ui (stepper->generation), ==, 0);
  class->limit_step (stepper, step);
  g_assert_cmpuint (mpz_get_ui (step), ==, 4);

  class->release (stepper);
  class->finalize (stepper);
  mpz_clear (stepper->generation);
  petri_program_clear (&tools.program);
  petri_team_free (tools.team);
}

/* Each of these returns its result as text, or NULL with the error. */
typedef char *(*Work) (PetriStore *store, GCancellable *cancellable, GError **error);

static PetriField *
load_in (PetriStore *store, const char *text, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (PetriPattern) pattern =
      petri_load_bytes (bytes, &(PetriLoadOptions){ .store = store }, cancellable, error);

  return pattern ? petri_field_ref (pattern->field) : NULL;
}

static char *
identify (PetriStore *store, GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriField) field = load_in (store, "3o$bo!", cancellable, error);
  g_autoptr (PetriIdentity) identity =
      field ? petri_identify_cycle (field, &(PetriBudget){ 99, .cancellable = cancellable }, error)
            : NULL;

  return identity ? g_strdup_printf ("%lu %s", (gulong) identity->delay, identity->apgcode) : NULL;
}

static char *
take_census (PetriStore *store, GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriField) field = load_in (store, "2o$o9$9bo$10bo$8b3o!", cancellable, error);
  g_autoptr (PetriCensus) census =
      field ? petri_census_take (field, &(PetriBudget){ 99, .cancellable = cancellable }, error)
            : NULL;

  return census ? g_strdup_printf ("%lu %u", (gulong) census->delay, census->tallies->len) : NULL;
}

static char *
edit (PetriStore *store, GCancellable *cancellable, GError **error)
{
  static const PetriRect area = { -250, -250, 500, 501 };
  g_autoptr (PetriField) field = load_in (store, GLIDER, cancellable, error);
  g_autoptr (PetriField) filled =
      field ? petri_field_fill_random (field, &area, &(PetriFill){ 0.5, 1 }, cancellable, error)
            : NULL;
  g_autoptr (PetriField) turned =
      filled ? petri_field_turn (filled, &area, PETRI_TURN_CLOCKWISE, cancellable, error) : NULL;
  PetriRect part = { -100, -100, 300, 200 };
  g_autoptr (PetriField) sheared =
      turned ? petri_field_turn_hexagons (turned, &part, PETRI_TURN_CLOCKWISE, cancellable, error)
             : NULL;

  return sheared ? write_field (sheared, NULL, ".rle") : NULL;
}

static void
check_work (Work work, Fault fault)
{
  g_autoptr (PetriStore) store = new_store ();
  g_autofree char *expected = work (store, NULL, NULL);
  guint failures = 0;

  for (guint points = 0;; points++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *result = work (store, fault_begin (fault, points), &error);
    gboolean has_struck = fault_end ();

    if (!result) {
      assert_fault_reported (fault, error);
      failures++;
      result = work (store, NULL, NULL);
    }
    g_assert_true (g_strcmp0 (result, expected) == 0);
    if (!has_struck)
      break;
  }
  g_assert_cmpuint (failures, >, 3);
  /* No failure has left memory charged. */
  petri_store_collect (store, NULL, 0);
  g_assert_cmpuint (petri_store_get_usage (store), ==, 0);
}

static void
test_other_work_fails_or_is_right (void)
{
  static const Work works[] = { identify, take_census, edit };

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    for (Fault fault = 0; fault < N_FAULTS; fault++)
      check_work (works[i], fault);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/failures/run-carries-on-after-each-failure",
                   test_run_carries_on_after_each_failure);
  g_test_add_func ("/failures/cancellation-is-noticed-with-nothing-to-do",
                   test_cancellation_is_noticed_with_nothing_to_do);
  g_test_add_func ("/failures/lone-cells-stay-dead-after-the-limit-is-raised",
                   test_lone_cells_stay_dead_after_the_limit_is_raised);
  g_test_add_func ("/failures/hashlife-out-of-memory-offers-a-shorter-step",
                   test_hashlife_out_of_memory_offers_a_shorter_step);
  g_test_add_func ("/failures/other-work-fails-or-is-right", test_other_work_fails_or_is_right);
  return g_test_run ();
}
