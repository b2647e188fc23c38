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
  'script-thread.c',
  'scripting.c',
  'sequencer.c',
  'task.c',
  'trial.c',
)

uses = [script_dep, export_dep, search_dep]
