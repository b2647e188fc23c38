sources = files(
  'catalogue-entries.c',
  'catalogue.c',
  'census.c',
  'code.c',
  'identify.c',
  'isolate.c',
  'portrait.c',
  'separate.c',
  'walk.c',
)

uses = [engine_dep, formats_dep]
