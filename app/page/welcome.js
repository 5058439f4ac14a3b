// What the archive holds, and searches to try.

import { counted, period } from "./days.js";
import { $, fill, html } from "./dom.js";
import { encode } from "./state.js";

const LARGEST = 5;

export function showArchive({ articles, mentions, first_published, last_published, sources, suggestions }) {
  const named = Object.entries(sources)
    .filter(([name]) => name)
    .sort((a, b) => b[1] - a[1]);
  const published = (short) => period(first_published, last_published, short);
  $("#extent").textContent = articles ? `${counted(articles, "article")} · ${published(true)}` : "";
  $("#holdings").textContent = articles
    ? `${counted(articles, "article")}, published ${published(false)}, with ${counted(mentions, "mention")} of a day.`
    : "There are no articles yet.";
  fill(
    $("#sources"),
    named.map(([name]) => html("option", { value: name })),
  );
  fill(
    $("#largest"),
    named.slice(0, LARGEST).map(([name, count]) => html("li", {}, html("span", {}, name), count.toLocaleString("en"))),
  );
  $("#suggested").hidden = !suggestions.length;
  fill(
    $("#suggestions"),
    suggestions.map((q) => html("li", {}, html("a", { href: `?${encode({ q })}` }, q))),
  );
}
