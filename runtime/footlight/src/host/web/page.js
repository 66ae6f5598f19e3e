// The browser's side of the web host. `page.rs` declares and describes what it exports.
//
// The page's loader gives `globalThis.footlight`: the `canvas`, which may fill its parent; the packed game as `pack`;
// `font(name)`, which gives a bundled face; and the callbacks `claimed()`, `started()` and `ended(error)`.

const site = globalThis.footlight;
const { canvas } = site;
const container = canvas.parentElement;
// One of these has the focus while a text box has, so that an on-screen keyboard or an input method opens.
// They are never seen.
const textArea = document.createElement("textarea");
const passwordInput = Object.assign(document.createElement("input"), { type: "password" });
// What they hold between edits. Some keyboards tell of Backspace only by deleting something.
const SENTINEL = "\u200b";
const listening = new AbortController();

// How far a touchpad scrolls, in CSS pixels, for one notch of a wheel. One event is at most a notch of a real wheel.
const PIXELS_PER_NOTCH = 48;
const LINES_PER_NOTCH = 3;
// The keys that stay the browser's: reload, full screen and the developer's tools.
const BROWSER_KEYS = ["F5", "F11", "F12"];
// With Alt, these go back, forward and home.
const HISTORY_KEYS = ["ArrowLeft", "ArrowRight", "Home"];
// The letters that, with Ctrl or Cmd, are the game's. Other shortcuts reach the browser too.
const EDITING_LETTERS = ["a", "c", "x", "y", "z"];
const FOCUSABLE = "a[href], button, input, select, textarea, iframe, summary, [tabindex], [contenteditable]";

let turn = null;
let hasTabStop = null;
// The element that takes the keys.
let keyTarget = canvas;
let isComposing = false;
let frameRequest = 0;
let timer = 0;
let storageChangeCount = 0;
const events = [];

// A page that comes back from the history has heard of nothing meanwhile.
for (const type of ["storage", "pageshow"]) addEventListener(type, () => storageChangeCount++);

export function claim() {
  site.claimed();
  return canvas;
}

export function takePack() {
  const { pack } = site;
  site.pack = undefined;
  return pack;
}

export function bundledFont(fileName) {
  try {
    return site.font(fileName);
  } catch (error) {
    warn(`warning: ${error.message} Another face stands in.`);
  }
}

export function allowsWebGpu() {
  return !new URLSearchParams(location.search).has("webgl");
}

