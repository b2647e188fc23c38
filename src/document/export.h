#pragma once

#include "document/document.h"
#include "export/picture.h"

/* Writes a picture of the field on screen to @file, while editing and playback go on. A notice
 * tells how that went. */
void petri_document_export (PetriDocument *self, const PetriPicture *picture, GFile *file);
