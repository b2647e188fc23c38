cli_sources = files(
  'advance.c',
  'analyse.c',
  'command.c',
  'convert.c',
  'input.c',
  'interrupt.c',
  'main.c',
  'meter.c',
  'output.c',
  'render.c',
  'run.c',
  'script.c',
  'search-report.c',
  'search.c',
  'soup.c',
)

petri_cli = executable('petri-cli', cli_sources,
  dependencies: [export_dep, script_dep, search_dep, gio_unix_dep],
  install: true,
)
