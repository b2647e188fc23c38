#include "view/gallery.h"

#include "analysis/census.h"
#include "formats/text.h"
#include "view/labels.h"

#include <glib/gi18n-lib.h>

#define MAX_SHOWN_CODE 200

typedef struct {
  const PetriResults *results;
  guint limit;
} Curator;

static void
card_free (gpointer data)
{
  PetriCard *self = data;

  petri_exhibit_clear (&self->exhibit);
  g_free (self->title);
  g_free (self->kind);
  g_free (self->figure);
  g_free (self->details);
  g_free (self);
}

/* NULL if the section is full. */
static PetriCard *
add_card (const Curator *self, PetriGallerySection *section, guint64 soup)
{
  PetriCard *card = NULL;

  if (section->cards->len == self->limit) {
    section->n_left_out++;
    return NULL;
  }
  card = g_new0 (PetriCard, 1);
  card->exhibit = (PetriExhibit){ petri_rule_ref (self->results->rule), self->results->symmetry,
                                  petri_results_get_id (self->results, soup) };
  g_ptr_array_add (section->cards, card);
  return card;
}

static char *
label_number (const char *format, guint64 number)
{
  g_autofree char *digits = petri_integer_to_label (number);
  GString *text = g_string_new (format);

  g_string_replace (text, "%s", digits, 1);
  return g_string_free (text, FALSE);
}

/* What has no apgcode counts as an oscillator of no known period. */
static PetriKind
get_kind (const PetriFind *find)
{
  if (g_str_has_prefix (find->apgcode, "xs"))
    return PETRI_KIND_STILL_LIFE;
  return g_str_has_prefix (find->apgcode, "xq") ? PETRI_KIND_SPACESHIP : PETRI_KIND_OSCILLATOR;
}

/* The period, or a still life's cells. */
static guint64
get_measure (const PetriFind *find)
{
  return g_ascii_strtoull (find->apgcode + strlen ("xs"), NULL, 10);
}

static void
add_find (const Curator *self, PetriGallerySection *section, const PetriFind *find)
{
  PetriCard *card = add_card (self, section, find->soups[0]);
  guint64 measure = get_measure (find);
  g_autofree char *code = NULL;

  if (!card)
    return;
  card->exhibit.apgcode = g_strdup (find->apgcode);
  code = petri_slice_to_label (petri_slice_of (find->apgcode), MAX_SHOWN_CODE);
  /* Translators: an apgcode, and the ID and the symmetry of a soup. */
  card->details = g_strdup_printf (_ ("%s\nFirst made by the soup %s (%s)"), code, card->exhibit.id,
                                   card->exhibit.symmetry->name);
  card->title = petri_label_tally (
      &(PetriTally){ code, petri_catalogue_find_apgcode (self->results->rule, find->apgcode) });
  if (get_kind (find) == PETRI_KIND_STILL_LIFE)
    card->kind = g_strdup (_ ("Still life"));
  else
    card->kind = measure > 0 ? label_number (_ ("Period %s"), measure) : g_strdup ("");
  /* Translators: how many of an object have been found. */
  card->figure = label_number (_ ("× %s"), find->count);
}

static char *
describe_record (const PetriRecord *record, const PetriExhibit *soup)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s (%s)", soup->id, soup->symmetry->name);
  if (petri_record_grows (record)) {
    petri_append_fact (text, _ ("Grows from generation"),
                       petri_integer_to_label (record->generation));
    petri_append_fact (text, _ ("Cells gained per period"), petri_integer_to_label (record->gain));
  }
  return g_string_free (text, FALSE);
}

static void
add_record (const Curator *self, PetriGallerySection *section, const PetriRecord *record)
{
  static const char *const titles[PETRI_N_ENDINGS] = {
    [PETRI_ENDING_SETTLES] = N_ ("%s generations"), [PETRI_ENDING_GUN] = N_ ("Gun"),
    [PETRI_ENDING_PUFFER] = N_ ("Puffer"),          [PETRI_ENDING_UNKNOWN] = N_ ("Still active"),
    [PETRI_ENDING_EXPLODES] = N_ ("Explodes"),
  };
  PetriCard *card = add_card (self, section, record->soup);

  if (!card)
    return;
  card->title = label_number (_ (titles[record->ending]), record->generation);
  card->figure = label_number (_ ("Soup %s"), record->soup);
  card->details = describe_record (record, &card->exhibit);
  if (petri_record_grows (record)) {
    card->exhibit.generation = record->generation;
    card->kind = label_number (_ ("Period %s"), record->period);
  } else if (record->ending == PETRI_ENDING_SETTLES) {
    card->kind = g_strdup ("");
  } else {
    card->kind = label_number (_ ("Generation %s"), record->generation);
  }
}

static gboolean
is_first_of_its_kind (const GArray *prizes, guint index)
{
  for (guint i = 0; i < index; i++)
    if (petri_record_is_like (&g_array_index (prizes, PetriRecord, i),
                              &g_array_index (prizes, PetriRecord, index)))
      return FALSE;
  return TRUE;
}

