#include "app/card-view.h"

#include "app/thumbnail.h"
#include "app/ui.h"

struct _PetriCardView {
  GtkFlowBoxChild parent_instance;

  PetriExhibit exhibit;
  char *kind;
  PetriTask *filming;
  GPtrArray *frames;
  guint next_frame;

  GtkImage *thumbnail;
  GtkLabel *title, *facts, *figure;
  GtkWidget *soup_button;
};

G_DEFINE_FINAL_TYPE (PetriCardView, petri_card_view, GTK_TYPE_FLOW_BOX_CHILD)

static void
show_frame (PetriCardView *self)
{
  if (self->frames->len > 0)
    petri_thumbnail_show (
        self->thumbnail,
        cairo_surface_reference (self->frames->pdata[self->next_frame++ % self->frames->len]));
}

static void
on_filmed (gpointer owner, GPtrArray *frames, const char *speed)
{
  PetriCardView *self = owner;
  g_autofree char *facts = g_strjoin (" · ", self->kind, speed, NULL);

  self->filming = NULL;
  self->frames = g_ptr_array_ref (frames);
  gtk_label_set_text (self->facts, facts);
  show_frame (self);
}

void
petri_card_view_animate (PetriCardView *self, const PetriPalette *palette)
{
  if (!self->frames && !self->filming)
    self->filming = petri_exhibit_film (&self->exhibit, palette,
                                        gtk_image_get_pixel_size (self->thumbnail) *
                                            gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                                        on_filmed, self);
  else if (self->frames && self->frames->len > 1)
    show_frame (self);
}

void
petri_card_view_rest (PetriCardView *self)
{
  g_clear_pointer (&self->filming, petri_task_abandon);
  g_clear_pointer (&self->frames, g_ptr_array_unref);
}

static void
choose_soup (PetriCardView *self)
{
  g_signal_emit_by_name (self, "soup-chosen");
}

static void
petri_card_view_dispose (GObject *object)
{
  PetriCardView *self = PETRI_CARD_VIEW (object);

  petri_card_view_rest (self);
  petri_exhibit_clear (&self->exhibit);
  g_clear_pointer (&self->kind, g_free);
  G_OBJECT_CLASS (petri_card_view_parent_class)->dispose (object);
}

static void
petri_card_view_class_init (PetriCardViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = petri_card_view_dispose;
  g_signal_new ("soup-chosen", PETRI_TYPE_CARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, PETRI_UI_PATH "card-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PetriCardView, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, PetriCardView, title);
  gtk_widget_class_bind_template_child (widget_class, PetriCardView, facts);
  gtk_widget_class_bind_template_child (widget_class, PetriCardView, figure);
  gtk_widget_class_bind_template_child (widget_class, PetriCardView, soup_button);
  gtk_widget_class_bind_template_callback (widget_class, choose_soup);
}

static void
petri_card_view_init (PetriCardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PetriCardView *
petri_card_view_new (const PetriCard *card)
{
  PetriCardView *self = g_object_new (PETRI_TYPE_CARD_VIEW, NULL);

  self->exhibit = petri_exhibit_copy (&card->exhibit);
  self->kind = g_strdup (card->kind);
  gtk_label_set_text (self->title, card->title);
  gtk_label_set_text (self->facts, card->kind);
  gtk_widget_set_visible (GTK_WIDGET (self->facts), *card->kind != '\0');
  gtk_widget_set_visible (self->soup_button, card->exhibit.apgcode != NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), card->details);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, card->title,
                                  -1);
  petri_card_view_update (self, card);
  return self;
}

void
petri_card_view_update (PetriCardView *self, const PetriCard *card)
{
  gtk_label_set_label (self->figure, card->figure);
}

const PetriExhibit *
petri_card_view_get_exhibit (PetriCardView *self)
{
  return &self->exhibit;
}
