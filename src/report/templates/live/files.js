// Adds and removes files. Neither can be undone, so each also changes the choices that Undo goes back to.

import { call } from "./backend.js";
import { refresh } from "./choices.js";
import { element, field, one, say, showFailure } from "./dom.js";
import { state } from "./state.js";

/** @param {(ids: number[]) => number[]} changed */
function changeFiles(changed) {
  const apply = (/** @type {import("./state.js").Choices} */ choices) => ({ ...choices, files: changed(choices.files) });
  [state.choices, state.history] = [apply(state.choices), state.history.map(apply)];
}

/** @param {number} id @param {string} name */
export async function removeFile(id, name) {
  if (!confirm(say("remove-question", name))) return;
  changeFiles((ids) => ids.filter((other) => other !== id));
  await Promise.all([refresh(), call("remove-file", { id })]);
  one(state.choices.files.length > 0 ? "#desk [data-act=pick]" : "#welcome [data-act=pick]").focus();
}

/** Adds files that have been read to the summary. The first files start afresh, without a question. @param {number[]} added */
async function include(added) {
  if (added.length === 0) return;
  const isFirst = state.choices.files.length === 0;
  changeFiles((ids) => [...ids, ...added]);
  if (isFirst) {
    state.history = [];
    state.choices.query = field("#question").value = "";
  }
  await refresh();
  if (isFirst) one("#length").focus({ preventScroll: true });
}

/** @param {File[]} files @param {string} [encoding] */
export async function addFiles(files, encoding) {
  const ids = [];
  const maxBytes = Number(document.body.dataset.maxBytes);
  for (const file of files) {
    one("#busy").textContent = say("reading", file.name);
    try {
      if (file.size > maxBytes) throw new Error(say("too-large", file.name, maxBytes / 1e6));
      ids.push((await call("add-file", { name: file.name, encoding }, { file })).id);
    } catch (error) {
      const { name: kind, message } = /** @type {Error} */ (error);
      showFailure(message, ...(kind === "wrong-encoding" ? [retryButton(file)] : []));
    }
  }
  one("#busy").textContent = "";
  await include(ids);
}

/** @param {File} file */
function retryButton(file) {
  const button = element("button", [say("as-windows")], { "data-act": "dismiss" });
  button.onclick = () => addFiles([file], "windows-1252");
  return button;
}

/** @param {string} text */
export async function addText(text) {
  if (text.trim()) await addFiles([new File([text], say("pasted-name", state.choices.files.length + 1))]);
}

export async function addSample() {
  await include([(await call("add-sample")).id]);
}
