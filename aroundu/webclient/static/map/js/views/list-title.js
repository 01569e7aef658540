// The heading of a worker's list: how many jobs it has, and where.

import { distance } from "../format.js";
import { t, tn } from "../language.js";

export function listTitle({ point, area, radius }, list) {
  if (area) return inArea(list);
  if (!point) return anywhere(list);
  const reach = { distance: distance(radius) };
  return list.mode === "nearby" ? within(list, reach) : t("No jobs within {distance}", reach);
}

function anywhere({ count, countIsExact, approximate }) {
  if (approximate)
    return countIsExact
      ? tn("{count} similar job", "{count} similar jobs", count)
      : tn("{count}+ similar job", "{count}+ similar jobs", count);
  return countIsExact
    ? tn("{count} job", "{count} jobs", count)
    : tn("{count}+ job", "{count}+ jobs", count);
}

function inArea({ count, countIsExact, approximate }) {
  if (approximate)
    return countIsExact
      ? tn("{count} similar job in this area", "{count} similar jobs in this area", count)
      : tn("{count}+ similar job in this area", "{count}+ similar jobs in this area", count);
  return countIsExact
    ? tn("{count} job in this area", "{count} jobs in this area", count)
    : tn("{count}+ job in this area", "{count}+ jobs in this area", count);
}

function within({ count, countIsExact, approximate }, reach) {
  if (approximate)
    return countIsExact
      ? tn(
          "{count} similar job within {distance}",
          "{count} similar jobs within {distance}",
          count,
          reach,
        )
      : tn(
          "{count}+ similar job within {distance}",
          "{count}+ similar jobs within {distance}",
          count,
          reach,
        );
  return countIsExact
    ? tn("{count} job within {distance}", "{count} jobs within {distance}", count, reach)
    : tn("{count}+ job within {distance}", "{count}+ jobs within {distance}", count, reach);
}
