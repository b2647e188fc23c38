sources = files(
  'appearance.c',
  'culture.c',
  'fleet.c',
  'incubator.c',
  'results-file.c',
  'results.c',
  'search.c',
)

uses = [analysis_dep]
