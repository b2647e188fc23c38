-- Each group of functions. The values are Golly's, where it has the function.

local g = golly()
local checks = require "checks"
local same, fails = checks.same, checks.fails
local glider = g.parse("bo$2bo$3o!")
local function all() return g.getcells(g.getrect()) end

do -- Strings of cells
  same(g.parse("\n .*\n\n **\n", 5, 0), {6, 0, 5, 1, 6, 1})
  same(g.parse("2o\n$o!o"), {0, 0, 1, 0, 0, 1})
  same(g.parse(".A$pAyO"), {1, 0, 1, 0, 1, 25, 1, 1, 255})
  same(g.parse("AB"), {0, 0, 1, 1, 0, 2, 0})
  same(g.parse("#C A note.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"), glider)
  for _, line_end in ipairs {"\n", "\r\n", "\r"} do
    for _, text in ipairs {"#N Glider|x = 3, y = 3|bo$2bo$|3o!|", "#D A ship.|.*|..*|***|"} do
      for _, opening in ipairs {"", "\u{feff}", "[code]"} do
        same(g.parse(opening .. text:gsub("|", line_end)), glider)
      end
    end
  end
  same(g.parse("#C Only a note."), {})
  same(g.parse("3"), {})
  same(g.join({}, {0}), {})
  same(g.join({1.0, "2"}, {0}), {1, 2, 1})
  fails("Element 2 of argument 1", g.join, {1, 2.5}, {})
  fails("5 elements", g.putcells, {1, 2, 1, 4, 5})
  fails("2^60", g.transform, {math.maxinteger, 0}, 1, 0)
  fails("2^60", g.parse, "99999999999999999999o")
end

do -- Cells and edges
  g.new("")
  g.setcell(-1 << 60, 1 << 60, 1)
  same(g.getrect(), {-1 << 60, 1 << 60, 1, 1})
  fails("2^60", g.setcell, (1 << 60) + 1, 0, 1)
  fails("no state 2", g.setcell, 0, 0, 2)
  g.setrule("B3/S23:T10,8")
  same({g.getwidth(), g.getheight(), g.getpop()}, {10, 8, 0})
  fails("5, 0 lies outside", g.getcell, 5, 0)
  fails("outside", g.select, {0, 0, 6, 1})
  fails("above 0", g.getcells, {0, 0, 0, 1})
  g.select({0, 0, 1, 1})
  g.copy()
  same(g.getclipstr(), "x = 1, y = 1, rule = B3/S23:T10,8\n!\n")
  g.setrule("")
  g.putcells(glider, 7, -3)
  same(g.hash(g.getrect()), -1009722861)
end

do -- Rules keep the numbers of states, and algorithms are only named
  g.new("")
  g.setrule("LifeSuper")
  g.putcells({0, 0, 2, 1, 0, 9, 0})
  same({g.getalgo(), g.getbase(), g.getpop()}, {"Super", 8, 2})
  g.setrule("/2/4")
  same(all(), {0, 0, 2, 1, 0, 3, 0})
  g.select({0, 0, 20, 20})
  g.randfill(100)
  local states, cells = {}, all()
  for i = 3, #cells, 3 do states[cells[i]] = cells[i] end
  same(states, {1, 2, 3})
  g.setalgo("HashLife")
  same({g.getalgo(), g.getrule()}, {"Generations", "/2/4"})
  for rule, expected in pairs({
    ["B2/S34H"] = {"QuickLife", "Hexagonal"}, ["B1/S1V"] = {"QuickLife", "von Neumann"},
    ["WireWorld"] = {"RuleLoader", "Square"},
    ["R2,C0,S3,B3,NL"] = {"Larger than Life", "Triangular"},
  }) do
    g.setrule(rule)
    same({g.getalgo(), g.getgridtype()}, expected)
  end
  fails("QuickLife", g.setalgo, "Fastest")
end

do -- A table that the script writes, rewrites and removes
  local function define(result)
    local file <close> = assert(io.open(g.getdir("rules") .. "Mine.rule", "w"))
    file:write("@RULE Mine\n@TABLE\nn_states:4\nneighborhood:oneDimensional\nsymmetries:none\n")
    file:write("1,0,0,", result, "\n")
  end
  for result = 2, 3 do
    define(result)
    g.setrule("Mine")
    same(g.evolve({0, 0}, 1), {0, 0, result})
  end
  os.remove(g.getdir("rules") .. "Mine.rule")
  g.setrule("Life")
  g.setrule("Mine")
  same(g.evolve({0, 0}, 1), {0, 0, 3})
  g.setrule("Life")
end

do -- Generations
  g.new("")
  g.run(5)
  same(g.getgen(), "0")
  g.putcells(glider)
  g.setgen("1,000")
  g.setbase(2)
  g.setstep(100)
  g.step()
  same(g.getgen(" "), "1 267 650 600 228 229 401 496 703 206 376")
  fails("2^60", g.getrect)
  g.setcell(0, 0, 1)
  same(g.getpop(), "6")
  g.setrule("Seeds")
  g.setstep(0)
  g.reset()
  same({g.getgen(), g.getrule(), g.getstep()}, {"1000", "B3/S23", 100})
  same(all(), glider)
  g.setgen("-2000")
  same(g.getgen(), "0")
  g.setgen(2 ^ 10)
  same(g.getgen(), "1024")
  fails("not a whole number", g.setgen, "1e6")
end

