sources = files(
  'library-item.c',
  'library.c',
  'search.c',
)

uses = [document_dep]
