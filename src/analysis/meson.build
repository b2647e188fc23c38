sources = files(
  'catalogue.c',
  'census.c',
  'code.c',
  'identify.c',
  'isolate.c',
  'object.c',
  'portrait.c',
  'repeat.c',
  'rewind.c',
  'separate.c',
  'walk.c',
)
sources += custom_target(
  input: translated_catalogue,
  output: 'catalogue-entries.c',
  command: [find_program('../../build-aux/compile-catalogue.py'), '@INPUT@', '@OUTPUT@'],
)

uses = [engine_dep, formats_dep]
