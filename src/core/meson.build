sources = files(
  'algebra.c',
  'builder.c',
  'edit.c',
  'error.c',
  'field.c',
  'geometry.c',
  'installation.c',
  'map.c',
  'measure.c',
  'number.c',
  'pages.c',
  'planes.c',
  'pool.c',
  'rule.c',
  'runs.c',
  'store.c',
  'symmetry.c',
  'topology.c',
  'tree.c',
)

uses = [
  declare_dependency(include_directories: source_root),
  gio_dep,
  gmp_dep,
  math_dep,
  threads_dep,
]
