/* Runs each pattern of data/catalogue.xml, and checks what the file claims for it. */
#include "analysis/census.h"
#include "analysis/code.h"
#include "core/edit.h"
#include "support/support.h"

#define HERSCHEL "o$3o$obo$2bo!"
#define GLIDER_CELLS 5
/* Long enough for any part to recover, and for its gliders to get clear. */
#define RECOVERY_GENERATIONS 600
/* A puffer's front has become regular by then, this far around where it would be. */
#define WARMING_GENERATIONS 4032
#define FRONT_MARGIN 24
#define MAX_FRONT_PERIOD 1500

/* An entry, and the attributes of its element that have yet to be checked. */
typedef struct {
  const PetriEntry *entry;
  GHashTable *claims;
} Case;

static gboolean
claims (const Case *self, const char *name)
{
  return g_hash_table_contains (self->claims, name);
}

static char *
take_text (const Case *self, const char *name)
{
  char *text = g_strdup (g_hash_table_lookup (self->claims, name));

  if (!g_hash_table_remove (self->claims, name))
    g_error ("“%s” does not state “%s”", self->entry->name, name);
  return text;
}

static guint
take_number (const Case *self, const char *name)
{
  g_autofree char *text = take_text (self, name);

  return g_ascii_strtoull (text, NULL, 10);
}

static PetriRect
take_box (const Case *self, const char *name)
{
  g_autofree char *text = take_text (self, name);
  char *next = text;
  gint64 numbers[4];

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = g_ascii_strtoll (next, &next, 10);
  return (PetriRect){ numbers[0], numbers[1], numbers[2], numbers[3] };
}

/* For a claim that is checked as a member of the entry. */
static void
tick_off (const Case *self, const char *name)
{
  g_hash_table_remove (self->claims, name);
}

static guint64
count_cells (const PetriField *field)
{
  PETRI_NUMBER (population);

  petri_field_get_population (field, population);
  return mpz_get_ui (population);
}

static PetriRect
get_box (const PetriField *field)
{
  PetriRect box;

  g_assert_true (petri_field_get_rect (field, &box, NULL));
  return box;
}

static PetriField *
crop (const PetriField *field, PetriRect box)
{
  return petri_field_clear_outside (field, &box, NULL, NULL);
}

static PetriField *
run (PetriField *field, gulong generations)
{
  return advance_by (field, generations, (PetriEngineOptions){ 0 });
}

static PetriIdentity *
identify (PetriField *field)
{
  return petri_identify (field, &(PetriBudget){ PETRI_IDENTIFY_GENERATIONS }, NULL);
}

static PetriCensus *
take_census (PetriField *field)
{
  PetriCensus *census = petri_census_take (field, &(PetriBudget){ PETRI_CENSUS_GENERATIONS }, NULL);

  g_assert_true (census->has_settled);
  return census;
}

/* As in "3 xs4_33, 2 xq4_153". */
static char *
list_objects (PetriField *field)
{
  g_autoptr (PetriCensus) census = take_census (field);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < census->tallies->len; i++) {
    const PetriTally *tally = &g_array_index (census->tallies, PetriTally, i);

    g_string_append_printf (text, "%s%u %s", i > 0 ? ", " : "", tally->courses->len,
                            tally->apgcode);
  }
  return g_string_free (text, FALSE);
}

static gboolean
has_shape (const PetriField *field, const char *cells)
{
  g_autoptr (PetriField) model = load_field (petri_field_get_store (field), cells);
  g_autofree char *wanted = petri_code_of_shape (model);
  g_autofree char *code = petri_code_of_shape (field);

  return g_strcmp0 (code, wanted) == 0;
}

/* Fails if there is anything else. A census will not do, since they may be about to collide. */
static guint
count_gliders (const PetriField *field)
{
  PetriRect box = get_box (field);
  guint count = 0;

  for (gint64 y = box.y; y < box.y + box.height; y++)
    for (gint64 x = box.x; x < box.x + box.width; x++) {
      g_autoptr (PetriField) square = crop (field, (PetriRect){ x, y, 3, 3 });

      count += count_cells (square) == GLIDER_CELLS &&
               (has_shape (square, GLIDER) || has_shape (square, "obo$b2o$bo!"));
    }
  g_assert_cmpuint (count_cells (field), ==, GLIDER_CELLS * count);
  return count;
}

