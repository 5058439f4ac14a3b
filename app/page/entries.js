// The timeline: an entry for each date, and the dates that were dropped.

import { counted, dayOf, parts, written } from "./days.js";
import { $, announce, button, fill, focusOn, html } from "./dom.js";
import { evidencePanel, readButton } from "./evidence.js";
import { credit, quotation } from "./quotation.js";
import { go, toggled } from "./state.js";

export function showEntries(state, timeline, evidence) {
  const { dates } = timeline;
  const shown = state.order === "score" ? dates : dates.toSorted((a, b) => a.date.localeCompare(b.date));
  fill(
    $("#entries"),
    shown.map((each) => entry(state, timeline, each, evidence)),
  );
  const restore = (day) =>
    button(
      `restore-${day}`,
      { "aria-label": `Restore ${written(day, true)}`, onclick: () => go({ drop: toggled(state.drop, day) }) },
      `${written(day, true)} ↺`,
    );
  fill($("#dropped"), state.drop.length && ["Dropped", state.drop.map(restore)]);
}

function entry(state, { dates, highlights }, ranked, evidence) {
  const day = ranked.date;
  const [sentence] = ranked.sentences;
  const open = state.open === day;
  const pinned = state.pin.includes(day);
  const { date, monthName, year, weekday } = parts(dayOf(day));
  const weight = html("span", { class: "weight", title: "Importance", "aria-hidden": true });
  weight.style.setProperty("--share", ranked.score / (dates[0].score || 1));
  const unseen = (text) => html("span", { class: "unseen" }, ` ${text}`);

  const drop = ({ target }) => {
    const item = target.closest(".entry");
    focusOn((item.nextElementSibling ?? item.previousElementSibling)?.dataset.key);
    announce(`Dropped ${written(day)}.`);
    go({ drop: [...state.drop, day], pin: state.pin.filter((each) => each !== day), open: open ? "" : state.open });
  };
  const why = { "aria-expanded": open, onclick: () => go({ open: open ? "" : day, page: "" }) };
  const pin = { "aria-pressed": pinned, onclick: () => go({ pin: toggled(state.pin, day) }) };

  return html(
    "li",
    { class: "entry", id: `day-${day}`, tabindex: -1, "data-key": `day-${day}` },
    html(
      "div",
      { class: "when" },
      html("h2", {}, html("time", { datetime: day }, `${date} ${monthName} `, html("span", {}, String(year)))),
      html("p", {}, weekday, weight),
      ranked.planned &&
        html("p", { class: "planned", title: "Nothing in the archive says that it happened" }, "Planned"),
    ),
    html(
      "div",
      { class: "what" },
      sentence ? quotation(sentence, highlights, day) : html("p", {}, counted(ranked.mentions, "mention")),
      html(
        "div",
        { class: "under" },
        sentence && credit(sentence),
        html(
          "div",
          { class: "actions" },
          sentence && readButton(sentence, day),
          button(`why-${day}`, why, "Why this date", unseen(written(day))),
          button(`pin-${day}`, pin, pinned ? "Pinned" : "Pin", unseen(written(day))),
          button(`drop-${day}`, { onclick: drop }, "Drop", unseen(written(day))),
        ),
      ),
      open && evidence && evidencePanel(state, ranked, evidence),
    ),
  );
}
