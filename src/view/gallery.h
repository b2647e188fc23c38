/* The results of a soup search as cards, in the order and the words in which they are shown. */
#pragma once

#include "document/exhibit.h"

typedef enum {
  PETRI_GALLERY_RAREST,
  PETRI_GALLERY_BY_KIND,
  PETRI_GALLERY_SOUPS,
} PetriGalleryOrder;

typedef struct {
  PetriExhibit exhibit;
  char *title;
  char *kind;   /* such as "Period 15" */
  char *figure; /* its count, or a soup's number */
  char *details;
} PetriCard;

typedef struct {
  const char *title;
  GPtrArray *cards;
  guint n_left_out;
} PetriGallerySection;

#define PETRI_GALLERY_SECTIONS 4

/* Any of its sections may have no cards. */
typedef struct {
  PetriGallerySection sections[PETRI_GALLERY_SECTIONS];
} PetriGallery;

/* No section has more than @limit cards. There may be no @results. */
PetriGallery petri_gallery_arrange (const PetriResults *results, PetriGalleryOrder order,
                                    guint limit);
void petri_gallery_clear (PetriGallery *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PetriGallery, petri_gallery_clear)

/* It tells a card from the others of its search. */
const char *petri_card_get_key (const PetriCard *self);

/* Two lines: how far a search has come; and its @speed in soups a second, or else what it is of. */
char *petri_label_search (const PetriResults *results, guint64 speed);
char *petri_label_symmetry (const PetriSoupSymmetry *symmetry);
