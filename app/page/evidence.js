// An open entry: why its date ranks, and all its sentences, a page at a time.

import { EVIDENCE_A_PAGE } from "./api.js";
import { counted, written } from "./days.js";
import { announce, button, html } from "./dom.js";
import { credit, quotation } from "./quotation.js";
import { go, sentenceId } from "./state.js";

export const readButton = (sentence, place) =>
  button(`read-${place}`, { onclick: () => go({ read: sentenceId(sentence) }) }, "Read article");

export function evidencePanel(state, ranked, evidence) {
  const { total, offset, sentences, highlights } = evidence;
  const day = ranked.date;

  function item(sentence, place) {
    const used = ranked.sentences.some((each) => sentenceId(each) === sentenceId(sentence));
    const choose = () => {
      announce(`The timeline now uses this sentence for ${written(day)}.`);
      go({ choose: [...state.choose.filter((each) => !each.startsWith(day)), `${day}:${sentenceId(sentence)}`] });
    };
    const use = button(
      `use-${place}`,
      { "aria-pressed": used, onclick: choose },
      used ? "In use" : "Use this sentence",
    );
    const actions = html("div", { class: "actions" }, readButton(sentence, place), use);
    return html(
      "li",
      {},
      quotation(sentence, highlights, day),
      html("div", { class: "under" }, credit(sentence), actions),
    );
  }

  const reasons = [...ranked.reasons, ...(state.pin.includes(day) ? ["you pinned it"] : [])];
  const page = offset / EVIDENCE_A_PAGE + 1;
  // Not `disabled`, which would throw the keyboard's focus out on the last page.
  const turn = (label, to, possible) =>
    button(label, { "aria-disabled": !possible, onclick: () => possible && go({ page: to }) }, label);
  const range = `${offset + 1}–${offset + sentences.length} of ${total.toLocaleString("en")}`;

  return html(
    "section",
    { class: "evidence", "aria-label": `Evidence for ${written(day)}` },
    html(
      "div",
      { class: "pager" },
      html("h3", {}, "Why it ranks"),
      html("span", {}, `Score ${ranked.score.toFixed(1)}`),
    ),
    html(
      "ul",
      { class: "reasons" },
      reasons.map((reason) => html("li", {}, reason)),
    ),
    html(
      "div",
      { class: "pager" },
      html("h3", {}, counted(total, "sentence")),
      (total > EVIDENCE_A_PAGE || page > 1) && [
        html("span", {}, sentences.length && range),
        turn("Previous", page - 1, page > 1),
        turn("Next", page + 1, offset + sentences.length < total),
      ],
    ),
    html("ol", {}, sentences.map(item)),
  );
}
