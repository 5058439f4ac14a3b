// The story over time: coverage behind, and a stem for each date, as tall as its score.

import { counted, dayOf, isoOf, parts, period, written } from "./days.js";
import { $, fill, html, svg } from "./dom.js";
import { bars, extent, ticks } from "./scale.js";
import { go } from "./state.js";

const TOP = 30;
const AXIS = 38;
const GUTTER = 34; // for the dates beyond either end of the axis
const LEAST_DRAG = 8;
const REACH = 28;
const WIDTH_A_LABEL = 110;

const chart = $("#chart");
let drawn = {};

export function showChart(dates, coverage) {
  if (drawn.dates !== dates || drawn.coverage !== coverage) draw(dates, coverage);
}

new ResizeObserver(() => {
  if (drawn.dates && chart.clientWidth && chart.clientWidth !== drawn.width) draw(drawn.dates, drawn.coverage);
}).observe(chart);

function draw(dates, coverage) {
  const [width, height] = [chart.clientWidth, chart.clientHeight];
  const base = height - AXIS;
  const [first, last] = extent(dates, coverage);
  const left = dates.some((entry) => dayOf(entry.date) < first) ? GUTTER : 8;
  const right = width - (dates.some((entry) => dayOf(entry.date) > last) ? GUTTER : 8);
  const perDay = (right - left) / (last + 1 - first);
  const edge = (day) => left + (day - first) * perDay;
  const x = (day) => (day < first ? 8 : day > last ? width - 8 : edge(day + 0.5));
  const dayAt = (at) => Math.min(Math.max(Math.floor((at - left) / perDay) + first, first), last);

  const counts = bars(coverage.periods, first, last, width / 5);
  const peak = Math.max(0, ...counts.bars.map((bar) => bar.articles));
  $("#coverage-key").textContent = `Coverage, at most ${counted(peak, "article")} a ${counts.unit}`;
  const background = counts.bars.map(({ start, end, articles }) => {
    const tall = Math.max((articles / Math.max(peak, 3)) * (base - TOP) * 0.72, 1.5);
    return svg("rect", {
      x: edge(start),
      y: base - tall,
      width: Math.max((end - start) * perDay - 1, 1),
      height: tall,
    });
  });

  const best = dates[0].score || 1;
  const stems = dates.map((entry, rank) => {
    const share = entry.score / best;
    return { entry, rank, x: x(dayOf(entry.date)), y: base - 10 - share * (base - TOP - 10), radius: 2.5 + 3 * share };
  });
  for (const stem of stems) stem.element = stemElement(stem, base);

  const axis = ticks(first, last, width / 64).map(({ day, label, year, newYear }) => [
    svg("line", { x1: x(day), x2: x(day), y1: base, y2: base + 5 }),
    svg("text", { x: within(x(day), 18, width), y: base + 18 }, label),
    newYear && svg("text", { x: within(x(day), 18, width), y: base + 32, class: "year" }, String(year)),
  ]);
  const line = svg("path", { class: "base", d: `M${left - 8},${base}H${right + 8}` });
  const gaps = svg("path", { class: "gaps", d: `M0,${base}H${left - 8}M${right + 8},${base}H${width}` });
  const band = svg("rect", { class: "band", y: 0, height: base, width: 0 });
  const tip = html("div", { class: "tip", hidden: "", "aria-hidden": true });
  const beyond = (day) => day < first || day > last;
  const inOrder = stems.toSorted((a, b) => a.entry.date.localeCompare(b.entry.date));
  const picture = svg(
    "svg",
    { width, height },
    svg("g", { class: "coverage", "aria-hidden": true }, background),
    svg("g", { class: "axis", "aria-hidden": true }, gaps, line, axis),
    band,
    inOrder.map((stem) => stem.element),
    svg(
      "g",
      { class: "labels", "aria-hidden": true },
      labels(stems, width, (day) => last - first > 1000 || beyond(day)),
    ),
  );
  fill(chart, picture, tip);
  drawn = { dates, coverage, width, stems: inOrder, dayAt, band, tip };
}

const within = (centre, half, width) => Math.min(Math.max(centre, half), width - half);

