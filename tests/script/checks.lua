-- What the scripts in this folder check with.

local checks = {}

local function spell(value)
  return type(value) == "table" and "{" .. table.concat(value, ",") .. "}" or tostring(value)
end

function checks.same(actual, expected)
  if spell(actual) ~= spell(expected) then
    error(("expected %s, got %s"):format(spell(expected), spell(actual)), 2)
  end
end

function checks.fails(words, func, ...)
  local ok, message = pcall(func, ...)
  if ok or not message:find(words, 1, true) then
    error(("expected an error with “%s”, got %s"):format(words, ok and "none" or message), 2)
  end
end

-- Gives a function of (least, most) that is the same under any Lua.
function checks.seeded(seed)
  return function(least, most)
    seed = seed * 48271 % 2147483647
    return least + seed // 7 % (most - least + 1)
  end
end

return checks
