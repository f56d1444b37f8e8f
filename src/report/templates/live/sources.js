// Shows the sources: the list of files, their text, the user's marks, and why the selected sentence is in or out.

import { call } from "./backend.js";
import { all, element, language, one, say, setText } from "./dom.js";
import { keyOf, markedSentences, sentenceOf, state } from "./state.js";

/** Shows the chosen files in place of all that was shown, and forgets any that are no longer stored. @param {AbortSignal} signal */
export async function showSources(signal) {
  Object.assign(state, { shown: undefined, selected: undefined, shownFiles: "", sentences: [] });
  for (const part of all("#brief, #sources, #command, #choices ul")) part.replaceChildren();
  one("#status").textContent = say("working");
  showReason();
  /** @type {{files: {id: number, name: string}[]}} */
  const { files: stored } = await call("list-files", {}, { signal });
  const files = stored.filter(({ id }) => state.choices.files.includes(id));
  state.choices.files = files.map(({ id }) => id);
  one("#files").replaceChildren(...files.map(fileEntry));
  if (files.length === 0) return;

  one("#sources").innerHTML = (await call("sources", { files: state.choices.files }, { signal })).html;
  state.shownFiles = state.choices.files.join();
  state.sentences = all("#sources [role=button]");
  state.sentences[0]?.setAttribute("tabindex", "0");
  const names = new Intl.DisplayNames([language], { type: "language" });
  for (const name of all("[data-language]:not([data-language=und])"))
    name.textContent = names.of(name.dataset.language ?? "") ?? "";
}

/** @param {{id: number, name: string}} file */
function fileEntry({ id, name }) {
  const file = { "data-file": String(id), "data-name": name };
  return element("li", [
    element("button", [name], { "data-act": "show", ...file }),
    element("button", ["×"], { "data-act": "remove", "aria-label": say("remove", name), ...file }),
  ]);
}

/** Colours the kept and banned sentences, and lists them under the summary. */
export function showMarks() {
  const [marked, hadFocus] = [markedSentences(), one("#choices").contains(document.activeElement)];
  for (const sentence of all("#sources .keep, #sources .ban")) sentence.classList.remove("keep", "ban");
  const entries = marked.map(([sentence, mark]) => {
    sentence.classList.add(mark);
    const text = sentence.textContent ?? "";
    return element("li", [
      element("b", [say(`marked-${mark}`)]),
      element("a", [text], { href: `#${sentence.id}`, dir: "auto" }),
      element("button", [say("clear")], { "data-act": "clear", "data-source": sentence.id, "aria-description": text }),
    ]);
  });
  one("#choices ul").replaceChildren(...entries);
  one("#choices").hidden = marked.length === 0;
  if (hadFocus) (one("#choices button") ?? one("[data-act=undo]")).focus();
  showPressed();
}

/** Shows each Keep and Ban button as pressed if its sentence has that mark. */
export function showPressed() {
  for (const button of all("[data-mark]")) {
    const sentence = sentenceOf(button);
    button.ariaPressed = String(!!sentence && state.choices.marks[keyOf(sentence)] === button.dataset.mark);
  }
}

export function showReason() {
  const { selected, shown } = state;
  const id = selected ? state.sentences.indexOf(selected) : -1;
  const [reason, isChosen] = [shown?.brief.reasons[id], shown?.brief.chosen.includes(id)];
  setText("#why", reason ? say(isChosen ? "why-in" : "why-out", say(`reason-${reason}`)) : say("why-hint"));
  one("#inspector .row").hidden = !selected;
  one("#back").hidden = !isChosen;
  one("#back").setAttribute("href", `#${selected?.id.replace("source", "line")}`);
}

/** Selects a sentence, and makes it the only one that the Tab key stops at. @param {HTMLElement | undefined} sentence @param {ScrollLogicalPosition} block */
export function select(sentence, block) {
  if (!sentence) return;
  (state.selected ?? state.sentences[0]).removeAttribute("tabindex");
  state.selected?.classList.remove("current");
  state.selected = sentence;
  sentence.classList.add("current");
  sentence.tabIndex = 0;
  sentence.focus({ preventScroll: true });
  showReason();
  showPressed();
  sentence.scrollIntoView({ block });
}
