formats_sources = files(
  'apgcode.c',
  'caveats.c',
  'dblife.c',
  'format.c',
  'info.c',
  'life-105.c',
  'life-106.c',
  'load.c',
  'macrocell-read.c',
  'macrocell-write.c',
  'mcell.c',
  'plaintext.c',
  'reading.c',
  'replace.c',
  'rle-header.c',
  'rle-read.c',
  'rle-write.c',
  'run-decoder.c',
  'save.c',
  'text.c',
  'unpack.c',
  'writing.c',
  'zip.c',
)

formats_uses = [core_dep, archive_dep, gio_unix_dep]
formats_dep = declare_dependency(
  link_with: static_library('petri-formats', formats_sources, dependencies: formats_uses),
  dependencies: formats_uses,
)
