#include "analysis/chart.h"

#include <string.h>

void
petri_chart_clear (PetriChart *self)
{
  for (guint i = 0; i < self->n_pages; i++)
    g_free (self->pages[i]);
  g_free ((gpointer) self->pages);
  petri_map_clear (&self->places);
  *self = (PetriChart){ 0 };
}

void
petri_chart_wipe (PetriChart *self)
{
  self->n_used = 0;
  petri_map_clear (&self->places);
  memset (self->recent, 0, sizeof self->recent);
}

gsize
petri_chart_get_bytes (const PetriChart *self)
{
  return self->n_pages * sizeof (PetriChartPage) + petri_map_get_bytes (&self->places);
}

PetriChartPage *
petri_chart_turn_to (PetriChart *self, guint64 column, guint64 row)
{
  guint32 index = self->n_used;

  if (petri_map_lookup (&self->places, column, row, &index))
    return self->pages[index];
  if (index == self->n_pages) {
    /* The list doubles at each power of two. */
    if ((index & (index - 1)) == 0)
      self->pages = g_renew (PetriChartPage *, self->pages, MAX (2 * (gsize) index, 1));
    self->pages[self->n_pages++] = g_new (PetriChartPage, 1);
  }
  petri_map_insert (&self->places, column, row, self->n_used++);
  return memset (self->pages[index], 0, sizeof (PetriChartPage));
}
