sources = files(
  'camera.c',
  'captions.c',
  'comments.c',
  'controls.c',
  'editor.c',
  'explain.c',
  'finder.c',
  'gallery.c',
  'graph.c',
  'inspection.c',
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

uses = [document_dep, pango_dep]
