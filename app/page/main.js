// Shows whatever the URL describes.

import * as api from "./api.js";
import { showChart } from "./chart.js";
import { counted, period } from "./days.js";
import { $, announce, button, fill, focusOn } from "./dom.js";
import { showEntries } from "./entries.js";
import { showControls, showError } from "./form.js";
import { showArticle } from "./reader.js";
import { FILTERS, current, encode, go } from "./state.js";
import { showArchive } from "./welcome.js";

let turn = 0;
let announced;

async function show() {
  const mine = ++turn;
  const state = current();
  const [, position, articleId] = state.read.match(/^(\d+):(.+)$/s) ?? [];
  document.title = state.q ? `${state.q} · Redletter` : "Redletter";
  showControls(state);
  $("#pitch").hidden = $("#welcome").hidden = Boolean(state.q);
  $("main").setAttribute("aria-busy", true);

  const answers = await Promise.allSettled([
    state.q && api.dates(state),
    state.q && api.coverage(state),
    state.q && state.open && api.evidence(state),
    articleId && api.article(articleId),
  ]);
  if (mine !== turn) return; // a later change has overtaken this one

  const [timeline, coverage, evidence, article] = answers.map((answer) => answer.value);
  $("#results").hidden = !(timeline && coverage);
  if (timeline && coverage) showResults(state, timeline, coverage, evidence);
  showArticle(article, Number(position), [timeline?.highlights ?? [], evidence?.highlights ?? []].flat());
  showError(answers.find((answer) => answer.reason)?.reason);
  $("main").setAttribute("aria-busy", false);
}

function showResults(state, timeline, coverage, evidence) {
  const focused = document.activeElement.dataset.key;
  const found = timeline.dates.length > 0;
  const summary = found ? summarise(timeline) : apologise(state, timeline);
  const widen = button("widen", { onclick: () => go({ from: "", to: "" }) }, "Zoom out");
  $("#headline").textContent = state.q;
  fill($("#standfirst"), summary, " ", (state.from || state.to) && widen);
  $("#figure").hidden = $("#tools").hidden = !found;
  if (found) showChart(timeline.dates, coverage);
  showEntries(state, timeline, evidence);
  if (focused && !focusOn(focused)) $("#headline").focus({ preventScroll: true });
  if (announced !== state.q + summary) announce(summary);
  announced = state.q + summary;
}

function summarise({ dates, articles }) {
  const days = dates.map((entry) => entry.date).sort();
  return `${counted(days.length, "key date")}, ${period(days[0], days.at(-1))}, drawn from ${counted(articles, "article")}.`;
}

function apologise(state, { query, unmatched }) {
  const apart = unmatched.length === 1 && unmatched[0].includes(" ") && !query.includes(`"${unmatched[0]}"`);
  if (apart) return `No article is about “${unmatched[0]}”. Try fewer or other words.`;
  if (unmatched.length)
    return `No article has ${unmatched.map((word) => `“${word}”`).join(" or ")}. Check the spelling.`;
  const narrowed = encode(state, ["from", "to", ...FILTERS]);
  return `No date was found. Try ${narrowed ? "a longer period or fewer filters" : "other words"}.`;
}

addEventListener("popstate", show);
api.statistics().then(showArchive, showError);
await show();
document.getElementById(`day-${current().open}`)?.scrollIntoView();
if (!current().q) $("[name=q]").focus();
