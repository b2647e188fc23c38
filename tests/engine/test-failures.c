/* Work that fails at any point gives the right error, and can be taken up again. */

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
check_run (const char *text, PetriStepper stepper, Fault fault, guint points, const Board *end)
{
  static const gulong stops[] = { 1, 2, 3, 4, 28, 30, 32, 34 };
  g_autoptr (PetriField) field = load_field (NULL, text);
  g_autoptr (PetriEngine) engine =
      petri_engine_new (petri_field_get_store (field), &(PetriEngineOptions){ stepper, 1 });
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
    PetriStepper last = petri_topology_is_bounded (&end->rule.topology) ? PETRI_STEPPER_AUTO
                                                                        : PETRI_STEPPER_HASHLIFE;

    board_step (end, 34);
    for (PetriStepper stepper = PETRI_STEPPER_AUTO; stepper <= last; stepper++) {
      for (Fault fault = 0; fault < N_FAULTS; fault++) {
        guint points = 0;

        while (check_run (texts[i], stepper, fault, points, end))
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
  for (PetriStepper stepper = PETRI_STEPPER_AUTO; stepper <= PETRI_STEPPER_HASHLIFE; stepper++) {
    g_autoptr (PetriField) field = load_field (NULL, "x = 0, y = 0\n!");
    g_autoptr (PetriEngine) engine =
        petri_engine_new (petri_field_get_store (field), &(PetriEngineOptions){ stepper });

    g_assert_true (advance_to (engine, &field, 160, NULL, NULL));
    g_assert_false (advance_to (engine, &field, 320, cancellable, NULL));
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/failures/run-carries-on-after-each-failure",
                   test_run_carries_on_after_each_failure);
  g_test_add_func ("/failures/cancellation-is-noticed-with-nothing-to-do",
                   test_cancellation_is_noticed_with_nothing_to_do);
  return g_test_run ();
}
