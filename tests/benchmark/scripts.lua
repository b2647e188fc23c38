-- The workloads of the benchmark's section on scripts. Each returns a sum to check it by.

local g = golly()
local glider = g.parse("bo$2bo$3o!")

-- Two gliders that cross, in 2,000 ways and at five places.
local function sum_of_collisions(run)
  local sum = 0
  for i = 0, 9999 do
    local x, y = 12 + i // 4 % 50, i // 200 % 10 - 5
    local other = g.transform(g.evolve(glider, i % 4), x, y, -1, 0, 0, 1)
    sum = sum + #run(g.transform(g.join(glider, other), i // 2000 * 37, 0))
  end
  return sum
end

local function run_on_field(cells)
  g.putcells(cells)
  g.run(256)
  return g.getcells(g.getrect())
end

local workloads = {}

function workloads.rows()
  for y = 0, 999 do
    for x = 0, 999 do g.setcell(x, y, 1) end
  end
  return g.getpop()
end

function workloads.scattered()
  local seed = 1
  for _ = 1, 1000000 do
    seed = seed * 48271 % 2147483647
    g.setcell(seed % 5000, seed // 5000 % 5000, 1)
  end
  return g.getpop()
end

function workloads.new()
  return sum_of_collisions(function(cells)
    g.new("")
    return run_on_field(cells)
  end)
end

function workloads.clear()
  return sum_of_collisions(function(cells)
    if not g.empty() then
      g.select(g.getrect())
      g.clear(0)
    end
    return run_on_field(cells)
  end)
end

function workloads.evolve()
  return sum_of_collisions(function(cells) return g.evolve(cells, 256) end)
end

function workloads.steps()
  local sum = 0
  g.putcells(glider)
  for _ = 1, 100000 do
    g.run(1)
    sum = sum ~ g.hash(g.getrect())
  end
  return sum
end

-- Prints the sum and the microseconds. After g.new, Golly keeps no undo.
return function(name)
  g.new("")
  local start = g.millisecs()
  local sum = workloads[name]()
  print(sum, math.floor((g.millisecs() - start) * 1000))
  io.stdout:flush()
end
