sources = files(
  'editor.c',
  'labels-analysis.c',
  'labels.c',
  'pointer.c',
  'scene.c',
  'speed.c',
  'workspace.c',
)

uses = [document_dep]