static void
check_cycle (const Case *self, PetriField *field)
{
  const PetriEntry *entry = self->entry;
  g_autoptr (PetriIdentity) identity = identify (field);
  gboolean moves = identity->kind == PETRI_KIND_SPACESHIP;
  g_autofree char *number = moves ? petri_identity_get_speed (identity) : NULL;
  g_autofree char *speed =
      moves ? g_strjoin (" ", number, petri_identity_get_direction (identity), NULL) : NULL;

  g_assert_cmpuint (identity->period, ==, entry->period);
  g_assert_cmpstr (speed, ==, entry->speed);
  if (entry->category == PETRI_CATEGORY_GUN)
    g_assert_cmpint (identity->kind, ==, PETRI_KIND_LINEAR_GROWTH);
  else
    g_assert_true (petri_identity_repeats (identity) && identity->delay == 0);
  g_assert_true (identity->entry == entry);
  if (entry->apgcode) {
    g_autofree char *objects = list_objects (field);
    g_autofree char *single = g_strconcat ("1 ", entry->apgcode, NULL);

    g_assert_cmpstr (objects, ==, single);
  }
  tick_off (self, "period");
  tick_off (self, "speed");
  tick_off (self, "apgcode");
}

static void
check_lifespan (const Case *self, PetriField *field)
{
  g_autoptr (PetriCensus) census = take_census (field);

  g_assert_cmpuint (census->delay, ==, self->entry->lifespan);
  tick_off (self, "lifespan");
}

/* The cells around the box of @start once that has moved @distance cells along @heading, moved to
 * the origin. */
static PetriField *
get_front (const PetriField *start, const PetriField *field, PetriPoint heading, gint64 distance)
{
  PetriRect box = get_box (start);
  PetriRect front = { box.x + heading.x * distance - FRONT_MARGIN,
                      box.y + heading.y * distance - FRONT_MARGIN, box.width + 2L * FRONT_MARGIN,
                      box.height + 2L * FRONT_MARGIN };
  g_autoptr (PetriField) cells = crop (field, front);

  return petri_field_move (cells, &front, (PetriPoint){ 0, 0 }, NULL, NULL);
}

/* For a front that moves a cell in every @pace generations. Returns 0 if there is none. */
static guint
find_front_period (PetriField *start, PetriField *warm, PetriPoint heading, guint pace)
{
  g_autoptr (PetriField) first = get_front (start, warm, heading, WARMING_GENERATIONS / pace);
  g_autoptr (PetriField) field = petri_field_ref (warm);

  for (guint time = pace; time <= MAX_FRONT_PERIOD && !petri_field_is_empty (first); time += pace) {
    g_autoptr (PetriField) earlier = g_steal_pointer (&field);
    g_autoptr (PetriField) front = NULL;

    field = run (earlier, pace);
    front = get_front (start, field, heading, (WARMING_GENERATIONS + time) / pace);
    if (petri_field_has_same_cells (first, front))
      return time;
  }
  return 0;
}

/* The period of its population may be another than that of its cells, so identifying won't do. */
static void
check_puffer (const Case *self, PetriField *field)
{
  g_autofree char *speed = take_text (self, "speed");
  guint pace = g_ascii_strtoull (speed + strlen ("c/"), NULL, 10);
  int axes = g_str_has_suffix (speed, " diagonal") ? 2 : 1;
  g_autoptr (PetriField) warm = run (field, WARMING_GENERATIONS);
  g_autoptr (PetriField) later = run (warm, WARMING_GENERATIONS);
  guint period = 0;

  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++)
      if (period == 0 && ABS (x) + ABS (y) == axes)
        period = find_front_period (field, warm, (PetriPoint){ x, y }, pace);
  g_assert_cmpuint (period, >, 0);
  if (claims (self, "period"))
    g_assert_cmpuint (period, ==, take_number (self, "period"));
  g_assert_cmpuint (2 * count_cells (later), >, 3 * count_cells (warm));
}

