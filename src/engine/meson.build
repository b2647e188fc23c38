sources = files(
  'blocks.c',
  'cell-cache.c',
  'cell-window.c',
  'circuit.c',
  'crew.c',
  'cycle.c',
  'direct.c',
  'edges.c',
  'engine.c',
  'fine-tree.c',
  'formula.c',
  'grid.c',
  'hashlife.c',
  'kernel-list.c',
  'logic.c',
  'machine-code.c',
  'netlist.c',
  'polish.c',
  'program.c',
  'questions.c',
  'referee.c',
  'round.c',
  'sums.c',
  'synthesis.c',
  'team.c',
  'tiles.c',
)

kernel_sources = files('kernel.c', 'sweep.c')
kernels = [static_library('petri-kernel-baseline', kernel_sources, dependencies: core_dep)]
if host_machine.cpu_family() == 'x86_64'
  foreach name, flags : {'avx2': ['-mavx2'], 'avx512': ['-mavx512f', '-mavx512bw', '-mavx512vl']}
    kernels += static_library('petri-kernel-' + name, kernel_sources, c_args: flags, dependencies: core_dep)
  endforeach
endif

uses = [core_dep, declare_dependency(link_with: kernels)]
