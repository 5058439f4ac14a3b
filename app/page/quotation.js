// A sentence from an article, and its credit.

import { written } from "./days.js";
import { html } from "./dom.js";

const WORD = /([\p{L}\p{N}_]+(?:['’.][\p{L}\p{N}_]+)*)/u;

// The server's offsets count code points, where JavaScript's count UTF-16 units.
export const slicer = (text) => {
  const characters = [...text];
  return (start, end) => characters.slice(start, end).join("");
};

export function highlighted(text, words) {
  const pieces = text.split(WORD);
  const sought = (place) => words.includes(pieces[place]);
  const joins = (place) => pieces[place] === " " && sought(place - 1) && sought(place + 1);
  return pieces.map((piece, place) => (sought(place) || joins(place) ? html("mark", {}, piece) : piece));
}

export function quotation(sentence, words, day) {
  const slice = slicer(sentence.text);
  const [start, end] = sentence.date_span ?? [0, 0];
  return html(
    "p",
    { class: "sentence" },
    highlighted(slice(0, start), words),
    sentence.date_span && html("time", { datetime: day, title: written(day) }, slice(start, end)),
    highlighted(slice(end), words),
  );
}

export function credit({ source, published, url }) {
  const label = [source && html("b", {}, source), source && ", ", written(published, true)];
  if (!/^https?:\/\//i.test(url ?? "")) return html("span", { class: "credit" }, label);
  const outward = html("span", { "aria-hidden": true }, " ↗");
  return html("a", { class: "credit", href: url, target: "_blank", rel: "noreferrer" }, label, outward);
}
