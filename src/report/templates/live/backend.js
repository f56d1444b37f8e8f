// Carries requests to the Rust side (src/page/action.rs lists them). No other module knows that this is done over HTTP.

import { language, say } from "./dom.js";

const token = new URLSearchParams(location.search).get("token");

/**
 * Performs an action and gives its reply. A failure is thrown as an error whose name is its kind, and whose message is
 * ready to show.
 * @param {string} action
 * @param {object} [fields]
 * @param {{file?: File, signal?: AbortSignal}} [options] The file to add, and a signal that cancels the action.
 */
export async function call(action, fields = {}, { file, signal } = {}) {
  const request = JSON.stringify({ language, action, ...fields });
  const path = file ? `/page/upload?${new URLSearchParams({ request })}` : "/page/action";
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(path, { method: "POST", headers, body: file ?? request, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error(say("no-server"));
  });
  const reply = await response.json();
  if (reply.error) throw Object.assign(new Error(reply.error), { name: reply.kind });
  return reply;
}
