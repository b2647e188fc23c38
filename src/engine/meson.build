sources = files(
  'blocks.c',
  'bytecode.c',
  'cell-cache.c',
  'cell-window.c',
  'circuit.c',
  'crew.c',
  'cycle.c',
  'direct.c',
  'dish.c',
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
  'patches.c',
  'polish.c',
  'program.c',
  'questions.c',
  'referee.c',
  'round.c',
  'sheet.c',
  'sums.c',
  'synthesis.c',
  'team.c',
  'tiles.c',
)

kernel_sources = files('kernel.c', 'sweep.c')
instruction_sets = {'baseline': []}
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += {'avx2': ['-mavx2'], 'avx512': ['-mavx512f', '-mavx512bw', '-mavx512vl']}
endif
kernels = []
foreach name, flags : instruction_sets
  kernels += static_library('petri-kernel-' + name, kernel_sources,
    c_args: flags + ['-DINSTRUCTION_SET=' + name],
    dependencies: core_dep,
  )
endforeach

uses = [core_dep, declare_dependency(link_with: kernels)]
