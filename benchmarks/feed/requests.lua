-- For wrk: sends the prepared requests in turn, each from its own point.
-- Arguments: a file of "token path" lines, the share of writes, and the client's token.
-- With writes, each thread must have one connection, so that a reply belongs to the last request.
local ffi = require("ffi")
ffi.cdef([[
  typedef struct { long seconds; long nanoseconds; } moment;
  int clock_gettime(int clock, moment *into);
]])
local moment = ffi.new("moment")
local function microseconds()
  ffi.C.clock_gettime(1, moment)
  return tonumber(moment.seconds) * 1e6 + tonumber(moment.nanoseconds) / 1e3
end

local threads = {}
function setup(thread)
  table.insert(threads, thread)
  thread:set("number", #threads)
end

local reads, paths, tokens, turn = {}, {}, {}, 0
local write_share, client, sent_at, is_write, job, has_bid

local function as_json(token)
  return {Authorization = "Bearer " .. token, ["Content-Type"] = "application/json"}
end

local function next_read()
  turn = turn % #reads + 1
  return reads[turn]
end

-- Each job is posted, gets a bid, and is then moved or cancelled.
local function next_write()
  local latitude = paths[turn]:match("latitude=([-%d.]+)")
  local longitude = paths[turn]:match("longitude=([-%d.]+)")
  local location = ('"location": {"latitude": %s, "longitude": %s}'):format(latitude, longitude)
  local price = '"price": {"amount": "50.00", "currency": "EUR"}'
  if not job then
    return wrk.format("POST", "/api/v1/jobs", client,
      ('{"title": "Sample job", "skills": ["skill 001", "skill 040"], %s, %s}'):format(location, price))
  end
  local path = "/api/v1/jobs/" .. job
  has_bid = not has_bid
  if has_bid then return wrk.format("POST", path .. "/bids", as_json(tokens[turn]), "{" .. price .. "}") end
  job = nil
  if math.random() < 0.5 then return wrk.format("PATCH", path, client, "{" .. location .. "}") end
  return wrk.format("POST", path .. "/cancel", client, "")
end

local function next_mixed()
  local read = next_read()
  is_write, sent_at = math.random() < write_share, microseconds()
  return is_write and next_write() or read
end

local function time_reads(status, _, body)
  if status == 201 and not job then job = assert(body:match('^{"id":(%d+)')) end
  if not is_write then
    local bucket = math.floor((microseconds() - sent_at) / 100)
    read_times[bucket] = (read_times[bucket] or 0) + 1
  end
end

function init(arguments)
  for line in io.lines(arguments[1] .. "." .. number) do
    local token, path = line:match("(%S+) (%S+)")
    table.insert(paths, path)
    table.insert(tokens, token)
    table.insert(reads, wrk.format("GET", path, {Authorization = "Bearer " .. token}))
  end
  read_times = {}
  write_share = tonumber(arguments[2])
  if write_share then
    math.randomseed(number)
    client = as_json(arguments[3])
    response = time_reads
  end
end

function request()
  return write_share and next_mixed() or next_read()
end

function done(summary, latency)
  local errors, buckets = summary.errors, {}
  for _, thread in ipairs(threads) do
    for bucket, count in pairs(thread:get("read_times")) do
      table.insert(buckets, ("[%d, %d]"):format(bucket, count))
    end
  end
  print(('{"requests": %d, "seconds": %f, "failures": %d, "median": %d, "buckets": [%s]}'):format(
    summary.requests, summary.duration / 1e6,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout,
    latency:percentile(50), table.concat(buckets, ",")))
end
