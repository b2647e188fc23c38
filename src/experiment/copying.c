/* The selection, or the whole pattern, as a pattern of its own: for the clipboard or a file. */
#include "experiment/operations.h"

#include "analysis/identify.h"
#include "analysis/isolate.h"
#include "core/error.h"
#include "core/measure.h"
#include "formats/notes.h"
#include "formats/replace.h"
#include "formats/save.h"

#include <glib/gi18n-lib.h>

#define MAX_IDENTIFYING_CELLS 1e8
/* A file's name has 255 bytes, and a character may take four. */
#define MAX_STEM_CHARACTERS 48

typedef struct {
  PetriOperation base;
  PetriClip subject; /* with no area, all of its field */
  PetriInfo *info;

  PetriCopyStyle style;
  gboolean loses_rule;
  GBytes **text;

  char *folder, *name;
} Copying;

static gboolean
prepare (PetriOperation *base, PetriExperiment *experiment)
{
  Copying *self = (Copying *) base;
  const PetriState *state = experiment->history.present;

  self->subject = petri_state_peek_selection (state);
  petri_field_ref (self->subject.field);
  self->info = self->style == PETRI_COPY_CELLS ? petri_info_new () : petri_info_ref (state->info);
  if (self->name)
    petri_info_add (self->info, PETRI_INFO_NAME, petri_slice_of (self->name));
  return TRUE;
}

static const PetriRect *
get_area (const Copying *self)
{
  return petri_rect_is_empty (&self->subject.area) ? NULL : &self->subject.area;
}

/* It is at generation 0, and a selection leaves the edges behind. */
static PetriField *
extract (const Copying *self, GError **error)
{
  PetriField *field = self->subject.field;
  PetriWorld world = *petri_field_get_world (field);
  g_autoptr (PetriField) inside =
      get_area (self)
          ? petri_field_clear_outside (field, get_area (self), self->base.cancellable, error)
          : petri_field_ref (field);
  PETRI_NUMBER (zero);

  if (get_area (self))
    world.topology = (PetriTopology){ 0 };
  return inside ? petri_field_new (self->base.store, petri_field_get_tree (inside), &world, zero)
                : NULL;
}

static GBytes *
write_rle (Copying *self, const PetriField *field, GError **error)
{
  g_autoptr (PetriNotes) notes = petri_notes_new (self->info);
  /* Labels, commands and edges are placed on the field, so the cells must keep their place too. */
  gboolean keeps_place = notes->labels->len > 0 || notes->skipped || petri_field_is_bounded (field);
  PetriRect box = self->subject.area;

  if (!get_area (self) && !petri_field_get_rect (field, &box, NULL))
    keeps_place = TRUE;
  return petri_save_fragment (field, self->info, keeps_place ? NULL : &box, &self->base.progress,
                              self->base.cancellable, error);
}

static GBytes *
write_cells (Copying *self, GError **error)
{
  g_autoptr (PetriField) field = extract (self, error);

  if (!field || self->style != PETRI_COPY_PLAINTEXT)
    return field ? write_rle (self, field, error) : NULL;
  self->loses_rule = (petri_format_get_losses (&petri_format_plaintext, field) &
                      (PETRI_PART_RULE | PETRI_PART_EDGES)) != 0;
  return petri_save_plain_fragment (field, self->info, &self->base.progress, self->base.cancellable,
                                    error);
}

static GBytes *
write_apgcode (Copying *self, GError **error)
{
  PetriBudget budget = { PETRI_IDENTIFY_GENERATIONS, .cancellable = self->base.cancellable,
                         &self->base.progress, .cells = MAX_IDENTIFYING_CELLS };
  g_autoptr (PetriField) field =
      petri_field_isolate (self->subject.field, get_area (self),
                           petri_store_get_limit (self->base.store), budget.cancellable, error);
  g_autoptr (PetriIdentity) identity = field ? petri_identify_cycle (field, &budget, error) : NULL;

  if (!identity)
    return NULL;
  if (!petri_identity_is_in_cycle (identity))
    petri_fail (error, PETRI_ERROR_INVALID,
                _ ("Only a still life, an oscillator or a spaceship has an apgcode"));
  else if (!identity->apgcode)
    petri_fail (error, PETRI_ERROR_LIMIT, _ ("That is too large to have an apgcode"));
  else
    return g_bytes_new (identity->apgcode, strlen (identity->apgcode));
  return NULL;
}

