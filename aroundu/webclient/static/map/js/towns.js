// Towns of 15,000 people or more, which the server knows without any outside service.

import * as api from "./api.js";
import { distance } from "./format.js";
import { LOCALE, t } from "./language.js";

const CLOSE_KM = 5;
const countries = new Intl.DisplayNames(LOCALE, { type: "region" });

export const findTowns = async (query) =>
  (await api.get(`/towns?${new URLSearchParams(query)}`)).results;

/** The town, with its `distanceKm`. */
export const nearestTown = ({ latitude, longitude }) =>
  api.get(`/towns/nearest?${new URLSearchParams({ latitude, longitude })}`);

export const townName = ({ name, state, countryCode }) =>
  [name, state, countries.of(countryCode)].filter(Boolean).join(", ");

/** Of a nearest town: "Near Haifa, Israel", or "600 km from Siwa, Egypt". */
export const whereabouts = (town) =>
  town.distanceKm <= CLOSE_KM
    ? t("Near {town}", { town: townName(town) })
    : t("{distance} from {town}", { distance: distance(town.distanceKm), town: townName(town) });
