sources = files(
  'film.c',
  'gif.c',
  'marks.c',
  'palette.c',
  'picture.c',
  'raster.c',
  'samples.c',
  'svg.c',
  'trails.c',
  'viewport.c',
)

uses = [analysis_dep, cairo_dep, gif_dep]
