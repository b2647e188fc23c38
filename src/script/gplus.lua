-- The helpers that Golly's scripts expect from `require "gplus"`, under the same names.

local g = golly()
local _ = require("petri").gettext

local gplus = {
  inside = 0, outside = 1,
  left_right = 0, top_bottom = 1, up_down = 1,
  clockwise = 0, anticlockwise = 1,
  draw = "Draw", pick = "Pick", select = "Select", move = "Move",
  zoomin = "Zoom In", zoomout = "Zoom Out",

  identity = {1, 0, 0, 1}, flip = {-1, 0, 0, -1},
  flip_x = {-1, 0, 0, 1}, flip_y = {1, 0, 0, -1},
  swap_xy = {0, 1, 1, 0}, swap_xy_flip = {0, -1, -1, 0},
  rcw = {0, -1, 1, 0}, rccw = {0, 1, -1, 0},
}

-- Numbers, strings and arrays

function gplus.int(number)
  return (number < 0 and math.ceil or math.floor)(number)
end

function gplus.round(number)
  return gplus.int(number + (number < 0 and -0.5 or 0.5))
end

local function fold(pick, array)
  local best = array[1]
  for i = 2, #array do best = pick(best, array[i]) end
  return best
end

function gplus.min(array) return fold(math.min, array) end
function gplus.max(array) return fold(math.max, array) end

function gplus.equal(first, second)
  for i = 1, math.max(#first, #second) do
    if first[i] ~= second[i] then return false end
  end
  return true
end

function gplus.validint(text)
  return text:gsub(",", ""):find("^[-+]?%d+$") ~= nil
end

-- A separator at the very end starts no further part.
function gplus.split(text, separator)
  separator = separator or " "
  local parts, rest = {}, 1
  for part, after in text:gmatch("(.-)" .. separator:gsub("%p", "%%%0") .. "()") do
    parts[#parts + 1], rest = part, after
  end
  if rest <= #text or #parts == 0 then parts[#parts + 1] = text:sub(rest) end
  return table.unpack(parts)
end

function gplus.trace(message)
  if message == nil or message == "" then return message end
  return debug.traceback(message, 2)
end

-- The view and the field

function gplus.getposint()
  local x, y = g.getpos()
  return math.tointeger(x), math.tointeger(y)
end

function gplus.setposint(x, y)
  g.setpos(tostring(x), tostring(y))
end

-- One cell for each step along the longer side. Halves round away from the start.
function gplus.drawline(x1, y1, x2, y2, state)
  local steps = math.max(math.abs(x2 - x1), math.abs(y2 - y1), 1)
  local function along(from, to, step)
    local distance = (2 * step * math.abs(to - from) + steps) // (2 * steps)
    return to < from and from - distance or from + distance
  end
  for step = 0, steps do
    g.setcell(along(x1, x2, step), along(y1, y2, step), state or 1)
  end
end

-- Rectangles

function gplus.getedges(rect)
  local x, y, width, height = table.unpack(rect)
  return x, y, x + width - 1, y + height - 1
end

function gplus.rect(array)
  if #array == 0 then return {empty = true} end
  if #array ~= 4 then error(_("A rectangle is {x, y, width, height}"), 2) end
  local x, y, width, height = table.unpack(array)
  if width <= 0 or height <= 0 then
    error(_("The width and the height of a rectangle must be above 0"), 2)
  end

  local rect = {empty = false, x = x, y = y, wd = width, ht = height}
  rect.width, rect.height = width, height
  rect.left, rect.top, rect.right, rect.bottom = gplus.getedges(array)
  function rect.visible() return g.visrect({rect.x, rect.y, rect.wd, rect.ht}) end
  return rect
end

function gplus.getminbox(cells)
  cells = rawget(cells, "array") or cells
  if #cells < 2 then return gplus.rect({}) end
  local left, top, right, bottom = cells[1], cells[2], cells[1], cells[2]
  for i = 1, #cells - 1, 2 + #cells % 2 do
    left, right = math.min(left, cells[i]), math.max(right, cells[i])
    top, bottom = math.min(top, cells[i + 1]), math.max(bottom, cells[i + 1])
  end
  return gplus.rect({left, top, right - left + 1, bottom - top + 1})
end

-- Patterns. A transformation is {x, y, matrix}: the matrix first, and then the move.

function gplus.compose(first, second)
  local matrix = second[3]
  local function map(x, y)
    return matrix[1] * x + matrix[2] * y, matrix[3] * x + matrix[4] * y
  end
  local x, y = map(first[1], first[2])
  local xx, yx = map(first[3][1], first[3][3])
  local xy, yy = map(first[3][2], first[3][4])
  return {x + second[1], y + second[2], {xx, xy, yx, yy}}
end

local Pattern = {}

local function spread(x, y, matrix)
  return x or 0, y or 0, table.unpack(matrix or gplus.identity, 1, 4)
end

local function wrap(cells)
  return setmetatable({array = cells}, Pattern)
end

function Pattern.__add(first, second) return wrap(g.join(first.array, second.array)) end

local function evolve(pattern, generations) return wrap(g.evolve(pattern.array, generations)) end

-- Scripts call these with a dot, as in glider.put(3, 4).
local methods = {}

function methods.t(self, x, y, matrix)
  if type(x) == "table" then x, y, matrix = table.unpack(x) end
  return wrap(g.transform(self.array, spread(x, y, matrix)))
end

function methods.put(self, x, y, matrix, mode)
  local x0, y0, xx, xy, yx, yy = spread(x, y, matrix)
  g.putcells(self.array, x0, y0, xx, xy, yx, yy, mode)
end

function methods.display(self, title, ...)
  g.new(title or "untitled")
  methods.put(self, ...)
  g.fit()
end

function methods.save(self, path) g.store(self.array, path) end

local operators = {add = Pattern.__add, evolve = evolve}

-- pattern[n] is the pattern n generations later.
function Pattern.__index(self, key)
  local method = methods[key]
  if method then return function(...) return method(self, ...) end end
  return tonumber(key) and evolve(self, key) or operators[key]
end

function gplus.pattern(source, x, y, matrix)
  if type(source) == "string" then return wrap(g.parse(source, spread(x, y, matrix))) end
  if getmetatable(source) == Pattern then source = source.array end
  return wrap(g.join(source or {}, {}))
end

-- Timers, in milliseconds. One that runs inside another is listed in braces.

local timers, order, depth = {}, {}, 0

function gplus.timerstart(name)
  name = name or ""
  if not timers[name] then
    timers[name] = {name = name, value = 0, depth = depth}
    order[#order + 1] = timers[name]
  end
  depth = depth + 1
  timers[name].since = g.millisecs()
end

function gplus.timersave(name)
  local timer, now = timers[name or ""], g.millisecs()
  if not timer then return 0 end
  depth = depth - 1
  timer.value, timer.since, timer.depth = now - timer.since, now, depth
  return timer.value
end

function gplus.timervalue(name)
  return (timers[name or ""] or {value = 0}).value
end

function gplus.timerresetall()
  timers, order, depth = {}, {}, 0
end

function gplus.timervalueall(precision)
  local format = "%s %." .. math.max(precision or 1, 0) .. "fms"
  local words, open = {}, 0
  for i = 1, #order do
    local timer = order[i]
    if timer.depth ~= open then words[#words + 1] = timer.depth > open and "{" or "}" end
    open = timer.depth
    words[#words + 1] = format:format(timer.name, timer.value)
  end
  gplus.timerresetall()
  return table.concat(words, " ") .. (" }"):rep(open)
end

return gplus
