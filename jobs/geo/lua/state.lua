-- Shared by the index's scripts. KEYS[1] is the index. KEYS[2] is a hash that vouches for it:
--   run       the run of Redis in which it was last reconciled; a snapshot brings back an old one
--   members   how many members our own writes have left in it
--   building  present until that reconcile has finished
local function index_state()
  local run, members, building = unpack(redis.call('HMGET', KEYS[2], 'run', 'members', 'building'))
  local size = redis.call('ZCARD', KEYS[1])
  if run ~= run_id() or (size == 0 and members ~= '0') then return 'missing', size end
  if building then return 'building', size end
  if size ~= tonumber(members) then return 'edited', size end
  return 'complete', size
end
