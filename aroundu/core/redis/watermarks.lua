-- One hash says how far this Redis has followed PostgreSQL:
--   era     the PostgreSQL that it follows
--   epoch   replaced whenever Redis is found behind, which voids all that was tied to it
--   0, 1 …  each shard's watermark
-- Marks are watermarks as one line: "era shard:level shard:level". Empty marks ask nothing.

local function era_of(marks) return string.match(marks, '^%S*') end
local function levels_in(marks) return string.gmatch(marks, ' (%d+):(%d+)') end

-- Whether a Redis that had come this far held every change under the marks.
local function covers(reached, marks)
  if marks == '' or reached == marks then return true end
  for shard, level in levels_in(marks) do
    local held = string.match(reached, ' ' .. shard .. ':(%d+)') or 0
    if tonumber(held) < tonumber(level) then return false end
  end
  return era_of(reached) == era_of(marks)
end

-- The hash as marks, and its epoch.
local function read_marks(key)
  local flat, hash, shards = redis.pcall('HGETALL', key), {}, {}
  if flat.err and not string.find(flat.err, 'WRONGTYPE') then error(redis.error_reply(flat.err)) end
  for i = 1, #flat, 2 do
    hash[flat[i]] = flat[i + 1]
    if string.find(flat[i], '^%d+$') then table.insert(shards, flat[i]) end
  end
  table.sort(shards, function(a, b) return tonumber(a) < tonumber(b) end)
  local marks = hash.era or ''
  for _, shard in ipairs(shards) do marks = marks .. ' ' .. shard .. ':' .. hash[shard] end
  return marks, hash.epoch
end

-- The epoch, or false if Redis has gone back in time or PostgreSQL may have. Then Redis's marks.
local function current_epoch(key, marks)
  local reached, epoch = read_marks(key)
  return covers(reached, marks) and epoch or false, reached
end

local function raise(key, shard, level)
  if tonumber(redis.call('HGET', key, shard) or 0) < tonumber(level) then
    redis.call('HSET', key, shard, level)
  end
end

-- Begins a new epoch if there is no current one. Shards that are ahead stay so: their syncs have
-- yet to commit, and would otherwise void the new epoch too.
local function ensure_epoch(key, marks)
  local epoch, reached = current_epoch(key, marks)
  if epoch or marks == '' then return epoch end
  if era_of(reached) ~= era_of(marks) then redis.call('DEL', key) end
  epoch = table.concat(redis.call('TIME'), '.')
  redis.call('HSET', key, 'era', era_of(marks), 'epoch', epoch)
  for shard, level in levels_in(marks) do raise(key, shard, level) end
  return epoch
end

-- For the script that makes a sync's change. Shard and level are empty for a change outside one.
local function advance(key, marks, shard, level)
  if shard == '' then return end
  ensure_epoch(key, marks)
  raise(key, shard, level)
end
