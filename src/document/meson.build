sources = files(
  'autosave.c',
  'commands.c',
  'document.c',
  'exhibit.c',
  'export.c',
  'findings.c',
  'hunt.c',
  'insight.c',
  'lookup.c',
  'pace.c',
  'playback.c',
  'preview.c',
  'queue.c',
  'readout.c',
  'sequencer.c',
  'task.c',
  'trial.c',
)

uses = [experiment_dep, export_dep, search_dep]
