// The reading page. The server writes and escapes all markup; any other text is put in as text.

/** @typedef {"keep" | "ban"} Mark */
/**
 * What the reader has chosen. A mark is under its document's key and its sentence's offset, since ids move when files come and go.
 * @typedef {{files: number[], words: number, query: string, marks: Record<string, Mark>}} Choices
 */
/** @typedef {{html: string, words: number, sentences: number, gap: number, chosen: number[], reasons: string[], command: string}} Brief */

const LENGTHS = [25, 40, 60, 80, 100, 125, 150, 200, 250, 300, 400, 500, 650, 800, 1000, 1500, 2000];
const TYPING_PAUSE = 250;
const MOST_UNDONE = 100;

const language = document.documentElement.lang;
const token = new URLSearchParams(location.search).get("token");
/** @type {Record<string, string>} */
const texts = JSON.parse(document.body.dataset.texts ?? "{}");

/** @type {Choices} */
let choices = { files: [], words: 150, query: "", marks: {} };
/** @type {Choices[]} */
let earlier = [];
/** The last good summary, and the settings that gave it. @type {{brief: Brief, settings: object} | undefined} */
let shown;
/** The sources on the page: their files, and their sentences in the order of their ids. */
let sources = { files: "", sentences: /** @type {HTMLElement[]} */ ([]) };
/** @type {HTMLElement | undefined} */
let current;
let pending = new AbortController();
let saving = Promise.resolve();

const one = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const field = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (one(selector));
const pasting = /** @type {HTMLDialogElement} */ (one("#pasting"));

/** @param {string} key @param {...(string | number)} values */
const say = (key, ...values) => (texts[key] ?? key).replaceAll("{}", () => (values.shift() ?? "").toLocaleString(language));

