#include "support/faults.h"

#include "core/store.h"

/* A wrapped function has no argument to carry this. */
static struct {
  GCancellable *cancellable; /* set while a fault is planned */
  Fault fault;
  guint points_left;
  gboolean has_struck;
} plan;

#define WRAP(name, ...)                                                                            \
  gboolean __real_##name (__VA_ARGS__);                                                            \
  gboolean __wrap_##name (__VA_ARGS__);                                                            \
  gboolean __wrap_##name (__VA_ARGS__)

GCancellable *
fault_begin (Fault fault, guint points)
{
  plan.cancellable = g_cancellable_new ();
  plan.fault = fault;
  plan.points_left = points;
  plan.has_struck = FALSE;
  return plan.cancellable;
}

gboolean
fault_end (void)
{
  g_clear_object (&plan.cancellable);
  return plan.has_struck;
}

static gboolean
strikes (Fault fault)
{
  if (!plan.cancellable || plan.fault != fault)
    return FALSE;
  plan.has_struck |= plan.points_left-- == 0;
  return plan.has_struck;
}

static void
pass_cancellation_point (GCancellable *cancellable)
{
  if (cancellable && strikes (FAULT_CANCEL))
    g_cancellable_cancel (cancellable);
}

WRAP (petri_store_is_full, const PetriStore *store)
{
  return strikes (FAULT_MEMORY) || __real_petri_store_is_full (store);
}

WRAP (petri_store_collect, PetriStore *store, const PetriNode *roots, gsize n_roots)
{
  return __real_petri_store_collect (store, roots, n_roots) && !strikes (FAULT_MEMORY);
}

WRAP (petri_store_check, const PetriStore *store, GCancellable *cancellable, GError **error)
{
  pass_cancellation_point (cancellable);
  return strikes (FAULT_MEMORY) ? petri_store_fail_full (store, error)
                                : __real_petri_store_check (store, cancellable, error);
}

WRAP (g_cancellable_is_cancelled, GCancellable *cancellable)
{
  pass_cancellation_point (cancellable);
  return __real_g_cancellable_is_cancelled (cancellable);
}

WRAP (g_cancellable_set_error_if_cancelled, GCancellable *cancellable, GError **error)
{
  pass_cancellation_point (cancellable);
  return __real_g_cancellable_set_error_if_cancelled (cancellable, error);
}
