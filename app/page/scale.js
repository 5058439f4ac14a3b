// The chart's time axis: what it spans, its ticks, and the periods that coverage is counted in.

import { dayOf, monthOf, monthStart, parts } from "./days.js";

const THIN_TAIL = 0.02;
const SHORTEST = 6;
const MONDAY = 4; // 1970-01-05

const days = (length, name) => ({
  length,
  name,
  number: (day) => Math.floor((day - MONDAY) / length),
  start: (number) => number * length + MONDAY,
});
const months = (count, name) => ({
  length: count * 30.4,
  name,
  number: (day) => Math.floor(monthOf(day) / count),
  start: (number) => monthStart(number * count),
});
const years = (count) => months(12 * count, count === 1 ? "year" : `${count} years`);
const LONG = [1, 2, 5, 10, 20, 50, 100, 500, 5000].map(years);
const PERIODS = [days(1, "day"), days(7, "week"), months(1, "month"), months(3, "quarter"), ...LONG];
const TICKS = [days(1), days(2), days(7), days(14), months(1), months(2), months(3), months(6), ...LONG];

const fitting = (units, span, most) => units.find((unit) => span / unit.length <= most) ?? units.at(-1);

// The first and last day to draw. One date decades before the story, or a few stray articles, would squash the rest,
// so the axis follows the bulk of the coverage and the dates near it.
export function extent(dates, coverage) {
  const all = dates.map((entry) => dayOf(entry.date)).sort((a, b) => a - b);
  const core = [all[Math.floor(all.length * 0.25)], all[Math.floor(all.length * 0.75)]];
  let seen = 0;
  for (const { start, articles } of coverage.periods) {
    if (seen < coverage.articles * (1 - THIN_TAIL) && seen + articles > coverage.articles * THIN_TAIL) {
      core.push(dayOf(start));
    }
    seen += articles;
  }
  const [low, high] = [core.reduce((a, b) => Math.min(a, b)), core.reduce((a, b) => Math.max(a, b))];
  const reach = Math.max(high - low, 30);
  const near = (day) => day >= low - reach && day <= high + reach;
  const asked = [coverage.first, coverage.last].filter(Boolean).map(dayOf);
  const kept = [low, high, ...all.filter(near), ...asked.filter(near)];
  const [first, last] = [Math.min(...kept), Math.max(...kept)];
  const padding = Math.ceil(Math.max(SHORTEST - (last - first), 0) / 2);
  return [first - padding, last + padding];
}

export function ticks(first, last, most) {
  const unit = fitting(TICKS, last - first, most);
  const found = [];
  for (let number = unit.number(first - 1) + 1; unit.start(number) <= last; number++) {
    const day = unit.start(number);
    const { date, shortMonth, year } = parts(day);
    const newYear = found.at(-1)?.year !== year;
    if (unit.length > 360) found.push({ day, label: String(year) });
    else found.push({ day, year, label: unit.length < 30 ? `${date} ${shortMonth}` : shortMonth, newYear });
  }
  return found;
}

export function bars(periods, first, last, most) {
  const unit = fitting(PERIODS, last - first, most);
  const counts = new Map();
  for (const { start, articles } of periods) {
    const day = dayOf(start);
    if (day >= first && day <= last) counts.set(unit.number(day), (counts.get(unit.number(day)) ?? 0) + articles);
  }
  const bar = ([number, articles]) => ({
    start: Math.max(unit.start(number), first),
    end: Math.min(unit.start(number + 1), last + 1),
    articles,
  });
  return { unit: unit.name, bars: [...counts].map(bar) };
}
