/* ThreadSanitizer cannot see GLib's locks. The linker wraps the calls that hand work to another
 * thread in these, which tell it the order that GLib guarantees, and no more. */
#include <gio/gio.h>

#define THREAD_FUNC "petri-thread-func"
#define LINGER_MICROSECONDS 20000

void __tsan_acquire (gpointer address);
void __tsan_release (gpointer address);

__typeof__ (g_task_new) __real_g_task_new, __wrap_g_task_new;
__typeof__ (g_task_run_in_thread) __real_g_task_run_in_thread, __wrap_g_task_run_in_thread;

typedef struct {
  GCallback func;
  gpointer data;
} Call;

static void
on_task_done (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autofree Call *call = data;

  __tsan_acquire (task);
  if (call->func)
    ((GAsyncReadyCallback) call->func) (source, task, call->data);
}

GTask *
__wrap_g_task_new (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
                   gpointer data)
{
  return __real_g_task_new (source, cancellable, on_task_done,
                            g_memdup2 (&(Call){ G_CALLBACK (callback), data }, sizeof (Call)));
}

static gpointer
drop_late (gpointer task)
{
  g_usleep (LINGER_MICROSECONDS);
  g_object_unref (task);
  return NULL;
}

/* A worker may still hold its task after the callback has run. That is rare, so here it always
 * happens, and whatever dies with the task dies off the main thread. */
static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  __tsan_acquire (task);
  ((GTaskThreadFunc) g_object_get_data (G_OBJECT (task), THREAD_FUNC)) (task, source, data,
                                                                        cancellable);
  g_thread_unref (g_thread_new ("linger", drop_late, g_object_ref (task)));
  __tsan_release (task);
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc func)
{
  g_object_set_data (G_OBJECT (task), THREAD_FUNC, (gpointer) func);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run_task);
}
