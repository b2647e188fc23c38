schema_folder = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('PETRI_APP_ID', app_id)
config.set_quoted('PETRI_VERSION', meson.project_version())
config.set_quoted('PETRI_LOCALE_FOLDER', get_option('prefix') / get_option('localedir'))
config.set_quoted('PETRI_SCHEMA_FOLDER', schema_folder)
config.set_quoted('PETRI_SCRIPT_FOLDER', script_folder)
configure_file(output: 'config.h', configuration: config)

source_root = include_directories('.')

# Each layer is a library of its `sources`, and `uses` only layers before it.
layers = ['core', 'rules', 'engine', 'formats', 'analysis', 'search', 'render', 'export',
  'experiment', 'script', 'document', 'library', 'view']
foreach layer : layers
  subdir(layer)
  library = static_library('petri-' + layer, sources, dependencies: uses)
  set_variable(layer + '_dep', declare_dependency(link_with: library, dependencies: uses))
endforeach
subdir('app')
subdir('cli')
