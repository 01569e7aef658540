-- For each cell that has members: how many, and the score of the middle one, all comma-separated.
-- Answers nil where the index cannot be trusted.
-- ARGV: how many scores a cell spans, the cells' first scores in rising order and comma-separated,
-- the members to leave out, and the marks.

if index_state() ~= 'complete' then return nil end

local span, left_out, left_out_of = tonumber(ARGV[1]), {}, {}
if #ARGV > 3 then
  for i, score in ipairs(redis.call('ZMSCORE', KEYS[1], unpack(ARGV, 3, #ARGV - 1))) do
    if score then
      local first = score - score % span
      left_out[ARGV[i + 2]], left_out_of[first] = true, (left_out_of[first] or 0) + 1
    end
  end
end

-- `rank` is the number of members below the score `reached`.
local found, rank, reached = {}, 0, 0
for text in string.gmatch(ARGV[2], '%d+') do
  local first = tonumber(text)
  if first ~= reached then rank = redis.call('ZCOUNT', KEYS[1], '-inf', '(' .. text) end
  reached = first + span
  local members = redis.call('ZCOUNT', KEYS[1], text, string.format('(%d', reached))
  local kept = members - (left_out_of[first] or 0)
  if kept > 0 then
    local place, middle = math.floor(members / 2)
    repeat
      local at = string.format('%d', rank + place % members)
      middle, place = redis.call('ZRANGE', KEYS[1], at, at, 'WITHSCORES'), place + 1
    until not left_out[middle[1]]
    found[#found + 1] = string.format('%d,%s', kept, middle[2])
  end
  rank = rank + members
end
return table.concat(found, ',')
