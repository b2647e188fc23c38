#include "view/workspace.h"

#include "document/autosave.h"

#define CURSOR_MARGIN 32
/* The bounds of a larger pattern are too slow to work out for every frame. */
#define MAX_WATCHED_POPULATION 10000

struct _PetriWorkspace {
  GObject parent_instance;

  char *drafts_folder;
  PetriOptions options;

  PetriDocument *document;
  GBindingGroup *bindings;
  PetriEditor *editor;
  PetriAutosave *autosave;
  PetriInsight *insight;
  PetriDocument *incoming;

  PetriViewport viewport;
  PetriField *shown;
  gboolean is_fitted; /* and nothing has changed since, so a new size may fit it again */
  guint resize_source;

  gboolean is_hovered;
  double hover_x, hover_y;
};

G_DEFINE_FINAL_TYPE (PetriWorkspace, petri_workspace, G_TYPE_OBJECT)

static void
announce (PetriWorkspace *self, const char *topic)
{
  g_signal_emit (self, g_signal_lookup ("changed", PETRI_TYPE_WORKSPACE),
                 g_quark_from_string (topic));
}

static void
announce_editor (gpointer self)
{
  announce (self, "editor");
}

static void
announce_findings (gpointer workspace)
{
  PetriWorkspace *self = workspace;

  if (self->insight)
    announce (self, "findings");
}

static void
announce_incoming (PetriWorkspace *self)
{
  announce (self, "incoming");
}

/* Moves the view along with the time that has passed since the field that was shown. */
static void
follow (PetriWorkspace *self, const PetriField *field)
{
  const PetriIdentity *identity = petri_insight_get_findings (self->insight)->identity;
  PETRI_NUMBER (elapsed);

  mpz_sub (elapsed, petri_field_get_generation (field), petri_field_get_generation (self->shown));
  if (mpz_sgn (elapsed) == 0)
    return;
  if (self->options.follow && identity && identity->kind == PETRI_KIND_SPACESHIP) {
    double periods =
        (mpz_fits_slong_p (elapsed) ? mpz_get_d (elapsed) : 0) / (double) identity->period;

    petri_viewport_move (&self->viewport, periods * (double) identity->displacement.x,
                         periods * (double) identity->displacement.y);
  } else if (self->options.keep_fitted) {
    petri_viewport_keep_fitted (&self->viewport, field);
  }
}

static void
on_document_changed (PetriWorkspace *self, GParamSpec *property)
{
  PetriField *field = petri_document_get_field (self->document);

  if (field != self->shown) {
    follow (self, field);
    petri_field_take (&self->shown, petri_field_ref (field));
    self->is_fitted = FALSE;
    if (self->options.follow || self->options.keep_fitted)
      announce (self, "view");
  }
  announce (self, property->name);
}

static void
on_notice (PetriWorkspace *self, const char *text, PetriNoticeKind kind)
{
  g_signal_emit_by_name (self, "notice", text, kind);
}

