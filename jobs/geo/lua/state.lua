-- Shared by the index's scripts. KEYS[1] is the index. KEYS[2] is a hash that vouches for it:
--   run       the run of Redis in which it was last reconciled; a snapshot brings back an old one
--   members   how many members our own writes have left in it
--   building  present until that reconcile has finished
local function index_state()
  local marker = redis.pcall('HMGET', KEYS[2], 'run', 'members', 'building')
  local size = redis.pcall('ZCARD', KEYS[1])
  local problem = marker.err or (type(size) == 'table' and size.err)
  if problem then
    if string.find(problem, 'WRONGTYPE') then return 'missing', 0 end
    error(redis.error_reply(problem))
  end
  local run, members, building = unpack(marker)
  if run ~= run_id() or (size == 0 and members ~= '0') then return 'missing', size end
  if building then return 'building', size end
  if size ~= tonumber(members) then return 'edited', size end
  return 'complete', size
end
