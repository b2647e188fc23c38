sources = files(
  'library-item.c',
  'library.c',
  'rule-index.c',
  'script-index.c',
  'search.c',
)

uses = [document_dep]
