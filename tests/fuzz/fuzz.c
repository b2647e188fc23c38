/* A libFuzzer target. Any bytes are a pattern or an error, and the same for a rule and for the
 * results of a search. What was read comes back the same from what Petri writes. */
#include "core/error.h"
#include "formats/load.h"
#include "formats/save.h"
#include "rules/notation.h"
#include "search/results-file.h"

#include <stdint.h>

#define MEMORY_LIMIT (8 * PETRI_MEBIBYTE)

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
try_rule (const char *text)
{
  g_autofree char *canonical = NULL;
  g_auto (PetriWorld) rule = { 0 };
  g_auto (PetriWorld) again = { 0 };

  if (!petri_world_parse (&rule, text, NULL))
    return;
  canonical = petri_world_to_string (&rule);
  g_assert_true (petri_world_parse (&again, canonical, NULL) && petri_world_equal (&rule, &again));
}

static void
try_results (GBytes *bytes)
{
  g_autoptr (PetriResults) results = petri_results_parse (bytes, NULL);
  g_autoptr (GBytes) text = results ? petri_results_to_text (results) : NULL;
  g_autoptr (PetriResults) again = text ? petri_results_parse (text, NULL) : NULL;
  g_autoptr (GBytes) text_again = again ? petri_results_to_text (again) : NULL;

  g_assert_true (!results || (again && g_bytes_equal (text, text_again)));
}

static void
try_round_trip (const PetriPattern *pattern, const PetriLoadOptions *options)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (PetriPattern) again = NULL;

  g_assert_true (petri_save_to_stream (memory, pattern->field, pattern->info,
                                       (PetriFileType){ &petri_format_whole_macrocell }, NULL, NULL,
                                       NULL));
  g_output_stream_close (memory, NULL, NULL);
  text = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
  again = petri_load_bytes (text, options, NULL, &error);

  g_assert_true (again ? petri_field_equal (again->field, pattern->field)
                       : error->code == PETRI_ERROR_MEMORY);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (PetriStore) store = petri_store_new (MEMORY_LIMIT);
  PetriLoadOptions options = { .store = store };
  g_autoptr (GError) error = NULL;
  g_autoptr (PetriPattern) pattern = petri_load_bytes (bytes, &options, NULL, &error);

  if (pattern)
    try_round_trip (pattern, &options);
  else
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
  try_results (bytes);
  try_rule (text ? text : "");
  return 0;
}
