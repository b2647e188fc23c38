-- Looks for the soup that takes longest to settle under the present rule. Escape keeps the best.

local g = golly()
local _ = petri.gettext

local count = math.tointeger(g.getstring(_("How many soups to try:"), "1000", _("Longest Soup")))
if not count or count < 1 then g.exit(_("That must be a whole number above 0")) end

local seed, longest = os.time() .. "-", -1
for number = 1, count do
  local soup = petri.soup(seed .. number)
  local settles = select(2, petri.census(soup, 20000))
  if settles and settles > longest then
    longest = settles
    g.new(_("Soup %s"):format(seed .. number))
    g.putcells(soup)
    g.fit()
    g.update()
  end
  if longest >= 0 and (number % 100 == 0 or number == count or settles == longest) then
    g.show(_("The longest of %d soups settles at generation %d"):format(number, longest))
  end
end
if longest < 0 then g.show(_("None of the soups has settled")) end
