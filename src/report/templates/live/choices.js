// Changes, saves and restores the user's choices, and keeps the page in step with them.

import { call } from "./backend.js";
import { showBrief, showUnmet } from "./brief.js";
import { field, one, say, showFailure } from "./dom.js";
import { showMarks, showSources } from "./sources.js";
import { keyOf, markedSentences, state } from "./state.js";

/** @import {Choices, Mark} from "./state.js" */

/** The stops of the length slider, in words. */
export const LENGTHS = [25, 40, 60, 80, 100, 125, 150, 200, 250, 300, 400, 500, 650, 800, 1000, 1500, 2000];
const MAX_UNDO_STEPS = 100;

let refreshing = new AbortController();
let saving = Promise.resolve();

/** With `extendsLastStep`, one Undo takes back this change and the one before, as for a drag of the slider. @param {Partial<Choices>} changed */
export function change(changed, extendsLastStep = false) {
  if (!extendsLastStep) state.history = [...state.history.slice(1 - MAX_UNDO_STEPS), state.choices];
  state.choices = { ...state.choices, ...changed };
  return refresh();
}

export function undo() {
  const previous = state.history.pop();
  if (!previous) return;
  state.choices = previous;
  field("#question").value = previous.query;
  return refresh();
}

/** Gives a sentence this mark, or takes the mark off if it has it. Without `mark`, takes any off. @param {HTMLElement} sentence @param {Mark} [mark] */
export function toggleMark(sentence, mark) {
  const { [keyOf(sentence)]: before, ...marks } = state.choices.marks;
  return change({ marks: mark && mark !== before ? { ...marks, [keyOf(sentence)]: mark } : marks });
}

/** Saves the choices, and shows a quick summary and then the proved one. A later call cancels this one. */
export async function refresh() {
  refreshing.abort();
  refreshing = new AbortController();
  const { signal } = refreshing;
  // Each save waits for the one before, so that the newest choices are the last to arrive.
  saving = saving.then(() => call("save", { choices: { ...state.choices, history: state.history } }).catch(() => {}));
  showControls();
  try {
    if (state.shownFiles !== state.choices.files.join()) await showSources(signal);
    const { files, words, query } = state.choices;
    if (files.length === 0) return showControls();
    showMarks();
    const settings = { files, words, query: query || null, keep: idsMarked("keep"), ban: idsMarked("ban") };
    for (const isDraft of [true, false])
      showBrief(await call("brief", { settings, is_draft: isDraft }, { signal }), settings, isDraft);
  } catch (error) {
    if (!signal.aborted) showUnmet(/** @type {Error} */ (error).message);
  }
}

const idsMarked = (/** @type {Mark} */ wanted) =>
  markedSentences().flatMap(([sentence, mark]) => (mark === wanted ? [state.sentences.indexOf(sentence)] : []));

/** Loads the saved choices, unless the page already shows them or the user changes something while they load. */
export async function restore() {
  const before = state.choices;
  await saving;
  const { choices, failures } = await call("load").catch(() => ({ choices: before, failures: [] }));
  const { history = [], ...saved } = choices;
  const hasStarted = one("#welcome").hidden !== one("#desk").hidden;
  if (state.choices !== before || (hasStarted && JSON.stringify(saved) === JSON.stringify(before))) return;
  Object.assign(state, { choices: { ...before, ...saved }, history });
  for (const { error } of failures) showFailure(error);
  field("#question").value = state.choices.query;
  await refresh();
}

function showControls() {
  const { files, words } = state.choices;
  one("#welcome").hidden = files.length > 0;
  one("#desk").hidden = files.length === 0;
  one("#brief").ariaBusy = "true";
  field("#length").value = String(LENGTHS.indexOf(words));
  one("#length").ariaValueText = one("#length-shown").textContent = say("words", words);
  one("[data-act=undo]").ariaDisabled = String(state.history.length === 0);
}
