// Small helpers for finding, making and wording the page's elements.

export const language = document.documentElement.lang;
/** @type {Record<string, string>} */
const texts = JSON.parse(document.body.dataset.texts ?? "{}");

export const one = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
export const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
export const field = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (one(selector));

/** The text with this key in the page's language, with the values in place of its `{}`s. @param {string} key @param {...(string | number)} values */
export const say = (key, ...values) =>
  (texts[key] ?? key).replaceAll("{}", () => (values.shift() ?? "").toLocaleString(language));

/** @param {string} tag @param {(string | Node)[]} children @param {Record<string, string>} attributes */
export function element(tag, children, attributes = {}) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Sets a text only if it has changed, so that a screen reader does not repeat it. @param {string} selector @param {string} text */
export function setText(selector, text) {
  if (one(selector).textContent !== text) one(selector).textContent = text;
}

/** Shows an error until the user dismisses it. @param {string} message @param {...Node} buttons */
export function showFailure(message, ...buttons) {
  one("#faults").append(element("p", [message, ...buttons, element("button", [say("dismiss")], { "data-act": "dismiss" })]));
}
