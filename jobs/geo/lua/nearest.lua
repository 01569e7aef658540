-- The members nearest to a point, and a horizon in metres: every member within it is listed.
-- Answers nil where the index cannot be trusted, or cannot answer cheaply.
-- ARGV: longitude, latitude, radius in metres, how many members are wanted.

-- GEOSEARCH reads every member near its circle whatever its COUNT, so the circle starts small and,
-- in a large index, stays small.
local FIRST_REACH, LARGE_INDEX, LARGE_INDEX_REACH, CROWD = 200, 50000, 3200, 1000

local state, size = index_state()
if state ~= 'complete' then return nil end

local radius, wanted = tonumber(ARGV[3]), tonumber(ARGV[4])
local reach = math.min(FIRST_REACH, radius)
while true do
  local found = redis.call('GEOSEARCH', KEYS[1], 'FROMLONLAT', ARGV[1], ARGV[2],
    'BYRADIUS', reach, 'm', 'ASC', 'COUNT', CROWD, 'ANY', 'WITHDIST')
  if #found == CROWD then return nil end

  if #found >= wanted or reach == radius then
    local members, horizon = {}, reach
    for rank, member in ipairs(found) do
      -- Never cut inside a tie: jobs often share an address.
      if rank > wanted and member[2] - found[wanted][2] > 3 then
        horizon = member[2]
        break
      end
      if string.find(member[1], '^%d+$') and #member[1] < 19 then
        members[#members + 1] = member[1]
      end
    end
    return {tostring(horizon), table.concat(members, ',')}
  end

  -- Aim a little past the circle that the density so far suggests.
  reach = math.min(radius, reach * math.min(4, 1.25 * math.sqrt(wanted / (#found + 0.5)) + 0.1))
  if size > LARGE_INDEX and reach > LARGE_INDEX_REACH then return nil end
end
