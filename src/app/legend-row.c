#include "app/legend-row.h"

#include "view/legend.h"

#define BADGE_SIDE 20
#define ENTRY_SPACING 14
#define LABEL_SPACING 5

struct _PetriLegendRow {
  AdwBin parent_instance;

  PetriWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (PetriLegendRow, petri_legend_row, ADW_TYPE_BIN)

typedef struct {
  PetriBadge badge;
  PetriPalette palette;
} Sample;

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Sample *sample = data;

  petri_badge_draw (&sample->badge, cr, BADGE_SIDE, &sample->palette);
}

static GtkWidget *
new_entry (const PetriLegendEntry *entry, PetriPalette palette)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, LABEL_SPACING);
  GtkDrawingArea *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", BADGE_SIDE,
                                       "content-height", BADGE_SIDE, "valign", GTK_ALIGN_CENTER,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (
      area, draw_sample, g_memdup2 (&(Sample){ entry->badge, palette }, sizeof (Sample)), g_free);
  gtk_widget_add_css_class (GTK_WIDGET (area), "sample");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (area));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", entry->label, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  return box;
}

static void
update (PetriLegendRow *self)
{
  g_autoptr (GArray) entries = petri_legend_list_entries (self->workspace);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, ENTRY_SPACING);

  for (guint i = 0; i < entries->len; i++)
    gtk_box_append (GTK_BOX (box), new_entry (&g_array_index (entries, PetriLegendEntry, i),
                                              petri_workspace_get_field_palette (self->workspace)));
  adw_bin_set_child (ADW_BIN (self), box);
  gtk_widget_set_visible (GTK_WIDGET (self), entries->len > 0);
}

static void
petri_legend_row_class_init (PetriLegendRowClass *class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "legend");
}

static void
petri_legend_row_init (PetriLegendRow *self)
{
}

void
petri_legend_row_bind (PetriLegendRow *self, PetriWorkspace *workspace)
{
  self->workspace = workspace;
  petri_workspace_watch (workspace, "rule colours options", G_CALLBACK (update), self);
}
