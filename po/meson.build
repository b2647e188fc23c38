translations = i18n.gettext('petri', preset: 'glib', data_dirs: '.')

po_files = []
foreach language : import('fs').read('LINGUAS').split()
  po_files += files(language + '.po')
endforeach

# Unlike i18n.merge_file(), this is made again when a translation changes.
translated_catalogue = custom_target(
  input: '../data/catalogue.xml',
  output: 'catalogue.xml',
  command: [find_program('msgfmt'), '--xml', '--template', '@INPUT@',
    '-d', meson.current_source_dir(), '-o', '@OUTPUT@'],
  env: {'GETTEXTDATADIRS': meson.current_source_dir()},
  depend_files: [po_files, 'its/catalogue.its'],
)
