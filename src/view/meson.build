sources = files(
  'camera.c',
  'editor.c',
  'explain.c',
  'graph.c',
  'labels-analysis.c',
  'labels.c',
  'legend.c',
  'lesson.c',
  'lessons.c',
  'pointer.c',
  'scene.c',
  'speed.c',
  'stage.c',
  'workspace.c',
)

uses = [document_dep]
