// Builds elements. Strings only ever become text nodes, so nothing from an article or a query can become markup.

export const $ = (selector) => document.querySelector(selector);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// `key` names the control across redraws, so that the keyboard's focus can be put back on it.
export const button = (key, attributes, ...children) =>
  html("button", { type: "button", "data-key": key, ...attributes }, ...children);

export function focusOn(key) {
  const element = key && $(`[data-key="${CSS.escape(key)}"]`);
  element?.focus({ preventScroll: true });
  return Boolean(element);
}

export function announce(message) {
  $("#status").textContent = message;
}