/* The cells in which @field comes to differ from the @part left to itself. */
static PetriField *
find_leftovers (PetriField *field, PetriField *part)
{
  g_autoptr (PetriField) used = run (field, RECOVERY_GENERATIONS);
  g_autoptr (PetriField) unused = run (part, RECOVERY_GENERATIONS);
  PetriRect box = get_box (unused);

  return petri_field_paste (used, unused, &box, (PetriPoint){ box.x, box.y }, PETRI_PASTE_TOGGLE,
                            NULL, NULL);
}

static void
check_eater (PetriField *field, PetriField *part, PetriField *input)
{
  g_autoptr (PetriField) leftovers = find_leftovers (field, part);

  g_assert_cmpuint (count_gliders (input), ==, 1);
  g_assert_true (petri_field_is_empty (leftovers));
}

static void
check_reflector (const Case *self, PetriField *field, PetriField *part, PetriField *input)
{
  g_autoptr (PetriField) output = find_leftovers (field, part);
  g_autoptr (PetriIdentity) in = identify (input);
  g_autoptr (PetriIdentity) out = identify (output);
  gint64 agreement =
      in->displacement.x * out->displacement.x + in->displacement.y * out->displacement.y;

  g_assert_cmpuint (count_gliders (input), >, 0);
  g_assert_cmpuint (count_gliders (output), ==, 1);
  /* Between two gliders it is 2, 0 or -2. */
  g_assert_cmpint (90 - 45 * agreement, ==, take_number (self, "turn"));
}

/* The Herschel is taken away, as the next conduit would take it. Only gliders may be left. */
static void
check_conduit (const Case *self, PetriField *field, PetriField *part)
{
  PetriRect box = take_box (self, "output");
  g_autoptr (PetriField) done = run (field, take_number (self, "takes"));
  g_autoptr (PetriField) output = crop (done, box);
  g_autoptr (PetriField) rest = petri_field_clear_inside (done, &box, NULL, NULL);
  g_autoptr (PetriField) leftovers = find_leftovers (rest, part);
  g_autofree char *objects = list_objects (leftovers);
  g_autofree char *gliders =
      g_strdup_printf ("%u xq4_153", (guint) count_cells (leftovers) / GLIDER_CELLS);

  g_assert_true (has_shape (output, HERSCHEL));
  g_assert_cmpstr (objects, ==, petri_field_is_empty (leftovers) ? "" : gliders);
}

static void
check_part (const Case *self, PetriField *field)
{
  PetriRect box = take_box (self, "input");
  g_autoptr (PetriField) input = crop (field, box);
  g_autoptr (PetriField) part = petri_field_clear_inside (field, &box, NULL, NULL);
  g_autoptr (PetriIdentity) idle = identify (part);

  g_assert_true (petri_identity_repeats (idle) && idle->delay == 0);
  g_assert_cmpuint (idle->period, ==, MAX (self->entry->period, 1));
  tick_off (self, "period");
  if (self->entry->category == PETRI_CATEGORY_REFLECTOR)
    check_reflector (self, field, part, input);
  else if (self->entry->category == PETRI_CATEGORY_CONDUIT)
    check_conduit (self, field, part);
  else
    check_eater (field, part, input);
}

static void
check_synthesis (const Case *self, PetriField *field)
{
  g_autofree char *objects = list_objects (field);
  g_autofree char *leaves = take_text (self, "leaves");

  g_assert_cmpuint (count_gliders (field), ==, take_number (self, "gliders"));
  g_assert_cmpstr (objects, ==, leaves);
}

static void
check_population (const Case *self, PetriField *field)
{
  g_autoptr (PetriField) later = run (field, take_number (self, "after"));

  g_assert_cmpuint (count_cells (later), ==, take_number (self, "reaches"));
}

/* The cells alone, with their top left corner at the origin. */
static PetriField *
load_at_origin (const PetriEntry *entry, PetriStore *store)
{
  g_autoptr (PetriField) field = petri_entry_load (entry, store);
  PetriRect box = get_box (field);

  return petri_field_move (field, &box, (PetriPoint){ 0, 0 }, NULL, NULL);
}

