sources = files(
  'library-item.c',
  'library.c',
)

uses = [document_dep]
