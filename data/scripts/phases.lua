-- Lays out each phase of the oscillator or spaceship that is selected, or of the whole pattern.

local g = golly()
local gp = require "gplus"
local _ = petri.gettext

local area = #g.getselrect() > 0 and g.getselrect() or g.getrect()
local object = gp.pattern(g.getcells(area))
local identity = petri.identify(object.array)
if identity.type ~= "oscillator" and identity.type ~= "spaceship" then
  g.exit(_("First draw or select an oscillator or a spaceship"))
end

local phases, envelope = {object[identity.starts]}, gp.pattern()
for i = 1, identity.period do
  phases[i] = phases[1][i - 1]
  envelope = envelope + phases[i]
end

local box = gp.getminbox(envelope)
local columns = math.ceil(math.sqrt(identity.period))
g.new(_("Phases"))
for i, phase in ipairs(phases) do
  phase.put((i - 1) % columns * (box.wd + 6) - box.x, (i - 1) // columns * (box.ht + 6) - box.y)
end
g.fit()
g.show(_("Period %d"):format(identity.period))
