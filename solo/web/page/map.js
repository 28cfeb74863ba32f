// The map of the places visited. A place keeps its spot as more are added.

import { el, svg, typeset } from "./dom.js";
import { named, section } from "./gauges.js";

const COLUMNS = 3;
const WIDE = 100;
const HIGH = 84;

/**
 * Each place takes the free cell nearest to those that it joins.
 * @param {Chart} chart
 */
function layOut({ places, ways }) {
  /** @type {{column: number, row: number}[]} */
  const cells = [];
  for (const index of places.keys()) {
    const joined = ways.filter(([, to]) => to === index).map(([from]) => cells[from]);
    const near = joined.length ? joined : cells.slice(-1);
    const rows = Math.max(0, ...cells.map(({ row }) => row)) + 2;
    const free = Array.from({ length: rows * COLUMNS }, (_, at) => ({
      column: at % COLUMNS,
      row: Math.floor(at / COLUMNS),
    }))
      .filter((cell) => !cells.some(({ column, row }) => column === cell.column && row === cell.row))
      .map((cell) => {
        const far = near.map(
          ({ column, row }) => Math.hypot(column - cell.column, 1.05 * (row - cell.row)) ** 2,
        );
        return { cell, cost: far.reduce((sum, each) => sum + each, 0) };
      });
    cells.push(free.sort((one, other) => one.cost - other.cost)[0].cell);
  }
  // A little out of true, as if by hand.
  return cells.map(({ column, row }, at) => ({
    x: (column + 0.5) * WIDE + 7 * Math.sin(at * 2.4),
    y: row * HIGH + 26 + 8 * Math.cos(at * 1.7),
  }));
}

/**
 * @param {Chart} chart
 * @param {boolean} live whether the hero is free to act
 */
export function drawMap(chart, live) {
  if (!chart.places.length) return [el("p", { class: "empty" }, "You have not yet set out.")];
  const spots = layOut(chart);
  const [width, height] = [COLUMNS * WIDE, Math.max(...spots.map(({ y }) => y)) + HIGH - 16];
  const roads = chart.ways.map(([from, to]) => {
    const [a, b] = [spots[from], spots[to]];
    const bend = `${(a.x + b.x) / 2 + (b.y - a.y) * 0.22} ${(a.y + b.y) / 2 - (b.x - a.x) * 0.12}`;
    return svg("path", { d: `M${a.x} ${a.y}Q${bend} ${b.x} ${b.y}` });
  });
  const places = chart.places.map(({ name, here, subject }, at) => {
    const joined = chart.ways
      .filter((way) => way.includes(at))
      .map(([a, b]) => chart.places[a + b - at].name);
    const said = `${here ? ". You are here" : ""}${joined.length ? `. It joins ${joined.join(", ")}` : ""}`;
    const label = here
      ? el("b", { class: "name" }, typeset(name))
      : named(name, subject, live && Boolean(subject));
    const place = el("li", { class: here ? "here" : "" }, label, el("span", { class: "unseen" }, said));
    place.style.left = `${(100 * spots[at].x) / width}%`;
    place.style.top = `${(100 * spots[at].y) / height}%`;
    return place;
  });
  const exits = chart.exits.map(({ name, subject, visited }) =>
    el(
      "p",
      { class: "jotting" },
      named(name, subject, live),
      !visited && el("span", { class: "aside" }, " not yet been"),
    ),
  );
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...roads);
  return [
    section("Where you have been", [el("div", { class: "map" }, picture, el("ol", {}, ...places))]),
    section("Ways on", exits),
  ];
}
