sources = files(
  'bestiary.c',
  'catalogue.c',
  'census.c',
  'chart.c',
  'clusters.c',
  'code.c',
  'course.c',
  'groups.c',
  'identify.c',
  'isolate.c',
  'look.c',
  'object.c',
  'portrait.c',
  'repeat.c',
  'rewind.c',
  'separate.c',
  'survey.c',
  'walk.c',
)
sources += custom_target(
  input: translated_catalogue,
  output: 'catalogue-entries.c',
  command: [find_program('../../build-aux/compile-catalogue.py'), '@INPUT@', '@OUTPUT@'],
)

uses = [engine_dep, formats_dep]
