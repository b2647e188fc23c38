datadir = get_option('datadir')

mime_types = ''
foreach suffix : ['', '-rle', '-plaintext', '-macrocell', '-mcell', '-rule', '-gzip']
  mime_types += 'application/x-life' + suffix + ';'
endforeach
substitutions = {'bindir': get_option('prefix') / get_option('bindir'), 'mime_types': mime_types}

desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: substitutions,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

configure_file(
  input: app_id + '.thumbnailer.in',
  output: app_id + '.thumbnailer',
  configuration: substitutions,
  install_dir: datadir / 'thumbnailers',
)

subdir('scripts')

install_man('petri.1', 'petri-cli.1')

schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)

icon_files = files(app_id + '.svg', app_id + '-symbolic.svg')
install_data(icon_files[0], install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data(icon_files[1], install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

# Petri has no home page. AppStream asks for one from version 1, and knows no such tag before it.
appstream = find_program('appstreamcli', version: '>= 1', required: false)
waivers = appstream.found() ? ['--override', 'url-homepage-missing=info'] : []

validations = {
  'desktop file': ['desktop-file-validate', [desktop_file]],
  'metainfo': ['appstreamcli', ['validate', '--no-net', '--explain', waivers, metainfo_file]],
  'schema': ['glib-compile-schemas', ['--strict', '--dry-run', meson.current_source_dir()]],
  'icons': ['xmllint', ['--noout', icon_files]],
}
foreach name, validation : validations
  validator = find_program(validation[0], required: false)
  if validator.found()
    test(name, validator, args: validation[1], suite: 'data')
  endif
endforeach
