const SVG = "http://www.w3.org/2000/svg";
const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  alert: `${circle(12, 12, 9)}M12 7.5v5.5M12 16.5v.01`,
  back: "M14 6l-6 6 6 6",
  bell: "M4.5 17h15l-2-3v-4a5.5 5.5 0 0 0-11 0v4zM10 20.5h4",
  camera: `M3.5 8h4l1.5-2.5h6l1.5 2.5h4v11h-17z${circle(12, 13, 3.3)}`,
  case: "M4 8h16v11H4zM9 8V5h6v3M4 13h16",
  close: "M7 7l10 10M17 7L7 17",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  forward: "M10 6l6 6-6 6",
  flag: "M7 21V4M7 5h11l-2.5 4L18 13H7",
  globe: `${circle(12, 12, 9)}M3 12h18M12 3a13 13 0 0 1 0 18a13 13 0 0 1 0-18`,
  link: "M8 16l8-8M9.5 8H16v6.5",
  locate: `${circle(12, 12, 6.5)}${circle(12, 12, 1.5)}M12 2.5v3M12 18.5v3M2.5 12h3M18.5 12h3`,
  person: `${circle(12, 8, 3.8)}M4.5 20.5a7.5 6.5 0 0 1 15 0`,
  pin: `M12 21l-5.2-6.6a6.8 6.8 0 1 1 10.4 0z${circle(12, 10, 2.2)}`,
  search: `${circle(11, 11, 6.5)}M16 16l4.5 4.5`,
};

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
