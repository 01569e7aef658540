-- Shared by the index's scripts. KEYS[1] is the index. KEYS[2] is a hash that vouches for it:
--   epoch     that of the watermarks, KEYS[3], when it was last reconciled
--   members   how many members our own writes have left in it
--   building  present until that reconcile has finished
-- The last of ARGV is the marks.
local function index_state()
  local marker = redis.pcall('HMGET', KEYS[2], 'epoch', 'members', 'building')
  local size = redis.pcall('ZCARD', KEYS[1])
  local problem = marker.err or (type(size) == 'table' and size.err)
  if problem then
    if string.find(problem, 'WRONGTYPE') then return 'missing', 0 end
    error(redis.error_reply(problem))
  end
  local epoch, members, building = unpack(marker)
  local is_current = epoch and epoch == current_epoch(KEYS[3], ARGV[#ARGV])
  if not is_current or (size == 0 and members ~= '0') then return 'missing', size end
  if building then return 'building', size end
  if size ~= tonumber(members) then return 'edited', size end
  return 'complete', size
end