/** @param {string} tag @param {(string | Node)[]} children @param {object} properties */
function element(tag, children, properties = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Throws an error whose name is the server's `kind`. @param {string} method @param {string} path @param {object} [body] @param {AbortSignal} [signal] */
async function ask(method, path, body, signal) {
  const headers = { authorization: `Bearer ${token}` };
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(path, { method, headers, body: sent, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error(say("no-server"));
  });
  if (response.ok) return response;
  const { error, kind } = await response.json();
  throw Object.assign(new Error(error), { name: kind });
}

/** @param {string} message @param {...Node} offers */
function showFault(message, ...offers) {
  const fault = element("p", [message, ...offers]);
  fault.append(element("button", [say("dismiss")], { onclick: () => fault.remove() }));
  one("#faults").append(fault);
}

// ---- Changing the choices

/** `joins` makes it part of the step before, as a drag of the slider is. @param {Partial<Choices>} changed */
function change(changed, joins = false) {
  if (!joins) earlier = [...earlier.slice(1 - MOST_UNDONE), choices];
  choices = { ...choices, ...changed };
  return follow();
}

function undo() {
  if (earlier.length === 0) return;
  choices = earlier.pop() ?? choices;
  field("#question").value = choices.query;
  return follow();
}

/** A removed file is forgotten by the server too, so it also leaves what can be undone. @param {number} id @param {string} name */
async function removeFile(id, name) {
  if (!confirm(say("remove-question", name))) return;
  const without = (/** @type {Choices} */ own) => ({ ...own, files: own.files.filter((other) => other !== id) });
  [choices, earlier] = [without(choices), earlier.map(without)];
  await Promise.all([follow(), ask("DELETE", `/api/files/${id}`)]);
  one(choices.files.length > 0 ? "#desk [data-act=pick]" : "#welcome [data-act=pick]").focus();
}

/** @param {number[]} ids */
async function addFiles(ids) {
  if (ids.length === 0) return;
  const isFirst = choices.files.length === 0;
  const including = (/** @type {Choices} */ own) => ({ ...own, files: [...own.files, ...ids] });
  [choices, earlier] = [including(choices), isFirst ? [] : earlier.map(including)];
  if (isFirst) choices.query = field("#question").value = "";
  await follow();
  if (isFirst) one("#length").focus({ preventScroll: true });
}

/** @param {File[]} files */
async function upload(files, encoding = "") {
  const ids = [];
  for (const file of files) {
    one("#busy").textContent = say("reading", file.name);
    try {
      const mostBytes = Number(document.body.dataset.mostBytes);
      if (file.size > mostBytes) throw new Error(say("too-large", file.name, mostBytes / 1e6));
      const address = `/api/files?${new URLSearchParams({ name: file.name, ...(encoding && { encoding }) })}`;
      const { id } = await (await ask("POST", address, file)).json();
      ids.push(id);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      const retry = element("button", [say("as-windows")]);
      retry.onclick = () => {
        retry.parentElement?.remove();
        upload([file], "windows-1252");
      };
      if (message.includes("--encoding")) showFault(say("not-unicode", file.name), retry);
      else showFault(say("unreadable", message));
    }
  }
  one("#busy").textContent = "";
  await addFiles(ids);
}

/** @param {string} text */
function addText(text) {
  const name = say("pasted-name", choices.files.length + 1);
  return text.trim() ? upload([new File([text], name)]) : undefined;
}

const keyOf = (/** @type {HTMLElement} */ sentence) => `${sentence.closest("article")?.dataset.key}@${sentence.id.split("-")[2]}`;

/** @param {HTMLElement} sentence @param {Mark} mark */
function toggle(sentence, mark) {
  const { [keyOf(sentence)]: before, ...marks } = choices.marks;
  return change({ marks: before === mark ? marks : { ...marks, [keyOf(sentence)]: mark } });
}

/** The marked sentences that are on the page. @returns {[HTMLElement, Mark][]} */
function marked() {
  return Object.entries(choices.marks).flatMap(([key, mark]) => {
    const [source, start] = key.split("@");
    const index = all("#sources article").findIndex((article) => article.dataset.key === source);
    const sentence = document.getElementById(`source-${index}-${start}`);
    return sentence ? [[sentence, mark]] : [];
  });
}

// ---- Following them

/** Saves the choices, and shows a quick summary and then the proved one. A later call cancels it. */
async function follow() {
  pending.abort();
  pending = new AbortController();
  const { signal } = pending;
  // In turn, so that the last to arrive is the last that was made.
  saving = saving.then(() =>
    ask("PUT", "/page/state", { ...choices, earlier }).then(
      () => {},
      () => {},
    ),
  );
  showControls();
  try {
    if (sources.files !== choices.files.join()) await showSources(signal);
    if (choices.files.length === 0) return;
    showMarks();
    const ids = (/** @type {Mark} */ wanted) =>
      marked().flatMap(([sentence, mark]) => (mark === wanted ? [sources.sentences.indexOf(sentence)] : []));
    const settings = {
      files: choices.files,
      words: choices.words,
      query: choices.query || null,
      keep: ids("keep"),
      ban: ids("ban"),
    };
    for (const isDraft of [true, false]) {
      const brief = await (await ask("POST", `/page/${language}/brief`, { ...settings, is_draft: isDraft }, signal)).json();
      showBrief(brief, settings, isDraft);
    }
  } catch (error) {
    if (!signal.aborted) showUnmet(/** @type {Error} */ (error));
  }
}

/** Takes up what the server holds, unless the page shows that already or has just changed. */
async function restore() {
  const before = choices;
  await saving;
  const response = await ask("GET", "/page/state").catch(() => undefined);
  const { faults = [], earlier: undone = [], ...saved } = (await response?.json()) ?? choices;
  const isShown = one("#welcome").hidden !== one("#desk").hidden && JSON.stringify(saved) === JSON.stringify(choices);
  if (isShown || choices !== before) return;
  [choices, earlier] = [{ ...choices, ...saved }, undone];
  for (const fault of faults) showFault(say("unreadable", fault));
  field("#question").value = choices.query;
  await follow();
}

function showControls() {
  one("#welcome").hidden = choices.files.length > 0;
  one("#desk").hidden = choices.files.length === 0;
  one("#brief").ariaBusy = "true";
  field("#length").value = String(LENGTHS.indexOf(choices.words));
  one("#length").ariaValueText = one("#length-shown").textContent = say("words", choices.words);
  one("[data-act=undo]").ariaDisabled = String(earlier.length === 0);
}

/** @param {AbortSignal} signal */
async function showSources(signal) {
  [shown, current, sources] = [undefined, undefined, { files: "", sentences: [] }];
  for (const part of all("#brief, #sources, #command, #choices ul")) part.replaceChildren();
  one("#status").textContent = say("working");
  showReason();
  /** @type {{files: {id: number, name: string}[]}} */
  const { files } = await (await ask("GET", "/api/files", undefined, signal)).json();
  const entry = (/** @type {{id: number, name: string}} */ { id, name }) => {
    const show = element("button", [name], { onclick: () => one(`[data-key="${id}-0"]`)?.scrollIntoView() });
    return element("li", [
      show,
      element("button", ["×"], { ariaLabel: say("remove", name), onclick: () => removeFile(id, name) }),
    ]);
  };
  const own = files.filter(({ id }) => choices.files.includes(id));
  choices.files = own.map(({ id }) => id);
  one("#files").replaceChildren(...own.map(entry));
  if (own.length === 0) return showControls();

  const { html } = await (await ask("POST", `/page/${language}/sources`, { files: choices.files }, signal)).json();
  one("#sources").innerHTML = html;
  sources = { files: choices.files.join(), sentences: all("#sources [role=button]") };
  sources.sentences[0]?.setAttribute("tabindex", "0");
  const names = new Intl.DisplayNames([language], { type: "language" });
  for (const name of all("[data-language]:not([data-language=und])"))
    name.textContent = names.of(name.dataset.language ?? "") ?? "";
}

/** @param {Brief} brief @param {object} settings @param {boolean} isDraft */
function showBrief(brief, settings, isDraft) {
  if (brief.html !== shown?.brief.html) {
    const focused = document.activeElement?.closest("#brief [id]");
    const place = all("#brief li").indexOf(/** @type {HTMLElement} */ (focused?.closest("li")));
    one("#brief").innerHTML = brief.html;
    // The focus stays on its sentence, or goes to the one that took its place.
    const [lines, same] = [all("#brief li a"), document.getElementById(focused?.id ?? "none")];
    if (focused) (same ?? lines[place] ?? lines.at(-1))?.focus({ preventScroll: true });
  }
  for (const id of shown?.brief.chosen ?? []) showChosen(sources.sentences[id], false);
  for (const id of brief.chosen) showChosen(sources.sentences[id], true);
  shown = { brief, settings };
  const isProved = brief.gap === 0;
  const verdict = isProved ? say("proved") : isDraft ? say("working") : say("gap", Math.ceil(1000 * brief.gap) / 10);
  setText("#status", `${say("size", brief.words, brief.sentences, sources.sentences.length)} ${verdict}`);
  one("#command").textContent = brief.command;
  one("#unmet").replaceChildren();
  one("#brief").classList.remove("stale");
  one("#brief").ariaBusy = String(isDraft);
  showPressed();
  showReason();
}

/** A screen reader would say it again if it were set again. @param {string} selector @param {string} text */
function setText(selector, text) {
  if (one(selector).textContent !== text) one(selector).textContent = text;
}

/** @param {HTMLElement} sentence @param {boolean} isChosen */
function showChosen(sentence, isChosen) {
  sentence.classList.toggle("chosen", isChosen);
  sentence.ariaDescription = isChosen ? say("in-summary") : null;
}

/** @param {Error} error */
function showUnmet({ name, message }) {
  const kept = marked().filter(([, mark]) => mark === "keep");
  const needed = kept.flatMap(([sentence]) => sentence.textContent?.trim().split(/\s+/)).length;
  const isAtOdds = name === "infeasible" && message.includes("also banned");
  const key = isAtOdds ? "unmet-copies" : name === "no-sentences" && marked().length > 0 ? "unmet-all-banned" : `unmet-${name}`;
  const cause = key in texts ? say(key, choices.words, needed) : message;
  one("#unmet").replaceChildren(element("p", [cause, shown ? ` ${say("last-good")}` : ""]));
  one("#brief").classList.add("stale");
  one("#brief").ariaBusy = "false";
  if (!shown) one("#status").textContent = "";
}

function showMarks() {
  const hadFocus = one("#choices").contains(document.activeElement);
  for (const sentence of all("#sources .keep, #sources .ban")) sentence.classList.remove("keep", "ban");
  const entry = (/** @type {[HTMLElement, Mark]} */ [sentence, mark]) => {
    sentence.classList.add(mark);
    const link = element("a", [sentence.textContent ?? ""], { href: `#${sentence.id}`, dir: "auto" });
    const lift = element("button", [say("lift")], {
      onclick: () => toggle(sentence, mark),
      ariaDescription: sentence.textContent,
    });
    return element("li", [element("b", [say(`marked-${mark}`)]), link, lift]);
  };
  one("#choices ul").replaceChildren(...marked().map(entry));
  one("#choices").hidden = marked().length === 0;
  if (hadFocus) (one("#choices button") ?? one("[data-act=undo]")).focus();
  showPressed();
}

/** The sentence that a Keep or Ban button is for. @param {HTMLElement} button */
const sentenceOf = (button) => (button.dataset.source ? one(`#${button.dataset.source}`) : current);

function showPressed() {
  for (const button of all("[data-mark]")) {
    const sentence = sentenceOf(button);
    button.ariaPressed = String(!!sentence && choices.marks[keyOf(sentence)] === button.dataset.mark);
  }
}

function showReason() {
  const id = current ? sources.sentences.indexOf(current) : -1;
  const [reason, isChosen] = [shown?.brief.reasons[id], shown?.brief.chosen.includes(id)];
  setText("#why", reason ? say(isChosen ? "why-in" : "why-out", say(`reason-${reason}`)) : say("why-hint"));
  one("#inspector .row").hidden = !current;
  one("#back").hidden = !isChosen;
  one("#back").setAttribute("href", `#${current?.id.replace("source", "line")}`);
}

/** Only the current sentence is a stop for the Tab key. @param {HTMLElement | undefined} sentence @param {ScrollLogicalPosition} block */
function select(sentence, block) {
  if (!sentence) return;
  (current ?? sources.sentences[0]).removeAttribute("tabindex");
  current?.classList.remove("current");
  current = sentence;
  sentence.classList.add("current");
  sentence.tabIndex = 0;
  sentence.focus({ preventScroll: true });
  showReason();
  showPressed();
  sentence.scrollIntoView({ block });
}

// ---- Taking it away

/** @param {string} format @param {string} extension */
async function download(format, extension) {
  if (!shown) return;
  const href = URL.createObjectURL(await (await ask("POST", "/api/summarise", { ...shown.settings, format })).blob());
  element("a", [], { href, download: `${say("download-name")}.${extension}` }).click();
  URL.revokeObjectURL(href);
}

/** As it stands on the page. */
async function copy() {
  if (!shown) return;
  const line = (/** @type {HTMLElement} */ part) => {
    if (part.tagName !== "LI") return `\n${part.textContent}`;
    const words = [...part.querySelectorAll(".label, a")].map((own) => own.textContent);
    return `- ${words.join(" ")} (${part.querySelector(".under span")?.textContent})`;
  };
  await navigator.clipboard.writeText(`${all("#brief :is(h1, h2, .warning, li)").map(line).join("\n").trim()}\n`);
  setText("#status", say("copied"));
}

// ---- Events

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  pick: () => one("#picker").click(),
  paste: () => pasting.showModal(),
  cancel: () => pasting.close(),
  take: () => {
    const { value } = field("#pasted");
    field("#pasted").value = "";
    pasting.close();
    return addText(value);
  },
  sample: async () => addFiles([(await (await ask("POST", `/page/${language}/sample`)).json()).id]),
  markdown: () => download("markdown", "md"),
  html: () => download("html", "html"),
  copy,
  undo,
};

