// A sentence within its article.

import { $, fill, focusOn, html } from "./dom.js";
import { credit, highlighted, slicer } from "./quotation.js";
import { current, go } from "./state.js";

const dialog = $("#reader");
let opener;

dialog.addEventListener("close", () => {
  focusOn(opener);
  if (current().read && !dialog.open) go({ read: "" });
});
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close()); // the backdrop

export function showArticle(article, position, words) {
  if (!article) return dialog.close();
  const slice = slicer(article.text);
  const paragraphs = [[]];
  article.sentences.forEach(([start, end], place) => {
    const text = highlighted(slice(start, end), words);
    paragraphs.at(-1).push(place + 1 === position ? html("span", { class: "cited", tabindex: -1 }, text) : text, " ");
    if (slice(end, article.sentences[place + 1]?.[0] ?? end).includes("\n")) paragraphs.push([]);
  });
  fill(
    dialog.querySelector("article"),
    html("h2", { id: "reader-title" }, article.title || "Untitled article"),
    html("p", { class: "under" }, credit(article)),
    paragraphs.map((paragraph) => html("p", {}, paragraph)),
  );
  if (!dialog.open) {
    opener = document.activeElement.dataset.key;
    dialog.showModal();
  }
  dialog.scrollTop = 0;
  dialog.querySelector(".cited")?.focus();
}