/* What is larger, or has a longer period, comes first. */
static int
compare_by_kind (gconstpointer first, gconstpointer second)
{
  const PetriFind *a = *(const PetriFind *const *) first;
  const PetriFind *b = *(const PetriFind *const *) second;

  if (get_kind (a) != get_kind (b))
    return (int) get_kind (b) - (int) get_kind (a);
  if (get_measure (a) != get_measure (b))
    return get_measure (a) > get_measure (b) ? -1 : 1;
  return (a->count > b->count) - (a->count < b->count);
}

static int
compare_by_rarity (gconstpointer first, gconstpointer second)
{
  guint64 a = (*(const PetriFind *const *) first)->count;
  guint64 b = (*(const PetriFind *const *) second)->count;

  return a != b ? (a > b) - (a < b) : compare_by_kind (first, second);
}

static void
arrange_objects (const Curator *self, PetriGallerySection *sections, gboolean is_by_kind)
{
  static const guint places[] = {
    [PETRI_KIND_SPACESHIP] = 1, [PETRI_KIND_OSCILLATOR] = 2, [PETRI_KIND_STILL_LIFE] = 3
  };
  const GArray *prizes = self->results->prizes;
  g_autoptr (GPtrArray) finds = petri_results_list_finds (self->results);

  for (guint i = 0; i < prizes->len; i++)
    if (petri_record_grows (&g_array_index (prizes, PetriRecord, i)) &&
        is_first_of_its_kind (prizes, i))
      add_record (self, &sections[0], &g_array_index (prizes, PetriRecord, i));
  g_ptr_array_sort (finds, is_by_kind ? compare_by_kind : compare_by_rarity);
  for (guint i = 0; i < finds->len; i++)
    add_find (self, &sections[is_by_kind ? places[get_kind (finds->pdata[i])] : 1],
              finds->pdata[i]);
}

static void
arrange_soups (const Curator *self, PetriGallerySection *sections)
{
  static const guint places[PETRI_N_ENDINGS] = {
    [PETRI_ENDING_UNKNOWN] = 1, [PETRI_ENDING_SETTLES] = 2, [PETRI_ENDING_EXPLODES] = 3
  };
  const GArray *const lists[] = { self->results->prizes, self->results->longest };

  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++) {
    for (guint i = 0; i < lists[list]->len; i++) {
      const PetriRecord *record = &g_array_index (lists[list], PetriRecord, i);

      add_record (self, &sections[places[record->ending]], record);
    }
  }
}

PetriGallery
petri_gallery_arrange (const PetriResults *results, PetriGalleryOrder order, guint limit)
{
  static const char *const titles[][PETRI_GALLERY_SECTIONS] = {
    [PETRI_GALLERY_RAREST] = { N_ ("Guns and Puffers"), N_ ("Objects") },
    [PETRI_GALLERY_BY_KIND] = { N_ ("Guns and Puffers"), N_ ("Spaceships"), N_ ("Oscillators"),
                                N_ ("Still Lifes") },
    [PETRI_GALLERY_SOUPS] = { N_ ("Guns and Puffers"), N_ ("Soups That Have Not Settled"),
                              N_ ("Longest-Lived Soups"), N_ ("Soups That Explode") },
  };
  Curator curator = { results, limit };
  PetriGallery self = { 0 };

  for (guint i = 0; i < PETRI_GALLERY_SECTIONS; i++)
    self.sections[i] = (PetriGallerySection){ titles[order][i] ? _ (titles[order][i]) : "",
                                              g_ptr_array_new_with_free_func (card_free) };
  if (results && order == PETRI_GALLERY_SOUPS)
    arrange_soups (&curator, self.sections);
  else if (results)
    arrange_objects (&curator, self.sections, order == PETRI_GALLERY_BY_KIND);
  return self;
}

void
petri_gallery_clear (PetriGallery *self)
{
  for (guint i = 0; i < PETRI_GALLERY_SECTIONS; i++)
    g_ptr_array_unref (self->sections[i].cards);
}

const char *
petri_card_get_key (const PetriCard *self)
{
  return self->exhibit.apgcode ? self->exhibit.apgcode : self->exhibit.id;
}

char *
petri_label_search (const PetriResults *results, guint64 speed)
{
  g_autofree char *soups = label_number (
      ngettext ("%s soup", "%s soups", MIN (results->soups, G_MAXINT)), results->soups);
  g_autofree char *more =
      speed > 0 ? label_number (_ ("%s a second"), speed)
                : g_strjoin (" · ", results->symmetry->name, results->rule->name, NULL);

  return g_strjoin ("\n", soups, more, NULL);
}

char *
petri_label_symmetry (const PetriSoupSymmetry *symmetry)
{
  return g_strconcat (symmetry->name, " · ", _ (symmetry->description), NULL);
}