addEventListener("unhandledrejection", ({ reason }) => showFault(reason.message));
addEventListener("click", (event) => {
  const target = /** @type {HTMLElement | null} */ (
    /** @type {Element} */ (event.target).closest("button, a[href^='#'], [role=button]")
  );
  if (!target) return;
  const [{ act, mark }, link, sentence] = [target.dataset, target.getAttribute("href"), sentenceOf(target)];
  if (link) event.preventDefault();
  if (act) ACTIONS[act]();
  else if (mark && sentence) toggle(sentence, /** @type {Mark} */ (mark));
  else if (link?.startsWith("#source")) select(one(link), "center");
  else if (link) one(link)?.focus();
  else if (target.role === "button") select(target, "nearest");
});
addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !target.matches("[type=search], textarea");
  const id = sources.sentences.indexOf(target);
  const next = { ArrowDown: id + 1, ArrowUp: id - 1, Home: 0, End: sources.sentences.length - 1, Enter: id, " ": id }[event.key];
  if (isUndo) undo();
  else if (id < 0 || next === undefined) return;
  else select(sources.sentences[next], "nearest");
  if (next === id) one("#inspector button").focus();
  event.preventDefault();
});

/** The control that the reader is in the middle of using. */
let adjusting = "";
one("#length").addEventListener("input", () => {
  change({ words: LENGTHS[Number(field("#length").value)] }, adjusting === "length");
  adjusting = "length";
});
let typing = 0;
one("#question").addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => {
    change({ query: field("#question").value.trim() }, adjusting === "question");
    adjusting = "question";
  }, TYPING_PAUSE);
});
for (const ending of ["change", "focusout", "click"]) addEventListener(ending, () => setTimeout(() => (adjusting = "")));

one("#picker").addEventListener("change", () => {
  upload([...(field("#picker").files ?? [])]);
  field("#picker").value = "";
});
addEventListener("paste", ({ target, clipboardData }) => {
  if (!clipboardData || /** @type {Element} */ (target).matches("[type=search], textarea")) return;
  const text = clipboardData.getData("text");
  if (text) addText(text);
  else upload([...clipboardData.files]);
});
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") upload([...event.dataTransfer.files]);
  });
}

// Another tab may have changed the choices.
addEventListener("focus", restore);
field("#length").max = String(LENGTHS.length - 1);
restore();
