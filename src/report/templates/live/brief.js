// Shows the summary, or why there is none.

import { all, element, one, say, setText } from "./dom.js";
import { showPressed, showReason } from "./sources.js";
import { state } from "./state.js";

/** @param {import("./state.js").Brief} brief @param {object} settings @param {boolean} isDraft */
export function showBrief(brief, settings, isDraft) {
  if (brief.html !== state.shown?.brief.html) replaceLines(brief.html);
  for (const id of state.shown?.brief.chosen ?? []) showChosen(state.sentences[id], false);
  for (const id of brief.chosen) showChosen(state.sentences[id], true);
  state.shown = { brief, settings };
  const isProved = brief.gap === 0;
  const verdict = isProved ? say("proved") : isDraft ? say("working") : say("gap", Math.ceil(1000 * brief.gap) / 10);
  setText("#status", `${say("size", brief.words, brief.sentences, state.sentences.length)} ${verdict}`);
  one("#command").textContent = brief.command;
  one("#unmet").replaceChildren();
  one("#brief").classList.remove("stale");
  one("#brief").ariaBusy = String(isDraft);
  showPressed();
  showReason();
}

/** The focus stays on its sentence, or goes to the one that took its place. @param {string} html */
function replaceLines(html) {
  const focused = document.activeElement?.closest("#brief [id]");
  const index = all("#brief li").indexOf(/** @type {HTMLElement} */ (focused?.closest("li")));
  one("#brief").innerHTML = html;
  const lines = all("#brief li a");
  if (focused) (document.getElementById(focused.id) ?? lines[index] ?? lines.at(-1))?.focus({ preventScroll: true });
}

/** @param {HTMLElement} sentence @param {boolean} isChosen */
function showChosen(sentence, isChosen) {
  sentence.classList.toggle("chosen", isChosen);
  sentence.ariaDescription = isChosen ? say("in-summary") : null;
}

/** Says why no summary could be made, and greys out the last one. @param {string} message */
export function showUnmet(message) {
  one("#unmet").replaceChildren(element("p", [message, state.shown ? ` ${say("last-good")}` : ""]));
  one("#brief").classList.add("stale");
  one("#brief").ariaBusy = "false";
  if (!state.shown) one("#status").textContent = "";
}
