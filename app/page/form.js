// The search form, and the controls above the timeline.

import { exportAddress, forget } from "./api.js";
import { counted } from "./days.js";
import { $, fill, html } from "./dom.js";
import { DEFAULTS, EDITS, FILTERS, SELECTION, current, encode, go } from "./state.js";

const LIMITS = [5, 10, 15, 20, 30, 50, 100, 200];

const form = $("#search");
const menu = $("#export");
let shown;

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const data = new FormData(form);
  const value = (name) => (name === "exclude" ? data.getAll(name) : data.get(name).trim());
  const changes = Object.fromEntries(SELECTION.map((name) => [name, value(name)]));
  if (changes.q !== current().q) for (const name of EDITS) changes[name] = []; // they belong to the old story
  forget(); // searching again shows what the archive has gained since
  go({ ...changes, open: "", page: "", read: "" });
});

$("#filters").addEventListener("change", ({ target }) => {
  if (target.matches("select, [type=checkbox]") && current().q) form.requestSubmit();
});
$(".switch").addEventListener("change", ({ target }) => go({ order: target.value }));
$("#limit").addEventListener("change", ({ target }) => go({ limit: target.value }));

addEventListener("click", ({ target }) => {
  if (!menu.contains(target) || target.closest("a")) menu.open = false;
});
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

export function showControls(state) {
  if (shown !== encode(state, SELECTION)) showSelection(state); // otherwise, keep what is being typed
  shown = encode(state, SELECTION);
  for (const radio of document.getElementsByName("order")) radio.checked = radio.value === state.order;
  const limits = [...new Set([...LIMITS, Number(state.limit) || LIMITS[0]])].sort((a, b) => a - b);
  fill(
    $("#limit"),
    limits.map((limit) => html("option", { value: limit }, counted(limit, "date"))),
  ).value = state.limit;
  for (const link of menu.querySelectorAll("a")) link.href = exportAddress(state, link.dataset.format);
}

function showSelection(state) {
  for (const field of form.querySelectorAll("[name]")) {
    if (field.type === "checkbox") field.checked = state.exclude.includes(field.value);
    else field.value = state[field.name];
  }
  const active = FILTERS.filter((name) => state[name].length && state[name] !== DEFAULTS[name]).length;
  $("#filter-count").textContent = active ? ` (${active} in use)` : "";
}

export function showError(error) {
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  const field = form.elements[error?.field];
  const label = field?.labels?.[0].firstChild.textContent.trim() ?? error?.field;
  $("#error").textContent = error ? [label, error.message].filter(Boolean).join(": ") : "";
  if (!field?.labels) return;
  field.setAttribute("aria-invalid", true);
  if (FILTERS.includes(field.name)) $("#filters").open = true;
  field.focus();
}
