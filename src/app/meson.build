app_sources = files(
  'actions-discover.c',
  'actions-edit.c',
  'actions-file.c',
  'actions-rule.c',
  'actions-run.c',
  'actions-view.c',
  'actions.c',
  'application.c',
  'canvas.c',
  'details-view.c',
  'dialogs.c',
  'export-dialog.c',
  'form.c',
  'keys.c',
  'library-row.c',
  'library-view.c',
  'new-dialog.c',
  'number-dialog.c',
  'opening.c',
  'overlays.c',
  'properties-dialog.c',
  'quirks.c',
  'rule-dialog.c',
  'rule-pictures.c',
  'saving.c',
  'settings.c',
  'shortcuts-window.c',
  'state-picker.c',
  'status-line.c',
  'system-clipboard.c',
  'thumbnail.c',
  'timeline.c',
  'toasts.c',
  'toolbar.c',
  'window.c',
  'zip-dialog.c',
)

app_resources = gnome.compile_resources('resources', 'resources.xml',
  c_name: 'petri',
  source_dir: meson.project_source_root() / 'data',
  extra_args: '--manual-register',
)

app_uses = [library_dep, view_dep, gtk_dep, adwaita_dep]
app_dep = declare_dependency(
  link_with: static_library('petri-app', app_sources, app_resources, dependencies: app_uses),
  dependencies: app_uses,
)

petri = executable('petri', 'main.c', dependencies: app_dep, install: true)
