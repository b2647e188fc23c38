sources = files(
  'appearance.c',
  'culture.c',
  'fleet.c',
  'growth.c',
  'incubator.c',
  'results-file.c',
  'results.c',
  'search.c',
)

uses = [analysis_dep]
