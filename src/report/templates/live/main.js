// The reading page's entry point, which turns the user's events into calls.
// The Rust side writes and escapes all markup. The script puts any other text into the page as text.

import { change, LENGTHS, restore, toggleMark, undo } from "./choices.js";
import { field, one, showFailure } from "./dom.js";
import { copy, download } from "./export.js";
import { addFiles, addSample, addText, removeFile } from "./files.js";
import { select } from "./sources.js";
import { sentenceOf, state } from "./state.js";

/** The summary follows the question once the user has stopped typing for this many milliseconds. */
const TYPING_PAUSE = 250;

const pasteDialog = /** @type {HTMLDialogElement} */ (one("#pasting"));

/** What each button does, by its `data-act`. @type {Record<string, (button: HTMLElement) => unknown>} */
const BUTTONS = {
  pick: () => one("#picker").click(),
  paste: () => pasteDialog.showModal(),
  cancel: () => pasteDialog.close(),
  take: () => {
    const { value } = field("#pasted");
    field("#pasted").value = "";
    pasteDialog.close();
    return addText(value);
  },
  sample: addSample,
  show: ({ dataset }) => one(`[data-key="${dataset.file}-0"]`)?.scrollIntoView(),
  remove: ({ dataset }) => removeFile(Number(dataset.file), dataset.name ?? ""),
  clear: ({ dataset }) => toggleMark(one(`#${dataset.source}`)),
  dismiss: (button) => button.parentElement?.remove(),
  markdown: () => download("markdown", "md"),
  html: () => download("html", "html"),
  copy,
  undo,
};

addEventListener("unhandledrejection", ({ reason }) => showFailure(reason.message));
addEventListener("click", (event) => {
  const target = /** @type {HTMLElement | null} */ (
    /** @type {Element} */ (event.target).closest("button, a[href^='#'], [role=button]")
  );
  if (!target) return;
  const [{ act, mark }, link, sentence] = [target.dataset, target.getAttribute("href"), sentenceOf(target)];
  if (link) event.preventDefault();
  if (act) BUTTONS[act](target);
  else if (mark && sentence) toggleMark(sentence, /** @type {import("./state.js").Mark} */ (mark));
  else if (link?.startsWith("#source")) select(one(link), "center");
  else if (link) one(link)?.focus();
  else if (target.role === "button") select(target, "nearest");
});
addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !target.matches("[type=search], textarea");
  const id = state.sentences.indexOf(target);
  const next = { ArrowDown: id + 1, ArrowUp: id - 1, Home: 0, End: state.sentences.length - 1, Enter: id, " ": id }[event.key];
  if (isUndo) undo();
  else if (id < 0 || next === undefined) return;
  else select(state.sentences[next], "nearest");
  if (next === id) one("#inspector button").focus();
  event.preventDefault();
});

/** The control that the user is in the middle of using. All its changes are one step for Undo. */
let adjusting = "";
one("#length").addEventListener("input", () => {
  change({ words: LENGTHS[Number(field("#length").value)] }, adjusting === "length");
  adjusting = "length";
});
let typingTimer = 0;
one("#question").addEventListener("input", () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => {
    change({ query: field("#question").value.trim() }, adjusting === "question");
    adjusting = "question";
  }, TYPING_PAUSE);
});
for (const ending of ["change", "focusout", "click"]) addEventListener(ending, () => setTimeout(() => (adjusting = "")));

one("#picker").addEventListener("change", () => {
  addFiles([...(field("#picker").files ?? [])]);
  field("#picker").value = "";
});
addEventListener("paste", ({ target, clipboardData }) => {
  if (!clipboardData || /** @type {Element} */ (target).matches("[type=search], textarea")) return;
  const text = clipboardData.getData("text");
  if (text) addText(text);
  else addFiles([...clipboardData.files]);
});
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") addFiles([...event.dataTransfer.files]);
  });
}

// Another tab may have changed the choices.
addEventListener("focus", restore);
field("#length").max = String(LENGTHS.length - 1);
restore();
