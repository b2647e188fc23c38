-- Draws a ring of cells, and shows what becomes of it.

local g = golly()
local _ = petri.gettext

local radius = tonumber(g.getstring(_("The radius of the ring, from 2 to 500:"), "30", _("Ring")))
if not radius or radius < 2 or radius > 500 then
  g.exit(_("The radius must be a number from 2 to 500"))
end

g.new(_("Ring"))
local reach = math.ceil(radius)
for y = -reach, reach do
  for x = -reach, reach do
    local depth = radius - math.sqrt(x * x + y * y)
    if depth >= 0 and depth < 1.5 then g.setcell(x, y, 1) end
  end
end
g.fit()
g.setmag(g.getmag() - 1)

repeat
  g.update()
  g.sleep(30)
  g.run(1)
until g.empty() or g.getgen() == "60"
