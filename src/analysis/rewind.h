/* Life cannot run backwards, but what repeats can: its past is in its future. */
#pragma once

#include "core/field.h"

/* The cells of a generation before @field, which is isolated on the plane. It must
 * repeat, or be made of objects that each do, such as gliders on their way to a collision. */
PetriField *petri_field_rewind (PetriField *field, GCancellable *cancellable, GError **error);
