sources = files(
  'badge.c',
  'explanation.c',
  'lattice.c',
  'marks.c',
  'palette.c',
  'raster.c',
  'samples.c',
  'trails.c',
  'viewport.c',
)

uses = [core_dep, cairo_dep]
