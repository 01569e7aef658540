-- A ledger is a hash that says how far this Redis has followed PostgreSQL:
--   era     the PostgreSQL that it follows
--   epoch   replaced whenever the ledger is found behind, which voids all that was tied to it
--   0, 1 …  the last ticket that was signed in each lane
-- Marks are what PostgreSQL has on record: "era lane:ticket lane:ticket". Empty marks ask nothing.

local function read_ledger(key)
  local flat, ledger = redis.pcall('HGETALL', key), {}
  if flat.err and not string.find(flat.err, 'WRONGTYPE') then error(redis.error_reply(flat.err)) end
  for i = 1, #flat, 2 do ledger[flat[i]] = flat[i + 1] end
  return ledger
end

-- False if Redis has gone back in time, or PostgreSQL may have. It changes nothing.
local function current_epoch(key, marks)
  local ledger = read_ledger(key)
  if marks ~= '' and ledger.era ~= string.match(marks, '%S+') then return false end
  for lane, ticket in string.gmatch(marks, ' (%d+):(%d+)') do
    if tonumber(ledger[lane] or 0) < tonumber(ticket) then return false end
  end
  return ledger.epoch or false
end

-- The ledger in the form of marks, for a reader that asks PostgreSQL afterwards.
local function signed_marks(key)
  local ledger = read_ledger(key)
  local signed = {ledger.era or ''}
  for lane, ticket in pairs(ledger) do
    if tonumber(lane) then table.insert(signed, lane .. ':' .. ticket) end
  end
  return table.concat(signed, ' ')
end

local function raise_lane(key, lane, ticket)
  if tonumber(redis.call('HGET', key, lane) or 0) < tonumber(ticket) then
    redis.call('HSET', key, lane, ticket)
  end
end

-- Begins a new epoch if there is no current one. Lanes that are ahead stay so: their syncs have
-- yet to commit, and would otherwise void the new epoch too.
local function ensure_epoch(key, marks)
  local epoch = current_epoch(key, marks)
  if epoch or marks == '' then return epoch end
  local era = string.match(marks, '%S+')
  if read_ledger(key).era ~= era then redis.call('DEL', key) end
  epoch = table.concat(redis.call('TIME'), '.')
  redis.call('HSET', key, 'era', era, 'epoch', epoch)
  for lane, ticket in string.gmatch(marks, ' (%d+):(%d+)') do raise_lane(key, lane, ticket) end
  return epoch
end

-- For the script that makes a sync's change. Lane and ticket are empty for a change outside one.
local function sign(key, marks, lane, ticket)
  if lane == '' then return end
  ensure_epoch(key, marks)
  raise_lane(key, lane, ticket)
end
