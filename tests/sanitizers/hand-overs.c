/* ThreadSanitizer cannot see GLib's locks. The linker wraps the calls that hand work to another
 * thread in these, which tell it the order that GLib guarantees, and no more. */
#include <gio/gio.h>

#define THREAD_FUNC "petri-thread-func"
#define LINGER_MICROSECONDS 20000

void __tsan_acquire (gpointer address);
void __tsan_release (gpointer address);

__typeof__ (g_task_new) __real_g_task_new, __wrap_g_task_new;
__typeof__ (g_task_run_in_thread) __real_g_task_run_in_thread, __wrap_g_task_run_in_thread;
__typeof__ (g_thread_pool_push) __real_g_thread_pool_push, __wrap_g_thread_pool_push;
__typeof__ (g_thread_pool_new) __real_g_thread_pool_new, __wrap_g_thread_pool_new;
__typeof__ (g_thread_pool_free) __real_g_thread_pool_free, __wrap_g_thread_pool_free;
__typeof__ (g_idle_add_once) __real_g_idle_add_once, __wrap_g_idle_add_once;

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

/* For a pool of one thread at a time, whose items follow each other. */
static void
run_item (gpointer item, gpointer data)
{
  Call *call = data;

  __tsan_acquire (item);
  __tsan_acquire (call);
  ((GFunc) call->func) (item, call->data);
  __tsan_release (call);
}

GThreadPool *
__wrap_g_thread_pool_new (GFunc func, gpointer data, int threads, gboolean exclusive,
                          GError **error)
{
  g_assert_cmpint (threads, ==, 1);
  return __real_g_thread_pool_new (run_item,
                                   g_memdup2 (&(Call){ G_CALLBACK (func), data }, sizeof (Call)),
                                   threads, exclusive, error);
}

gboolean
__wrap_g_thread_pool_push (GThreadPool *pool, gpointer item, GError **error)
{
  __tsan_release (item);
  return __real_g_thread_pool_push (pool, item, error);
}

void
__wrap_g_thread_pool_free (GThreadPool *pool, gboolean immediate, gboolean wait)
{
  g_autofree Call *call = pool->user_data;

  g_assert_true (wait);
  __real_g_thread_pool_free (pool, immediate, wait);
  __tsan_acquire (call);
}

static void
run_idle (gpointer data)
{
  g_autofree Call *call = data;

  __tsan_acquire (call);
  ((GSourceOnceFunc) call->func) (call->data);
}

guint
__wrap_g_idle_add_once (GSourceOnceFunc func, gpointer data)
{
  Call *call = g_memdup2 (&(Call){ G_CALLBACK (func), data }, sizeof (Call));

  __tsan_release (call);
  return __real_g_idle_add_once (run_idle, call);
}
