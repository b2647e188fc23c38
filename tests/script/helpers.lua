-- Prints what gplus gives, so that Golly's own can be compared with it.

local g = golly()
local gp = require "gplus"
local function say(...) print(table.concat({...}, " ")) end
local function list(array) say(table.unpack(array)) end

say(gp.int(-2.7), gp.int(2.7), gp.round(-2.5), gp.round(2.5), gp.round(2.4))
say(gp.min({3, -1, 2}), gp.max({3, -1, 2}), tostring(gp.min({})))
for _, text in ipairs({"", "-1,000", "+5", "1.5", "x"}) do say(tostring(gp.validint(text))) end
for _, text in ipairs({"", "a", "a b", " a  b ", "  "}) do print(gp.split(text)) end
print(gp.split("B3/S23:T1.5", ":"))
print(gp.split("a.%b.%", ".%"))
print(gp.equal({1, 2}, {1, 2}), gp.equal({1, 2}, {1}), gp.equal({}, {}))
say(gp.getedges({1, 2, 3, 4}))

local rect = gp.rect({1, 2, 3, 4})
say(rect.x, rect.y, rect.wd, rect.ht, rect.left, rect.top, rect.right, rect.bottom, rect.width)
print(rect.empty, gp.rect({}).empty, (pcall(gp.rect, {1})), (pcall(gp.rect, {1, 1, 0, 1})))

local glider = gp.pattern("bo$2bo$3o!", 3, 4, gp.rcw)
for _, cells in ipairs({glider, {5, 6, 2}, {5, 6, 2, -7, 8, 1, 0}}) do
  local box = gp.getminbox(cells)
  say(box.x, box.y, box.wd, box.ht)
end
local move = gp.compose({1, 2, gp.rccw}, {30, 40, gp.swap_xy_flip})
say(move[1], move[2], table.unpack(move[3]))
list(glider.t(move).array)
list((glider[3].t(1, 1) + gp.pattern(glider) + gp.pattern({9, 9}) + gp.pattern()).array)
list(glider.evolve(glider, 2).array)

glider.display("shown", 1, 1, gp.flip_y)
glider.put(1, 0, nil, "xor")
for x = -7, 7, 2 do gp.drawline(20, 0, 20 + x, x * x % 5 - 4) end
gp.drawline(30, 0, 31, 6)
gp.drawline(40, 0, 40, 0)
list(g.getcells(g.getrect()))
gp.setposint(-5, 7)
say(g.getname(), gp.getposint())

gp.timerstart("outer")
gp.timerstart("inner")
gp.timersave("inner")
print(gp.timersave("outer") == gp.timervalue("outer"), gp.timervalue("none"))
print((gp.timervalueall(2):gsub("%d+%.%d%d", "N")), gp.timervalueall())
