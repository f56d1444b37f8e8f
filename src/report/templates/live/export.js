// Saves the summary as a file, or copies it.

import { call } from "./backend.js";
import { all, element, say, setText } from "./dom.js";
import { state } from "./state.js";

/** @param {"markdown" | "html"} format @param {string} extension */
export async function download(format, extension) {
  if (!state.shown) return;
  const { text } = await call("download", { settings: state.shown.settings, format });
  const href = URL.createObjectURL(new Blob([text], { type: `text/${format};charset=utf-8` }));
  element("a", [], { href, download: `${say("download-name")}.${extension}` }).click();
  URL.revokeObjectURL(href);
}

/** Copies the summary as the page shows it, with its headings, notes and citations. */
export async function copy() {
  if (!state.shown) return;
  const line = (/** @type {HTMLElement} */ part) => {
    if (part.tagName !== "LI") return `\n${part.textContent}`;
    const labelAndText = [...part.querySelectorAll(".label, a")].map((child) => child.textContent);
    return `- ${labelAndText.join(" ")} (${part.querySelector(".under span")?.textContent})`;
  };
  await navigator.clipboard.writeText(`${all("#brief :is(h1, h2, .warning, li)").map(line).join("\n").trim()}\n`);
  setText("#status", say("copied"));
}
