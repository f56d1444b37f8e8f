// What the page remembers, shared by the other modules.

import { all } from "./dom.js";

/** @typedef {"keep" | "ban"} Mark */
/** What the user has chosen. Marks are filed by `keyOf`. @typedef {{files: number[], words: number, query: string, marks: Record<string, Mark>}} Choices */
/** @typedef {{html: string, words: number, sentences: number, gap: number, chosen: number[], reasons: string[], command: string}} Brief */

export const state = {
  /** @type {Choices} */
  choices: { files: [], words: 150, query: "", marks: {} },
  /** The earlier choices that Undo goes back to, oldest first. @type {Choices[]} */
  history: [],
  /** The last summary that could be made, and the settings that gave it. @type {{brief: Brief, settings: object} | undefined} */
  shown: undefined,
  /** The ids of the files whose text is on the page, joined by commas. */
  shownFiles: "",
  /** The sentences of those files. A sentence's index here is its id in a request. @type {HTMLElement[]} */
  sentences: [],
  /** The sentence that the user has selected in the sources. @type {HTMLElement | undefined} */
  selected: undefined,
};

/** A sentence's document and offset. Unlike its id, this stays the same when files are added or removed. @param {HTMLElement} sentence */
export const keyOf = (sentence) => `${sentence.closest("article")?.dataset.key}@${sentence.id.split("-")[2]}`;

/** The sentence that a button acts on: the one that it names, or else the selected one. @param {HTMLElement} button */
export const sentenceOf = ({ dataset }) => (dataset.source ? document.getElementById(dataset.source) : state.selected);

/** The kept and banned sentences that are on the page. @returns {[HTMLElement, Mark][]} */
export function markedSentences() {
  return Object.entries(state.choices.marks).flatMap(([key, mark]) => {
    const [source, start] = key.split("@");
    const index = all("#sources article").findIndex((article) => article.dataset.key === source);
    const sentence = document.getElementById(`source-${index}-${start}`);
    return sentence ? [[sentence, mark]] : [];
  });
}