do -- The selection and the clipboard
  g.new("")
  fails("no selection", g.copy)
  g.setclipstr("")
  fails("no text", g.paste, 0, 0, "or")
  g.select({-2, -1, 9, 6})
  g.randfill(100)
  same(g.getpop(), "54")
  g.clear(0)
  g.putcells(glider)
  g.copy()
  same(g.getclipstr(), "x = 9, y = 6, rule = B3/S23\n$3bo$4bo$2b3o!\n")
  local width, height, cells = g.getclip()
  same({width, height}, {9, 6})
  same(cells, g.transform(glider, 2, 1))
  g.setclipstr("xs4_33")
  g.paste(1, 1, "xor")
  same(all(), {1, 0, 1, 1, 0, 2})
end

do -- Files start from the script's folder
  g.new("")
  g.putcells(glider, 5, 6)
  g.run(4)
  for _, format in ipairs({"rle", "rle.gz", "mc", "mc.gz"}) do
    g.save("saved." .. format, format)
    g.new("other")
    same(g.getpath(), "")
    g.open("saved." .. format)
    same({g.getname(), g.getgen()}, {"saved." .. format, "4"})
    same(g.load(g.getpath()), glider)
    same(all(), g.transform(glider, 6, 7))
    assert(os.remove("saved." .. format))
  end
  local folder = g.getdir("temp")
  g.store(glider, folder .. "b.rle")
  assert(os.execute("test -f checks.lua && mkdir " .. folder .. "a"))
  same(g.getfiles(folder), {"b.rle", "a/"})
  same(g.getfiles(folder .. "none"), nil)
  assert(io.open(folder .. "c.rle", "w")):write("#C Hello\nx = 1, y = 1\no!"):close()
  g.open(folder .. "c.rle")
  same(g.getinfo(), "#C Hello\n")
  assert(io.open(folder .. "d.lua", "w")):write("golly().open('b.rle')"):close()
  g.open(folder .. "d.lua")
  same(all(), glider)
  assert(io.open("checks.lua")):close()
  fails("none.rle", g.open, "none.rle")
  fails("cannot be changed", g.setdir, "app", folder)
  print(folder)
end

do -- Layers
  g.new("first")
  g.putcells(glider)
  same({g.addlayer(), g.getpop(), g.getname()}, {1, 0, "untitled"})
  g.setlayer(0)
  same(g.duplicate(), 1)
  g.setcell(9, 9, 1)
  same(g.clone(), 2)
  g.setcell(8, 8, 1)
  g.setmag(-3)
  g.setlayer(1)
  same({g.getpop(), g.getmag()}, {7, 4})
  g.setname("last", 3)
  g.movelayer(3, 0)
  same({g.getlayer(), g.getname(), g.getname(1)}, {0, "last", "first"})
  g.setlayer(1)
  same(g.getpop(), "5")
  while g.numlayers() < g.maxlayers() do g.clone() end
  fails("10 layers", g.addlayer)
  while g.numlayers() > 1 do g.dellayer() end
  fails("only layer", g.dellayer)
end

do -- The view, colours and options
  g.new("")
  g.setpos("-1,234,567", "89")
  same({g.getpos(",")}, {"-1,234,567", "89"})
  g.putcells(glider, 5000, 0)
  same(g.visrect(g.getrect()), false)
  g.fit()
  same(g.visrect(g.getrect()), true)
  g.select({0, 0, 100000, 1})
  g.fitsel()
  same(g.getmag(), -8)
  g.setrule("/2/4")
  local usual = g.getcolors()
  g.setcolors({0, 0, 0, 200, 100, 50})
  same(g.getcolors(2), {2, 100, 50, 25})
  g.setcolors({-1, 1, 2, 3, 0, 4, 5, 6})
  same(g.getcolors(), {0, 4, 5, 6, 1, 1, 2, 3, 2, 1, 2, 3, 3, 1, 2, 3})
  g.setcolors({})
  same(g.getcolors(), usual)
  fails("Element 2", g.setcolors, {1, 256, 0, 0})
  g.setcolor("select", 1, 2, 3)
  same({g.getcolor("select")}, {1, 2, 3})
  same({g.setoption("opacity", 500), g.getoption("opacity")}, {80, 100})
  same({g.setoption("drawingstate", 9), g.getoption("drawingstate")}, {1, 3})
  same({g.setcursor("Zoom In"), g.getcursor()}, {"Draw", "Zoom In"})
  fails("no option", g.getoption, "showall")
  g.setrule("Life")
end

do -- What Golly lacks
  local identity = petri.identify(glider)
  same({identity.type, identity.name, identity.speed}, {"spaceship", "glider", "c/4"})
  same({identity.period, identity.dx, identity.dy, identity.starts}, {4, 1, 1, 0})
  same(petri.apgcode(glider), "xq4_153")
  same(petri.apgcode(g.parse("2o$o")), nil)
  g.new("")
  g.setrule("LifeHistory")
  g.putcells(g.parse("b2o$2o$bo!"))
  g.run(3)
  local census, settles = petri.census()
  same({census.xs4_33, census.xq4_153, settles}, {8, 6, 1100})
  same(petri.census(nil, 100), nil)
  same(petri.identify(nil, 100).type, "unknown")
  same(g.getgen(), "3")
  fails("D8_4", petri.soup, "a", "D9")
end

do -- What Petri lacks
  for _, name in ipairs({"overlay", "ovtable", "sound", "geturl", "getxy", "getevent"}) do
    fails(name .. ": ", g[name])
  end
  fails("doevent: ", g.doevent, "click 0 0 left none")
  g.doevent("")
  g.getevent(false)
  local message
  setmetatable({}, {__gc = function() message = select(2, pcall(g.new, "")) end})
  collectgarbage()
  same(message, "new cannot be called from a finalizer")
end
