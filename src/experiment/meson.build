sources = files(
  'change.c',
  'checkpoints.c',
  'clipboard.c',
  'draft-slot.c',
  'draft.c',
  'editing.c',
  'era.c',
  'experiment.c',
  'history.c',
  'operation.c',
  'origin.c',
  'saved.c',
  'source.c',
  'storage.c',
  'travel.c',
  'weighing.c',
)

uses = [engine_dep, formats_dep]
