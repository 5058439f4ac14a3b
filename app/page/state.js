// The whole state of the page is its URL.

export const FILTERS = ["source", "published_from", "published_to", "model", "exclude"];
export const SELECTION = ["q", "from", "to", ...FILTERS];
export const EDITS = ["pin", "drop", "choose"];
const VIEW = ["limit", "order", "open", "page", "read"];
const LISTS = ["exclude", ...EDITS];
export const DEFAULTS = { model: "full", limit: "20", order: "date", page: "1" };

export function current() {
  const given = new URLSearchParams(location.search);
  const value = (name) => (LISTS.includes(name) ? given.getAll(name) : given.get(name) || DEFAULTS[name] || "");
  return Object.fromEntries([...SELECTION, ...EDITS, ...VIEW].map((name) => [name, value(name)]));
}

export function encode(state, names = Object.keys(state)) {
  const pairs = names.flatMap((name) => [state[name]].flat().map((value) => [name, String(value)]));
  return new URLSearchParams(pairs.filter(([name, value]) => value && value !== DEFAULTS[name])).toString();
}

export function go(changes) {
  const address = encode({ ...current(), ...changes });
  if (address !== encode(current())) history.pushState(null, "", `./${address && "?"}${address}`);
  dispatchEvent(new Event("popstate"));
}

export const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);

// How `choose` and `read` name a sentence.
export const sentenceId = (sentence) => `${sentence.position}:${sentence.article_id}`;
