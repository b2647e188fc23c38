-- Calls every function with all sorts of arguments. Each call must return, or raise an error.

local g = golly()
local random = require("checks").seeded(7)

local huge, least = math.maxinteger, math.mininteger
local values = {
  false, true, print, io.stdout, coroutine.running(), 0, 1, 2, -1, 7, 256, 0.5, 0 / 0, 1 / 0,
  1 << 60, -1 << 60, huge, least, "", "x", "or", "rle", "rules", "5", "-5", "\0", "\xff%s", ".",
  "B3/S23:T5,5", "WireWorld", "showgrid", "select", "bo$2bo$3o!", {}, {0}, {1}, {{}}, {"x", 1},
  {0, 0, 1, 0, 2, 0}, {0, 0, 300}, {0, 0, -1}, {huge, least}, {-2, -2, 5, 5}, {0, 0, huge, huge},
  {least, least, 1, 1}, {-1 << 60, -1 << 60, 1 << 61, 1 << 61}, {1, 2, nil, 4},
  setmetatable({}, {__len = error, __index = error}),
}
-- Large numbers are right for these, but would take for ever.
local slow = {sleep = true, advance = true, run = true, evolve = true, setstep = true,
              setbase = true, identify = true, census = true, apgcode = true}

local functions = {}
for _, library in ipairs({g, petri}) do
  for name, func in pairs(library) do functions[#functions + 1] = {name = name, func = func} end
end
table.sort(functions, function(a, b) return a.name < b.name end)

local function pick(name)
  local value = values[random(1, #values + 1)]
  if slow[name] and math.type(value) == "integer" and value > 7 then return 3 end
  return value
end

local errors = 0
for round = 1, 6000 do
  if round % 20 == 1 then
    g.new("")
    g.setrule("Life")
    g.putcells(g.parse("bo$2bo$3o!"))
    g.select({-2, -2, 5, 5})
  end
  local chosen, arguments = functions[random(1, #functions)], {}
  local count = random(0, 3) == 0 and random(0, 9) or random(1, 3)
  for i = 1, count do arguments[i] = pick(chosen.name) end
  local ok, message = pcall(chosen.func, table.unpack(arguments, 1, count))
  if not ok then
    assert(type(message) == "string" and #message > 0, chosen.name)
    errors = errors + 1
  end
end
g.continue("")
print(#functions, errors > 1000)
