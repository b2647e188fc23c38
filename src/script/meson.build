sources = files(
  'api-cells.c',
  'api-clipboard.c',
  'api-colours.c',
  'api-files.c',
  'api-folders.c',
  'api-layers.c',
  'api-options.c',
  'api-petri.c',
  'api-rules.c',
  'api-running.c',
  'api-selection.c',
  'api-talk.c',
  'api-view.c',
  'arrays.c',
  'interpreter.c',
  'interruption.c',
  'layer.c',
  'libraries.c',
  'notation.c',
  'script.c',
  'snapshot.c',
)

sources += gnome.compile_resources('modules', 'modules.xml', c_name: 'petri_modules')

uses = [experiment_dep, render_dep, lua_dep]
