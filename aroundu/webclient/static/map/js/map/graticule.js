// A labelled grid of latitude and longitude: the map's ground when there are no tiles.

import { latitudeText, longitudeText } from "../format.js";
import { language } from "../language.js";

const STEPS = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60];
const LEAST_GAP_PX = 150;
const SUBDIVISIONS = 5;
const COLOURS = { minor: "#e3eae3", major: "#cfdad1", label: "#7b8d82" };

export const Graticule = L.GridLayer.extend({
  createTile(tile) {
    const size = this.getTileSize().x;
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = size * devicePixelRatio;
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);

    const crs = L.CRS.EPSG3857;
    const origin = L.point(tile.x * size, tile.y * size);
    const pixel = (lat, lng) =>
      crs.latLngToPoint(L.latLng(lat, lng), tile.z).subtract(origin).round();
    const northWest = crs.pointToLatLng(origin, tile.z);
    const southEast = crs.pointToLatLng(origin.add([size, size]), tile.z);
    const step =
      STEPS.find((each) => (each / 360) * crs.scale(tile.z) >= LEAST_GAP_PX) ?? STEPS.at(-1);
    const latitudes = (gap) =>
      multiples(gap, southEast.lat, northWest.lat).filter((lat) => Math.abs(lat) < 85);
    const longitudes = (gap) => multiples(gap, northWest.lng, southEast.lng);

    for (const [gap, colour] of [
      [step / SUBDIVISIONS, COLOURS.minor],
      [step, COLOURS.major],
    ]) {
      pen.fillStyle = colour;
      for (const lat of latitudes(gap)) pen.fillRect(0, pixel(lat, 0).y, size, 1);
      for (const lng of longitudes(gap)) pen.fillRect(pixel(0, lng).x, 0, 1, size);
    }

    pen.fillStyle = COLOURS.label;
    pen.direction = language.direction;
    pen.textAlign = "left";
    pen.font = "10px system-ui, sans-serif";
    const digits = Math.max(0, Math.ceil(-Math.log10(step)));
    for (const lat of latitudes(step * 2)) {
      for (const lng of longitudes(step * 2)) {
        const { x, y } = pixel(lat, lng);
        pen.fillText(latitudeText(lat, digits), x + 5, y - 5);
        pen.fillText(longitudeText(L.Util.wrapNum(lng, [-180, 180]), digits), x + 5, y + 12);
      }
    }
    return canvas;
  },
});

/** With one beyond each end, whose label may reach into this tile. */
function multiples(gap, from, to) {
  const first = Math.floor(from / gap);
  return Array.from(
    { length: Math.ceil(to / gap) - first + 1 },
    (_, index) => (first + index) * gap,
  );
}
