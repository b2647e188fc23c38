core_sources = files(
  'algebra.c',
  'builder.c',
  'edit.c',
  'error.c',
  'field.c',
  'geometry.c',
  'installation.c',
  'map.c',
  'measure.c',
  'notation.c',
  'number.c',
  'pages.c',
  'planes.c',
  'pool.c',
  'presets.c',
  'rule-parse.c',
  'rule-print.c',
  'rule.c',
  'runs.c',
  'store.c',
  'symmetry.c',
  'topology.c',
  'tree.c',
)

core_uses = [
  declare_dependency(include_directories: source_root),
  gio_dep,
  gmp_dep,
  math_dep,
  threads_dep,
]
core_dep = declare_dependency(
  link_with: static_library('petri-core', core_sources, dependencies: core_uses),
  dependencies: core_uses,
)
