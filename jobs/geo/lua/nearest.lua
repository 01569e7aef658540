-- The members nearest to a point, comma-separated, and then what bounds the list: a reach in metres
-- within which every member is listed, or the position of the nearest member that was left out.
-- Then a count of members in the given cells, which stops once it is plenty, and the marks.
-- Answers nil where the index cannot be trusted or the circle is crowded, and 0 where it is sparse.
-- ARGV: longitude, latitude, radius in metres, how many members are wanted, how many scores a
-- cell spans, and the cells' first scores, comma-separated.

-- GEOSEARCH reads every member near its circle whatever its COUNT, so the circle starts small and,
-- in a large index, stays small.
local FIRST_REACH, LARGE_INDEX, LARGE_INDEX_REACH, CROWD = 200, 50000, 3200, 1000
-- The feed's count limit, plus the longest backlog that it allows for.
local PLENTY = 1200

local state, size = index_state()
if state ~= 'complete' then return nil end

local in_cells = 0
for first in string.gmatch(ARGV[6], '%d+') do
  in_cells = in_cells + redis.call('ZCOUNT', KEYS[1], first, first + ARGV[5] - 1)
  if in_cells > PLENTY then break end
end

local radius, wanted = tonumber(ARGV[3]), tonumber(ARGV[4])
local reach = math.min(FIRST_REACH, radius)
while true do
  -- Not WITHDIST: writing out every distance would cost as much as the search.
  local found = redis.call('GEOSEARCH', KEYS[1], 'FROMLONLAT', ARGV[1], ARGV[2],
    'BYRADIUS', reach, 'm', 'ASC', 'COUNT', CROWD, 'ANY')
  if #found == CROWD then return nil end

  if #found >= wanted or reach == radius then
    -- Never cut inside a tie: jobs often share an address.
    local last = wanted
    while found[last + 1] and redis.call('GEODIST', KEYS[1], found[last], found[last + 1]) + 0 < 3 do
      last = last + 1
    end
    local left_out = found[last + 1]
    local bound = left_out and redis.call('GEOPOS', KEYS[1], left_out)[1] or tostring(reach)
    local ids = table.concat(found, ',', 1, math.min(last, #found))
    return {ids, bound, in_cells, (read_marks(KEYS[3]))}
  end

  -- Aim a little past the circle that the density so far suggests.
  reach = math.min(radius, reach * math.min(4, 1.25 * math.sqrt(wanted / (#found + 0.5)) + 0.1))
  if size > LARGE_INDEX and reach > LARGE_INDEX_REACH then return 0 end
end