static void
test_entry (gconstpointer data)
{
  const Case *self = data;
  const PetriEntry *entry = self->entry;
  g_autoptr (PetriStore) store = new_store ();
  g_autoptr (PetriField) field = load_at_origin (entry, store);
  g_autoptr (GList) unchecked = NULL;

  g_assert_cmpuint (count_cells (field), ==, entry->population);
  if (!entry->apgcode)
    g_assert_true (petri_catalogue_find_shape (field, 0) == entry);

  if (entry->category == PETRI_CATEGORY_PUFFER)
    check_puffer (self, field);
  else if (entry->category == PETRI_CATEGORY_SYNTHESIS)
    check_synthesis (self, field);
  else if (entry->category == PETRI_CATEGORY_REFLECTOR ||
           entry->category == PETRI_CATEGORY_CONDUIT || claims (self, "input"))
    check_part (self, field);
  else if (entry->lifespan > 0)
    check_lifespan (self, field);
  else if (entry->period > 0)
    check_cycle (self, field);
  else
    check_population (self, field);

  unchecked = g_hash_table_get_keys (self->claims);
  g_assert_cmpstr (unchecked ? unchecked->data : NULL, ==, NULL);
}

static void
test_names_are_distinct (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (const PetriEntry *entry = petri_catalogue; entry->name; entry++)
    g_assert_true (g_hash_table_add (names, (gpointer) entry->name));
  g_assert_cmpuint (g_hash_table_size (names), >=, 160);
}

static const PetriEntry *
find_in_life (const char *apgcode)
{
  g_auto (PetriWorld) life = parse_world ("B3/S23");

  return petri_catalogue_find_apgcode (life.rule, apgcode);
}

static void
test_plurals (void)
{
  g_assert_cmpstr (find_in_life ("xs4_33")->plural, ==, "blocks");
  g_assert_cmpstr (find_in_life ("xs7_2596")->plural, ==, "loaves");
}

static void
test_finder_and_year_are_shown (void)
{
  static const char *const cases[][3] = {
    { "xq4_153", "\n#O Richard Guy, 1970\n", "\nDiscovered by: Richard Guy\nYear: 1970" },
    { "xs9_4aar", "\n#O 1971\n", "brim\nYear: 1971" },
    { "xs4_33", "#N Block\n#C ", "still life" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const PetriEntry *entry = find_in_life (cases[i][0]);
    g_autoptr (GBytes) file = petri_entry_get_text (entry);
    g_autofree char *text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
    g_autofree char *description = petri_entry_describe (entry);

    assert_contains (text, cases[i][1]);
    g_assert_true (g_str_has_suffix (description, cases[i][2]));
  }
}

static void
free_case (gpointer data)
{
  g_hash_table_unref (((Case *) data)->claims);
  g_free (data);
}

/* The elements are in the order of the entries. */
static void
add_case (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer data, GError **error)
{
  static const char *const no_claims[] = { "finder", "year", "plural", "rule", NULL };
  const PetriEntry **next = data;
  g_autofree char *path = NULL;
  Case *self = NULL;

  if (!g_str_equal (element, "pattern"))
    return;
  self = g_new (Case, 1);
  *self = (Case){ (*next)++, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  for (gsize i = 0; names[i]; i++)
    if (!g_strv_contains (no_claims, names[i]))
      g_hash_table_insert (self->claims, g_strdup (names[i]), g_strdup (values[i]));
  g_assert_nonnull (self->entry->name);
  path = g_strconcat ("/catalogue/entry/", self->entry->name, NULL);
  g_test_add_data_func_full (g_strcanon (path, "/" G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-'),
                             self, test_entry, free_case);
}

static void
add_entry_tests (void)
{
  static const GMarkupParser parser = { add_case };
  const PetriEntry *next = petri_catalogue;
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "../data/catalogue.xml", NULL);
  g_autofree char *text = read_file (path);
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_DEFAULT_FLAGS, &next, NULL);

  g_assert_true (g_markup_parse_context_parse (context, text, -1, NULL));
  g_assert_null (next->name);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/catalogue/names-are-distinct", test_names_are_distinct);
  g_test_add_func ("/catalogue/plurals", test_plurals);
  g_test_add_func ("/catalogue/finder-and-year-are-shown", test_finder_and_year_are_shown);
  add_entry_tests ();
  return g_test_run ();
}
