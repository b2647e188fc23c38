sources = files(
  'catalogue-entries.c',
  'catalogue.c',
  'census.c',
  'code.c',
  'identify.c',
  'isolate.c',
  'object.c',
  'portrait.c',
  'rewind.c',
  'separate.c',
  'walk.c',
)

uses = [engine_dep, formats_dep]