static gboolean
work_on_copy (PetriOperation *base, GError **error)
{
  Copying *self = (Copying *) base;

  *self->text =
      self->style == PETRI_COPY_APGCODE ? write_apgcode (self, error) : write_cells (self, error);
  /* Comments keep their file's bytes, but a clipboard has UTF-8. */
  if (*self->text && self->style != PETRI_COPY_CELLS) {
    g_autoptr (GBytes) bytes = *self->text;
    char *valid =
        g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

    *self->text = g_bytes_new_take (valid, strlen (valid));
  }
  return *self->text != NULL;
}

static void
clear (Copying *self)
{
  petri_field_take (&self->subject.field, NULL);
  g_clear_pointer (&self->info, petri_info_unref);
  g_free (self->folder);
  g_free (self->name);
}

/* With a selection that was easy to forget, it matters which was copied. */
static void
finish_copy (PetriOperation *base, PetriExperiment *experiment, const GError *error)
{
  Copying *self = (Copying *) base;

  if (!error && self->style != PETRI_COPY_CELLS)
    petri_experiment_add_notice (experiment, PETRI_NOTICE_PLAIN, "%s",
                                 get_area (self) ? _ ("Copied the selection")
                                                 : _ ("Copied the whole pattern"));
  if (!error && self->loses_rule)
    petri_experiment_add_notice (experiment, PETRI_NOTICE_PLAIN,
                                 _ ("Plaintext leaves out the rule and the edges"));
  clear (self);
}

PetriOperation *
petri_operation_new_copy (PetriCopyStyle style, GBytes **text)
{
  static const PetriOperationClass class = { sizeof (Copying), .prepare = prepare,
                                             .work = work_on_copy, .finish = finish_copy };

  return petri_operation_new (&class, &(Copying){ .style = style, .text = text });
}

/* No file has it yet, and none would be hidden by it. */
static char *
choose_path (const char *folder, const char *name)
{
  g_autofree char *stem =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_STEM_CHARACTERS));
  char *path = NULL;

  g_strdelimit (stem, "/", '-');
  if (stem[0] == '.')
    stem[0] = '_';
  path = g_strdup_printf ("%s/%s.rle", folder, stem);
  for (guint number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++) {
    g_free (path);
    path = g_strdup_printf ("%s/%s (%u).rle", folder, stem, number);
  }
  return path;
}

static gboolean
work_on_keeping (PetriOperation *base, GError **error)
{
  Copying *self = (Copying *) base;
  g_autoptr (PetriField) field = extract (self, error);
  g_autoptr (GBytes) text = NULL;
  g_autofree char *path = choose_path (self->folder, self->name);

  if (field && petri_field_is_empty (field))
    return petri_fail (error, PETRI_ERROR_INVALID, _ ("The pattern has no cells"));
  text = field ? write_rle (self, field, error) : NULL;
  /* If this fails, so does the writing, which says why. */
  g_mkdir_with_parents (self->folder, 0700);
  return text && petri_replace_file_with_bytes (path, text, error);
}

static void
finish_keeping (PetriOperation *base, PetriExperiment *experiment, const GError *error)
{
  Copying *self = (Copying *) base;
  g_autofree char *name = petri_excerpt (self->name, -1);

  if (!error)
    petri_experiment_add_notice (experiment, PETRI_NOTICE_PLAIN, _ ("“%s” is now in the library"),
                                 name);
  clear (self);
}

PetriOperation *
petri_operation_new_keep (const char *folder, const char *name)
{
  static const PetriOperationClass class = { sizeof (Copying), .prepare = prepare,
                                             .work = work_on_keeping, .finish = finish_keeping };

  return petri_operation_new (&class, &(Copying){ .folder = g_strdup (folder), g_strdup (name) });
}
