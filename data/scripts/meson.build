script_folder = get_option('prefix') / datadir / 'petri' / 'scripts'

foreach name : ['longest-soup', 'phases', 'ring', 'two-gliders']
  configure_file(input: name + '.lua', output: name + '.lua', copy: true, install_dir: script_folder)
endforeach
