-- ARGV: a deadline in microseconds, the three parts of an advance, the number of members to remove,
-- those members, and then a longitude, latitude and member for each one to add.

-- A write whose sender has stopped waiting could undo a later one.
local now = redis.call('TIME')
if now[1] * 1e6 + now[2] > tonumber(ARGV[1]) then return 0 end

local before = redis.call('ZCARD', KEYS[1])
-- If the key was lost, this write must not make it look healthy.
if before == 0 and redis.call('HGET', KEYS[2], 'members') ~= '0' then redis.call('DEL', KEYS[2]) end

local last_removal = 5 + ARGV[5]
if #ARGV > last_removal then redis.call('GEOADD', KEYS[1], unpack(ARGV, last_removal + 1)) end
if last_removal > 5 then redis.call('ZREM', KEYS[1], unpack(ARGV, 6, last_removal)) end

if redis.call('EXISTS', KEYS[2]) == 1 then
  redis.call('HINCRBY', KEYS[2], 'members', redis.call('ZCARD', KEYS[1]) - before)
end
advance(KEYS[3], unpack(ARGV, 2, 4))
return 1
