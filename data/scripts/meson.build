script_folder = get_option('prefix') / datadir / 'petri' / 'scripts'

foreach name : ['longest-soup', 'phases', 'ring', 'two-gliders']
  import('fs').copyfile(name + '.lua', install: true, install_dir: script_folder)
endforeach
