/* Where a command writes, and in which format. */
#pragma once

#include "export/picture.h"
#include "formats/format.h"
#include "formats/info.h"

/* It starts zeroed, or with @is_picture set for a command that draws. */
typedef struct {
  gboolean is_picture;
  char *path, *format_name; /* the options' texts */
  PetriFileType type;
  PetriPicture picture;
} PetriOutput;

void petri_output_clear (PetriOutput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PetriOutput, petri_output_clear)

/* Adds --format, and -o unless the path is an operand. */
void petri_output_add_options (PetriOutput *self, GOptionContext *context, gboolean with_path);
/* Works out the format, once the options are parsed. Having no path is a wrong call if
 * @is_required.
 */
gboolean petri_output_settle (PetriOutput *self, gboolean is_required, GError **error);
gboolean petri_output_is_standard (const PetriOutput *self);
/* Prints any notices. With no path it does nothing. */
gboolean petri_output_write (const PetriOutput *self, const PetriField *field,
                             const PetriInfo *info, GError **error);
