sources = files(
  'culture.c',
  'fleet.c',
  'incubator.c',
  'results-file.c',
  'results.c',
  'search.c',
)

uses = [analysis_dep]
