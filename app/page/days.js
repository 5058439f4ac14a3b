// Days are counted from 1970-01-01, and always in UTC, so that no time zone moves a date.

const DAY = 86_400_000;
const MONTHS = "January February March April May June July August September October November December".split(" ");
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

export const dayOf = (iso) => Date.parse(iso) / DAY;
export const isoOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);

export function parts(day) {
  const date = new Date(day * DAY);
  const month = date.getUTCMonth();
  return {
    year: date.getUTCFullYear(),
    month,
    date: date.getUTCDate(),
    monthName: MONTHS[month],
    shortMonth: MONTHS[month].slice(0, 3),
    weekday: WEEKDAYS[date.getUTCDay()],
  };
}

// Months are counted from January of year 0.
export const monthOf = (day) => parts(day).year * 12 + parts(day).month;
export const monthStart = (month) => new Date(0).setUTCFullYear(0, month, 1) / DAY;

export function written(iso, short = false) {
  const { date, monthName, shortMonth, year } = parts(dayOf(iso));
  return `${date} ${short ? shortMonth : monthName} ${year}`;
}

export const period = (first, last, short = false) =>
  first === last ? written(first, short) : `${written(first, short)} to ${written(last, short)}`;

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
