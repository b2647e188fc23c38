#include "cli/search-report.h"

#include "analysis/catalogue.h"
#include "cli/command.h"
#include "search/results-file.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

/* An object is rare if so many soups went by without it. */
#define RARE_SOUPS 1000

void
petri_report_subject (const PetriResults *results)
{
  g_autoptr (GString) text = g_string_new (NULL);

  petri_results_append_subject (results, text);
  g_print ("%s", text->str);
  (void) fflush (stdout);
}

static void
append_rare_find (const PetriResults *results, const PetriFind *find, GString *news)
{
  const PetriEntry *entry = petri_catalogue_find_apgcode (results->rule, find->apgcode);
  g_autofree char *id = petri_results_get_id (results, find->soups[0]);
  g_autofree char *name = g_strjoin (" ", find->apgcode, entry ? _ (entry->name) : NULL, NULL);

  /* Translators: the ID of a soup, and an object. */
  g_string_append_printf (news, _ ("Rare find in %s: %s\n"), id, name);
}

void
petri_report_progress (const PetriResults *results, guint64 first, double soups_a_second,
                       PetriMeter *meter)
{
  g_autoptr (GPtrArray) finds = petri_results_list_finds (results);
  g_autoptr (GString) news = g_string_new (NULL);
  g_autofree char *soups = petri_integer_to_label (results->soups);
  g_autofree char *speed = petri_integer_to_label ((guint64) soups_a_second);
  g_autofree char *kinds = petri_integer_to_label (finds->len);

  for (guint i = 0; i < finds->len; i++)
    if (((const PetriFind *) finds->pdata[i])->soups[0] >= MAX (first, RARE_SOUPS))
      append_rare_find (results, finds->pdata[i], news);
  for (guint i = 0; i < results->prizes->len; i++)
    if (g_array_index (results->prizes, PetriRecord, i).soup >= first)
      petri_results_append_record (results, &g_array_index (results->prizes, PetriRecord, i), news);
  g_string_append_printf (news, _ ("Soups: %s (%s a second), kinds of object: %s"), soups, speed,
                          kinds);
  petri_meter_show (meter, news->str);
}

void
petri_report_results (const PetriResults *results)
{
  g_autoptr (GPtrArray) finds = petri_results_list_finds (results);
  g_autoptr (GString) records = g_string_new (NULL);

  g_print ("soups: %" G_GUINT64_FORMAT "\nunsettled: %" G_GUINT64_FORMAT
           "\nobjects: %" G_GUINT64_FORMAT "\n",
           results->soups, results->unsettled, petri_results_count_objects (results));
  for (guint i = 0; i < finds->len; i++) {
    const PetriFind *find = finds->pdata[i];

    petri_command_print_tally (find->apgcode, find->count,
                               petri_catalogue_find_apgcode (results->rule, find->apgcode));
  }
  for (guint i = 0; i < MIN (results->prizes->len, PETRI_UNSETTLED_SOUPS); i++) {
    g_autofree char *id =
        petri_results_get_id (results, g_array_index (results->prizes, PetriRecord, i).soup);

    g_print ("unsettled-soup: %s\n", id);
  }
  petri_results_append_records (results, records);
  g_print ("%s", records->str);
  /* So that it comes before any message, where both go to one place. */
  (void) fflush (stdout);
}
