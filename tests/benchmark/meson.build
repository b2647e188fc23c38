executable('drawing', 'drawing.c', dependencies: support_dep)
executable('editing', 'editing.c', dependencies: support_dep)
executable('responsiveness', 'responsiveness.c', dependencies: [support_dep, app_dep])
executable('journey', 'journey.c', dependencies: [support_dep, app_dep])
