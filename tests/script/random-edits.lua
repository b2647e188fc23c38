-- Prints the result of each of some thousands of calls, so that Golly can be compared with Petri.

local g = golly()
local random = require("checks").seeded(1)

local rules = {
  "B3/S23", "B36/S23", "345/2/4", "B3/S23:T30,21", "B2/S34H", "B3/S23:P25,25", "WireWorld",
  "B2-a/S12", "12/34/3:T20,20", "R2,C0,M1,S5..9,B6..7,NM:T40,40", "B3/S23:K20*,24",
}
local matrices = {{1, 0, 0, 1}, {-1, 0, 0, 1}, {0, 1, 1, 0}, {0, -1, 1, 0}}

local function pick(array) return array[random(1, #array)] end
local function list(array) return table.concat(array, ",") end
local function rect() return {random(-8, 2), random(-8, 2), random(1, 7), random(1, 7)} end

local function cells(has_states)
  local array = {}
  for _ = 1, random(0, 25) do
    array[#array + 1] = random(-5, 5)
    array[#array + 1] = random(-5, 5)
    if has_states then array[#array + 1] = random(0, g.numstates() - 1) end
  end
  if has_states and #array % 2 == 0 then array[#array + 1] = 0 end
  return array
end

local function any_cells() return cells(random(0, 1) == 0) end

local calls = {
  function()
    local xx, xy, yx, yy = table.unpack(pick(matrices))
    local mode = pick({"or", "xor", "copy", "and", "not"})
    local array = mode == "xor" and g.numstates() > 2 and cells(true) or any_cells()
    g.putcells(array, random(-3, 3), random(-3, 3), xx, xy, yx, yy, mode)
  end,
  function()
    g.copy()
    g.paste(random(-8, 0), random(-8, 0), pick({"or", "xor", "copy", "and"}))
    local width, height, array = g.getclip()
    return list({width, height, list(array)})
  end,
  function()
    g.setbase(random(2, 3))
    g.setstep(random(-1, 2))
    g.step()
  end,
  function() g.setcell(random(-9, 9), random(-9, 9), random(0, g.numstates() - 1)) end,
  function() g.run(random(0, 6)) end,
  function() g.select(rect()) end,
  function() g.flip(random(0, 1)) end,
  function() g.rotate(random(0, 1)) end,
  function() g.advance(random(0, 1), random(1, 3)) end,
  function() g.clear(random(0, 4) // 4) end,
  function() g.shrink(random(0, 1) == 0) end,
  function() g.cut() end,
  function() return list(g.evolve(any_cells(), random(1, 5))) end,
  function() return list(g.join(any_cells(), any_cells())) end,
  function() return g.hash(rect()) end,
  function() return list(g.getcells(rect())) end,
  function() return random(0, 2) == 0 and g.reset() end,
  function() g.setgen(pick({"+4", "-2", "10"})) end,
  function() return random(0, 4) == 0 and g.setrule(pick(rules)) end,
}

for _ = 1, 200 do
  g.new("")
  g.setrule(pick(rules))
  g.putcells(any_cells())
  g.select(rect())
  for _ = 1, 14 do
    local number = random(1, #calls)
    local ok, result = pcall(calls[number])
    print(number, ok, ok and result, g.getrule(), g.getgen(), list(g.getselrect()),
          list(g.getcells(g.getrect())))
  end
end
