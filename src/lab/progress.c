#include "config.h"

#include "lab/progress.h"

#include <glib/gi18n.h>

void
mw_progress_set_total (MwProgress *self, guint total)
{
  if (self)
    g_atomic_int_set (&self->total, (gint) total);
}

void
mw_progress_advance (MwProgress *self, guint count)
{
  if (self)
    g_atomic_int_add (&self->done, (gint) count);
}

double
mw_progress_get_fraction (const MwProgress *self)
{
  gint total = self ? g_atomic_int_get (&self->total) : 0;

  return total > 0 ? MIN ((double) g_atomic_int_get (&self->done) / total, 1) : 0;
}

gboolean
mw_progress_check (const MwProgress *self, GError **error)
{
  if (!self || !g_atomic_int_get (&self->cancel.requested))
    return TRUE;
  g_set_error_literal (error, MW_LAB_ERROR, MW_LAB_ERROR_CANCELLED, _ ("The run was stopped."));
  return FALSE;
}

typedef struct Sharing {
  MwPartFunc work;
  gpointer user_data;
  guint n_parts;

  GMutex lock; /* over the rest */
  guint next_part, failed_part;
  GError *error;
} Sharing;

static gboolean
take_part (Sharing *self, guint *out_part)
{
  g_mutex_lock (&self->lock);
  gboolean is_left = !self->error && self->next_part < self->n_parts;
  if (is_left)
    *out_part = self->next_part++;
  g_mutex_unlock (&self->lock);
  return is_left;
}

static gpointer
do_parts (gpointer data)
{
  Sharing *self = data;
  guint part = 0;

  while (take_part (self, &part)) {
    g_autoptr (GError) error = NULL;

    if (self->work (part, self->user_data, &error))
      continue;
    g_mutex_lock (&self->lock);
    if (!self->error || part < self->failed_part) {
      g_clear_error (&self->error);
      self->error = g_steal_pointer (&error);
      self->failed_part = part;
    }
    g_mutex_unlock (&self->lock);
  }
  return NULL;
}

gboolean
mw_share_out (guint n_parts, guint n_threads, MwPartFunc work, gpointer user_data, GError **error)
{
  Sharing self = { .work = work, .user_data = user_data, .n_parts = n_parts };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  g_mutex_init (&self.lock);
  for (guint i = 1; i < MIN (n_threads, n_parts); i++) {
    /* Fewer threads give the same results. */
    GThread *thread = g_thread_try_new ("study", do_parts, &self, NULL);

    if (thread)
      g_ptr_array_add (threads, thread);
  }
  do_parts (&self);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&self.lock);

  if (self.error)
    g_propagate_error (error, self.error);
  return self.error == NULL;
}