function stemElement(stem, base) {
  const { entry, rank, x, y, radius } = stem;
  return svg(
    "g",
    {
      class: `stem${entry.planned ? " planned" : ""}`,
      role: "button",
      tabindex: rank ? -1 : 0,
      "aria-label": `${written(entry.date)}, number ${rank + 1} in importance${entry.planned ? ", planned" : ""}`,
      onfocus: () => enter(stem),
      onblur: () => point(null),
      onkeydown: (event) => press(event, stem),
      onclick: (event) => event.detail || jump(stem), // a screen reader's click; the pointer's is handled below
    },
    svg("line", { x1: x, x2: x, y1: base, y2: y }),
    svg("circle", { cx: x, cy: y, r: radius }),
  );
}

// The best dates are named, where a label is clear of the other labels and stems.
function labels(stems, width, needsYear) {
  const placed = [];
  for (const stem of stems) {
    const day = dayOf(stem.entry.date);
    const { date, shortMonth, year } = parts(day);
    const text = `${date} ${shortMonth}${needsYear(day) ? ` ${year}` : ""}`;
    const half = text.length * 3.4;
    const spots = [
      [0, -14],
      [half + 9, 0],
      [-half - 9, 0],
      [half - 4, -14],
      [4 - half, -14],
    ];
    const free = ({ x, y }) =>
      x >= half &&
      x <= width - half &&
      placed.every((other) => Math.abs(other.x - x) > other.half + half + 6 || Math.abs(other.y - y) > 15) &&
      stems.every((other) => other === stem || Math.abs(other.x - x) > half + 4 || other.y > y + 16);
    const spot = spots.map(([right, down]) => ({ x: stem.x + right, y: stem.y + down })).find(free);
    if (spot) placed.push({ ...spot, half, text });
    if (placed.length >= width / WIDTH_A_LABEL) break;
  }
  return placed.map(({ x, y, text }) => svg("text", { x, y: y + 4 }, text));
}

function showTip(x, ...content) {
  fill(drawn.tip, content).hidden = false;
  drawn.tip.style.left = `${within(x, drawn.tip.offsetWidth / 2, drawn.width)}px`;
}

function point(stem) {
  for (const each of drawn.stems) each.element.classList.toggle("pointed", each === stem);
  chart.classList.toggle("pointing", Boolean(stem));
  drawn.tip.hidden = true;
  if (stem) showTip(stem.x, html("b", {}, written(stem.entry.date)), html("span", {}, stem.entry.sentences[0]?.text));
}

// The chart is one stop for Tab: the date that last had the focus.
function enter(stem) {
  for (const each of drawn.stems) each.element.tabIndex = each === stem ? 0 : -1;
  point(stem);
}

function jump({ entry }) {
  const target = document.getElementById(`day-${entry.date}`);
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "center" });
}

function press(event, stem) {
  const place = drawn.stems.indexOf(stem);
  const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: drawn.stems.length - 1 }[event.key];
  if (next !== undefined) drawn.stems[next]?.element.focus();
  else if (event.key === "Enter" || event.key === " ") jump(stem);
  else return;
  event.preventDefault();
}

function nearest({ x, y }) {
  const distance = (stem) => Math.hypot(stem.x - x, (stem.y - y) * (y > stem.y ? 0.15 : 1));
  const stem = drawn.stems.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return distance(stem) < REACH ? stem : null;
}

let drag = null;

function place(event) {
  const box = chart.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

function dragged(event) {
  const ends = [drag, place(event).x].sort((a, b) => a - b);
  if (drag === null || ends[1] - ends[0] < LEAST_DRAG) return null;
  return { ends, from: isoOf(drawn.dayAt(ends[0])), to: isoOf(drawn.dayAt(ends[1])) };
}

function release() {
  drag = null;
  drawn.band.setAttribute("width", 0);
  point(null);
}

chart.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  drag = place(event).x;
  chart.setPointerCapture(event.pointerId);
});
chart.addEventListener("mousedown", (event) => event.preventDefault()); // it would take the focus from the entry
chart.addEventListener("pointermove", (event) => {
  const range = dragged(event);
  point(range ? null : nearest(place(event)));
  if (!range) return;
  drawn.band.setAttribute("x", range.ends[0]);
  drawn.band.setAttribute("width", range.ends[1] - range.ends[0]);
  showTip((range.ends[0] + range.ends[1]) / 2, html("b", {}, period(range.from, range.to, true)));
});
chart.addEventListener("pointerup", (event) => {
  if (drag === null) return;
  const [range, stem] = [dragged(event), nearest(place(event))];
  release();
  if (range) go({ from: range.from, to: range.to, open: "", page: "" });
  else if (stem) jump(stem);
});
chart.addEventListener("pointercancel", release);
chart.addEventListener("pointerleave", release);