export function useFirstProvokingVertex() {
  // The extension is there only where that is the faster rule. A canvas that has WebGPU gives no context.
  const extension = canvas.getContext("webgl2")?.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

export function wakeIn(milliseconds) {
  clearTimeout(timer);
  if (listening.signal.aborted) return;
  if (milliseconds > 0) {
    // A longer delay overflows, and fires at once.
    timer = setTimeout(wakeIn, Math.min(milliseconds, 2 ** 30), 0);
  } else {
    frameRequest ||= requestAnimationFrame((now) => {
      frameRequest = 0;
      try {
        turn(now);
      } catch (error) {
        end(describe(error));
      }
    });
  }
}

export function wake() {
  send("wake");
}

export function nextEvent() {
  return events.shift();
}

function send(kind, details) {
  events.push({ kind, text: "", meaning: "", number: 0, x: 0, y: 0, ...details });
  wakeIn(0);
}

function on(target, type, listener) {
  target.addEventListener(type, listener, { passive: false, signal: listening.signal });
}

export function listen(onTurn, onTab) {
  turn = onTurn;
  hasTabStop = onTab;
  listenToKeys();
  listenToText(textArea);
  listenToPointers();
  new ResizeObserver(() => send("resize")).observe(container);
  watchPixelRatio();
  on(document, "fullscreenchange", () => send("full-screen", { number: Number(isFullScreen()) }));
  on(window, "gamepadconnected", wake);
  on(canvas, "webglcontextlost", (event) => {
    // This asks for it back.
    event.preventDefault();
    send("context-lost");
    document.dispatchEvent(new Event("footlight-paused"));
  });
  on(canvas, "webglcontextrestored", () => {
    send("context-restored");
    document.dispatchEvent(new Event("footlight-resumed"));
  });
  canvas.tabIndex = 0;
  canvas.style.touchAction = "none";
  takeFocus();
  wakeIn(0);
}

function watchPixelRatio() {
  const changed = () => {
    wake();
    watchPixelRatio();
  };
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", changed, { once: true, signal: listening.signal });
}

// The letter that a key stands for in a shortcut. On a layout with another alphabet, that goes by its place.
function shortcutLetter({ code, key }) {
  const isLatin = key.charCodeAt(0) < 128;
  return (isLatin ? key : code.replace("Key", "")).toLowerCase();
}

function describeKey(event) {
  // Windows reports AltGr as Ctrl with Alt.
  const isAltGraph = event.getModifierState("AltGraph");
  return {
    // An on-screen keyboard's keys have no place.
    text: event.code || event.key,
    meaning: event.key,
    number: Number(event.repeat),
    shift: event.shiftKey,
    ctrl: event.ctrlKey && !isAltGraph,
    alt: event.altKey && !isAltGraph,
    meta: event.metaKey,
  };
}

// Tab leaves a game that has no further control, if the page has anywhere else for the focus to go.
function leavesGame({ key, shiftKey }) {
  if (key !== "Tab") return false;
  const isElsewhere = (element) => !container.contains(element) && element.getClientRects().length > 0;
  return [...document.querySelectorAll(FOCUSABLE)].some(isElsewhere) && !hasTabStop(shiftKey);
}

function listenToKeys() {
  const withCommand = new Set();
  on(container, "keydown", (event) => {
    const { code, key } = event;
    // These are on their way to text, which the text area will get.
    if (event.target !== canvas && (event.isComposing || event.keyCode === 229 || key === "Dead")) return;
    // The browser moves on from the element that has the focus.
    if (leavesGame(event)) return canvas.focus({ preventScroll: true });

    const details = describeKey(event);
    const isShortcut = details.ctrl || details.meta;
    const isPaste = (isShortcut && shortcutLetter(event) === "v") || (details.shift && key === "Insert");
    const isBrowsers =
      BROWSER_KEYS.includes(code) ||
      (details.alt && HISTORY_KEYS.includes(code)) ||
      (isShortcut && key.length === 1 && !EDITING_LETTERS.includes(shortcutLetter(event)));
    if (!isBrowsers && !isPaste) event.preventDefault();
    if (details.meta && key !== "Meta") withCommand.add(code);
    send("key-down", { ...details, isPaste });
    if (!isShortcut && [...key].length === 1) send("text", { text: key });
  });
  on(container, "keyup", (event) => {
    send("key-up", describeKey(event));
    // macOS tells of no key that comes up while Cmd is down.
    if (event.key === "Meta") {
      withCommand.forEach((text) => send("key-up", { text }));
      withCommand.clear();
    }
  });
  // A page may read the clipboard only here, after the key. The game needs it before.
  on(document, "paste", (event) => {
    const key = events.findLastIndex(({ isPaste }) => isPaste);
    if (key < 0) return;
    event.preventDefault();
    send("clipboard", { text: event.clipboardData.getData("text/plain") });
    events.splice(key, 0, events.pop());
  });
  on(container, "focusin", ({ relatedTarget }) => container.contains(relatedTarget) || send("focus-gained"));
  on(container, "focusout", ({ relatedTarget }) => container.contains(relatedTarget) || send("focus-lost"));
}

function listenToText(field) {
  container.append(field);
  // With a smaller font, an iPhone would zoom in on it.
  field.style.cssText = "position: absolute; width: 1px; padding: 0; font-size: 16px; opacity: 0; pointer-events: none";
  Object.assign(field, { tabIndex: -1, autocapitalize: "off", autocomplete: "off", spellcheck: false });
  on(field, "input", (event) => {
    if (!event.isComposing) return commitText(field);
    isComposing = true;
    send("composition", { text: field.value.replace(SENTINEL, "") });
  });
  on(field, "compositionend", () => commitText(field));
}

// Sends what has been typed into a hidden field, and empties it.
function commitText(field) {
  const { value } = field;
  field.value = SENTINEL;
  if (isComposing) send("composition", { text: "" });
  isComposing = false;
  const press = (text) => ["key-down", "key-up"].forEach((kind) => send(kind, { text }));
  if (value === "") press("Backspace");
  else if (value === `${SENTINEL}\n`) press("Enter");
  else if (value !== SENTINEL) send("text", { text: value.replace(SENTINEL, "") });
}

function takeFocus() {
  // A word that is still being composed is kept, as Android's keyboards compose every word.
  if (isComposing) commitText(textArea);
  textArea.value = SENTINEL;
  passwordInput.value = SENTINEL;
  keyTarget.focus({ preventScroll: true });
}

function setKeyTarget(element) {
  if (keyTarget === element) return;
  keyTarget = element;
  if (container.contains(document.activeElement)) takeFocus();
}

export function openTextField(isPassword, left, top, height) {
  const field = isPassword ? passwordInput : textArea;
  // Password managers would notice it, so a page has it only once a game needs it.
  if (!field.isConnected) listenToText(field);
  Object.assign(field.style, { left: `${left}px`, top: `${top}px`, height: `${height}px` });
  setKeyTarget(field);
}

export function closeTextField() {
  setKeyTarget(canvas);
}

export function copy(text) {
  navigator.clipboard?.writeText(text).catch((error) => warn(`cannot copy: ${error}`));
}

function listenToPointers() {
  // `buttons` has a bit for each `button`, in another order.
  const isDown = ({ button, buttons }) => (buttons & [1, 4, 2, 8, 16][button]) !== 0;
  const listener = (phase) => (event) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const place = { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
    if (phase === "down") {
      takeFocus();
      canvas.setPointerCapture(event.pointerId);
    }
    if (event.pointerType === "touch") {
      send(`touch-${phase}`, { number: event.pointerId, ...place });
    } else {
      send("pointer-move", place);
      // A second button comes as a move.
      if (event.button >= 0) send(isDown(event) ? "pointer-down" : "pointer-up", { number: event.button });
    }
  };
  for (const phase of ["down", "move", "up"]) on(canvas, `pointer${phase}`, listener(phase));
  on(canvas, "pointercancel", (event) => (event.pointerType === "touch" ? listener("cancel")(event) : send("focus-lost")));
  // A cancelled touch does nothing but tell the game that fingers are in use, so a phone's help is right from the start.
  if (matchMedia("(pointer: coarse)").matches) send("touch-cancel");
  on(canvas, "pointerleave", ({ pointerType }) => pointerType === "touch" || send("pointer-leave"));
  on(canvas, "contextmenu", (event) => event.preventDefault());
  // By default, a press would take the focus from the text area. One on the bars would take it from the game.
  on(container, "mousedown", (event) => {
    if (event.target !== canvas && event.target !== container) return;
    event.preventDefault();
    if (event.target === container) takeFocus();
  });
  on(canvas, "wheel", (event) => {
    // With Ctrl it zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    const notches = (delta) =>
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL
        ? Math.max(-1, Math.min(1, -delta / PIXELS_PER_NOTCH))
        : -delta / (event.deltaMode === WheelEvent.DOM_DELTA_LINE ? LINES_PER_NOTCH : 1);
    send("wheel", { x: notches(event.deltaX), y: notches(event.deltaY) });
  });
}

export function containerWidth() {
  return container.clientWidth;
}

export function containerHeight() {
  return container.clientHeight;
}

export function pixelRatio() {
  return devicePixelRatio;
}

export function place(left, top, width, height) {
  const box = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(canvas.style, { position: "absolute", ...box });
}

export function readCanvas() {
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  return new Uint8Array(copy.getImageData(0, 0, width, height).data.buffer);
}

export function setTitle(title) {
  document.title = title;
}

export function setIcon(width, height, rgba) {
  const own = document.querySelector("link[rel~=icon]");
  if (own && own.href !== "data:," && !own.dataset.footlight) return;
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  picture.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  const link = own ?? document.head.appendChild(document.createElement("link"));
  link.dataset.footlight = "icon";
  Object.assign(link, { rel: "icon", href: picture.toDataURL() });
}

export function setCursor(css) {
  canvas.style.cursor = css;
}

// An iPhone has no such API, so this is undefined there, and not null.
function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

export function setFullScreen(isWanted) {
  if (isWanted === isFullScreen()) return;
  const change = isWanted ? container.requestFullscreen?.() : document.exitFullscreen();
  // A browser allows it only just after the player has done something.
  const refused = () => send("full-screen", { number: Number(isFullScreen()) });
  if (change) change.catch(refused);
  else refused();
}

export function started() {
  site.started();
}

export function end(error) {
  if (listening.signal.aborted) return;
  listening.abort();
  clearTimeout(timer);
  cancelAnimationFrame(frameRequest);
  // The mixer must not be called again: after a panic, the program is in no state to run.
  document.dispatchEvent(new Event("footlight-ended"));
  site.ended(error);
}

export function log(line) {
  console.log(line);
}

export function warn(line) {
  console.warn(line);
}

export function describe(error) {
  return String(error);
}

export function random() {
  return Math.random();
}

export function unixSecs() {
  return Date.now() / 1000;
}

export function preferredLanguages() {
  return navigator.languages.join(" ");
}

export function utcOffsetSecs() {
  return -60 * new Date().getTimezoneOffset();
}

export function storageChanges() {
  return storageChangeCount;
}

export function stored(key) {
  return localStorage.getItem(key);
}

export function store(key, text) {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}