static void
stop_document (PetriWorkspace *self)
{
  g_clear_handle_id (&self->resize_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_pointer (&self->autosave, petri_autosave_free);
  petri_document_close (self->document);
}

static void
release_document (PetriWorkspace *self)
{
  if (!self->document)
    return;
  stop_document (self);
  petri_editor_free (self->editor);
  g_clear_pointer (&self->insight, petri_insight_free);
  petri_field_unref (self->shown);
  g_object_unref (self->document);
}

static void
petri_workspace_finalize (GObject *object)
{
  PetriWorkspace *self = PETRI_WORKSPACE (object);

  g_object_unref (self->bindings);
  release_document (self);
  g_clear_object (&self->incoming);
  g_free (self->drafts_folder);
  G_OBJECT_CLASS (petri_workspace_parent_class)->finalize (object);
}

static void
petri_workspace_class_init (PetriWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = petri_workspace_finalize;
  g_signal_new ("changed", PETRI_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("notice", PETRI_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_STRING, G_TYPE_INT);
}

static void
petri_workspace_init (PetriWorkspace *self)
{
  self->options = (PetriOptions){ .speed = PETRI_SPEED_DEFAULT,
                                  .density_percent = PETRI_DEFAULT_DENSITY_PERCENT,
                                  .show_grid = TRUE };
  self->viewport = petri_viewport_new (1, 1);
  self->bindings = g_binding_group_new ();
}

PetriWorkspace *
petri_workspace_new (const char *drafts_folder)
{
  PetriWorkspace *self = g_object_new (PETRI_TYPE_WORKSPACE, NULL);
  g_autoptr (PetriDocument) document = petri_document_new (NULL, 0);

  self->drafts_folder = g_strdup (drafts_folder);
  petri_workspace_show (self, document, NULL);
  return self;
}

static void
apply_options (PetriWorkspace *self)
{
  petri_document_set_memory_limit (self->document, self->options.memory_limit);
  petri_playback_set_speed (petri_document_get_playback (self->document), self->options.speed);
}

void
petri_workspace_show (PetriWorkspace *self, PetriDocument *document, PetriDraftSlot *slot)
{
  if (self->autosave)
    petri_autosave_discard (self->autosave);
  release_document (self);
  self->document = g_object_ref (document);
  self->editor = petri_editor_new (document, announce_editor, self);
  self->insight = petri_insight_new (document, announce_findings, self);
  self->autosave =
      petri_autosave_new (document, slot ? slot : petri_draft_slot_new (self->drafts_folder));
  self->shown = petri_field_ref (petri_document_get_field (document));
  apply_options (self);
  g_signal_connect_swapped (document, "notify", G_CALLBACK (on_document_changed), self);
  g_signal_connect_swapped (document, "notice", G_CALLBACK (on_notice), self);
  g_binding_group_set_source (self->bindings, document);
  petri_workspace_fit (self);
  announce (self, "document");
  petri_document_refresh (document);
}

void
petri_workspace_hurry (PetriWorkspace *self)
{
  petri_editor_end_drag (self->editor, TRUE);
  petri_document_hurry (self->document);
}

void
petri_workspace_close (PetriWorkspace *self, gboolean discard)
{
  petri_workspace_set_incoming (self, NULL);
  if (discard && self->autosave)
    petri_autosave_discard (self->autosave);
  stop_document (self);
  petri_insight_cancel (self->insight);
}

PetriDocument *
petri_workspace_get_document (PetriWorkspace *self)
{
  return self->document;
}

PetriEditor *
petri_workspace_get_editor (PetriWorkspace *self)
{
  return self->editor;
}

PetriInsight *
petri_workspace_get_insight (PetriWorkspace *self)
{
  return self->insight;
}

const PetriOptions *
petri_workspace_get_options (PetriWorkspace *self)
{
  return &self->options;
}

void
petri_workspace_set_options (PetriWorkspace *self, const PetriOptions *options)
{
  self->options = *options;
  apply_options (self);
  announce (self, "options");
}

PetriPalette
petri_workspace_get_palette (PetriWorkspace *self)
{
  return petri_palette_get (self->options.scheme, self->options.dark);
}

void
petri_workspace_set_incoming (PetriWorkspace *self, PetriDocument *document)
{
  if (self->incoming) {
    g_signal_handlers_disconnect_by_data (self->incoming, self);
    petri_document_cancel_work (self->incoming);
  }
  g_set_object (&self->incoming, document);
  if (document)
    g_signal_connect_object (document, "notify::activity", G_CALLBACK (announce_incoming), self,
                             G_CONNECT_SWAPPED);
  announce_incoming (self);
}

PetriDocument *
petri_workspace_get_incoming (PetriWorkspace *self)
{
  return self->incoming;
}

PetriDocument *
petri_workspace_get_busy_document (PetriWorkspace *self)
{
  return self->incoming ? self->incoming : self->document;
}

void
petri_workspace_escape (PetriWorkspace *self)
{
  gboolean is_searching = petri_insight_is_searching (self->insight, NULL);

  if (!self->incoming && !is_searching) {
    petri_editor_escape (self->editor);
    return;
  }
  if (self->incoming)
    petri_document_cancel_work (self->incoming);
  if (is_searching)
    petri_insight_cancel (self->insight);
  if (petri_document_is_held_up (self->document))
    petri_document_cancel_work (self->document);
}

const PetriViewport *
petri_workspace_get_viewport (PetriWorkspace *self)
{
  return &self->viewport;
}

static void
announce_resize (gpointer data)
{
  PetriWorkspace *self = data;

  self->resize_source = 0;
  announce (self, "view");
}

void
petri_workspace_resize (PetriWorkspace *self, int width, int height)
{
  self->viewport.width = MAX (width, 1);
  self->viewport.height = MAX (height, 1);
  if (self->is_fitted)
    petri_viewport_fit (&self->viewport, petri_document_get_field (self->document));
  if (self->resize_source == 0)
    self->resize_source = g_idle_add_once (announce_resize, self);
}

void
petri_workspace_set_scale (PetriWorkspace *self, double scale)
{
  if (scale == self->viewport.scale)
    return;
  self->viewport.scale = scale;
  if (self->is_fitted)
    petri_viewport_fit (&self->viewport, petri_document_get_field (self->document));
}

static void
note_view_moved (PetriWorkspace *self)
{
  self->is_fitted = FALSE;
  announce (self, "view");
}

void
petri_workspace_pan (PetriWorkspace *self, double dx, double dy)
{
  petri_viewport_pan (&self->viewport, dx, dy);
  note_view_moved (self);
}

void
petri_workspace_zoom (PetriWorkspace *self, int steps, double x, double y)
{
  petri_viewport_zoom (&self->viewport, steps, x, y);
  note_view_moved (self);
}

void
petri_workspace_fit (PetriWorkspace *self)
{
  petri_viewport_fit (&self->viewport, petri_document_get_field (self->document));
  self->is_fitted = TRUE;
  announce (self, "view");
}

gboolean
petri_workspace_has_lost_sight (PetriWorkspace *self)
{
  mpz_srcptr population = petri_document_get_state (self->document)->population;
  PetriRect visible = petri_viewport_get_visible (&self->viewport);
  PetriRect cells;

  if (mpz_sgn (population) == 0 || mpz_cmp_ui (population, MAX_WATCHED_POPULATION) > 0 ||
      !petri_field_get_rect (petri_document_get_field (self->document), &cells, NULL))
    return FALSE;
  cells = petri_rect_intersect (&cells, &visible);
  return petri_rect_is_empty (&cells);
}

void
petri_workspace_reveal_cursor (PetriWorkspace *self)
{
  petri_viewport_reveal (&self->viewport, petri_editor_get_cursor (self->editor), CURSOR_MARGIN);
  self->is_hovered = FALSE;
  note_view_moved (self);
}

void
petri_workspace_fetch_cursor (PetriWorkspace *self)
{
  PetriRect visible = petri_viewport_get_visible (&self->viewport);

  if (!petri_rect_contains (&visible, petri_editor_get_cursor (self->editor)))
    petri_editor_set_cursor (self->editor, self->viewport.centre);
}

void
petri_workspace_hover (PetriWorkspace *self, double x, double y)
{
  PetriPoint before = petri_workspace_get_pointed_cell (self);

  self->is_hovered = TRUE;
  self->hover_x = x;
  self->hover_y = y;
  if (!petri_point_equal (before, petri_workspace_get_pointed_cell (self)))
    announce (self, "pointed-cell");
}

void
petri_workspace_unhover (PetriWorkspace *self)
{
  self->is_hovered = FALSE;
  announce (self, "pointed-cell");
}

PetriPoint
petri_workspace_get_pointed_cell (PetriWorkspace *self)
{
  return self->is_hovered
             ? petri_viewport_get_cell_at (&self->viewport, self->hover_x, self->hover_y)
             : petri_editor_get_cursor (self->editor);
}

void
petri_workspace_paste (PetriWorkspace *self, const PetriSource *source)
{
  petri_workspace_fetch_cursor (self);
  petri_document_paste (self->document, source);
}

void
petri_workspace_watch (PetriWorkspace *self, const char *topics, GCallback func, gpointer object)
{
  static const char *const own[] = { "incoming", "options",      "view", "editor",
                                     "findings", "pointed-cell", NULL };
  g_auto (GStrv) names = g_strsplit (topics, " ", -1);

  g_signal_connect_object (self, "changed::document", func, object, G_CONNECT_SWAPPED);
  for (char **name = names; *name; name++) {
    g_autofree char *signal = g_strconcat ("changed::", *name, NULL);

    g_warn_if_fail (g_strv_contains (own, *name) ||
                    g_object_class_find_property (G_OBJECT_GET_CLASS (self->document), *name));
    g_signal_connect_object (self, signal, func, object, G_CONNECT_SWAPPED);
  }
  ((PetriListenFunc) func) (object);
}

void
petri_workspace_bind (PetriWorkspace *self, const char *property, gpointer target,
                      const char *target_property)
{
  g_binding_group_bind (self->bindings, property, target, target_property, G_BINDING_SYNC_CREATE);
}
