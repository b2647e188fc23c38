sources = files(
  'change.c',
  'checkpoints.c',
  'copying.c',
  'draft-slot.c',
  'draft.c',
  'editing.c',
  'era.c',
  'experiment.c',
  'fragment.c',
  'history.c',
  'keeping.c',
  'operation.c',
  'origin.c',
  'pasting.c',
  'piece.c',
  'saved.c',
  'source.c',
  'storage.c',
  'travel.c',
  'weighing.c',
)

uses = [analysis_dep]
