// The browser's side of the web host. `page.rs` declares and describes what it exports.
//
// The page's loader gives `globalThis.footlight`: the `canvas`, whose parent is the room that it may fill; the
// packed game as `pack`; and the callbacks `claimed()`, `started()` and `ended(error)`.

const site = globalThis.footlight;
const { canvas } = site;
const room = canvas.parentElement;
// Has the focus while the game wants text, so that an on-screen keyboard or an input method opens. It is never seen.
const textArea = document.createElement("textarea");
// What it holds between edits. Some keyboards tell of Backspace only by deleting something.
const STUB = "\u200b";
const listening = new AbortController();

// How far a touchpad scrolls, in CSS pixels, for one notch of a wheel. One event is at most a notch of a real wheel.
const PIXELS_PER_NOTCH = 48;
const LINES_PER_NOTCH = 3;
// The keys that stay the browser's: reload, full screen and the developer's tools.
const BROWSER_KEYS = ["F5", "F11", "F12"];
// The letters that, with Ctrl or Cmd, are the game's. Other shortcuts reach the browser too.
const EDITING_KEYS = ["a", "c", "x", "y", "z"];

let turn = null;
let wantsText = false;
let frameRequest = 0;
let timer = 0;
const events = [];

export function claim() {
  site.claimed();
  return canvas;
}

export function takePack() {
  const { pack } = site;
  site.pack = undefined;
  return pack;
}

export function allowsWebGpu() {
  return !new URLSearchParams(location.search).has("webgl");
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
  events.push({ kind, text: "", number: 0, x: 0, y: 0, ...details });
  wakeIn(0);
}

function on(target, type, listener) {
  target.addEventListener(type, listener, { passive: false, signal: listening.signal });
}

export function listen(callback) {
  turn = callback;
  listenToKeys();
  listenToText();
  listenToPointers();
  new ResizeObserver(wake).observe(room);
  watchPixelRatio();
  on(document, "fullscreenchange", () => send("full-screen", { number: Number(document.fullscreenElement !== null) }));
  on(window, "gamepadconnected", wake);
  on(canvas, "webglcontextlost", (event) => {
    // This asks for it back.
    event.preventDefault();
    send("graphics-lost");
  });
  on(canvas, "webglcontextrestored", () => send("graphics-restored"));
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

function listenToKeys() {
  const withCommand = new Set();
  on(room, "keydown", (event) => {
    const { code, key } = event;
    // These are on their way to text, which the text area will get.
    if (event.target === textArea && (event.isComposing || event.keyCode === 229 || key === "Dead")) return;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isPaste = (isShortcut && (code === "KeyV" || key === "v")) || (event.shiftKey && code === "Insert");
    const isGames = !isShortcut || EDITING_KEYS.includes(key) || key.length > 1;
    if (isGames && !isPaste && !BROWSER_KEYS.includes(code)) event.preventDefault();
    if (event.metaKey && key !== "Meta") withCommand.add(code);
    // An on-screen keyboard's keys have no place.
    send("key-down", { text: code || key, number: Number(event.repeat), isPaste });
    if (!isShortcut && [...key].length === 1) send("text", { text: key });
  });
  on(room, "keyup", ({ code, key }) => {
    send("key-up", { text: code || key });
    // macOS tells of no key that comes up while Cmd is down.
    if (key === "Meta") {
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
  on(room, "focusout", ({ relatedTarget }) => room.contains(relatedTarget) || send("focus-lost"));
}

function listenToText() {
  room.append(textArea);
  textArea.style.cssText = "position: absolute; left: 50%; top: 50%; width: 1px; opacity: 0; pointer-events: none";
  Object.assign(textArea, { tabIndex: -1, autocapitalize: "off", spellcheck: false });
  const flush = (event) => {
    if (event.isComposing) return;
    const { value } = textArea;
    const press = (text) => ["key-down", "key-up"].forEach((kind) => send(kind, { text }));
    if (value === "") press("Backspace");
    else if (value === `${STUB}\n`) press("Enter");
    else if (value !== STUB) send("text", { text: value.replace(STUB, "") });
    textArea.value = STUB;
  };
  on(textArea, "input", flush);
  on(textArea, "compositionend", flush);
}

function takeFocus() {
  textArea.value = STUB;
  (wantsText ? textArea : canvas).focus({ preventScroll: true });
}

export function setWantsText(wanted) {
  wantsText = wanted;
  if (room.contains(document.activeElement)) takeFocus();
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
  on(canvas, "pointercancel", (event) => (event.pointerType === "touch" ? listener("up")(event) : send("focus-lost")));
  on(canvas, "pointerleave", ({ pointerType }) => pointerType === "touch" || send("pointer-leave"));
  // The first would take the focus from the text area.
  for (const type of ["mousedown", "contextmenu"]) on(canvas, type, (event) => event.preventDefault());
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

export function roomWidth() {
  return room.clientWidth;
}

export function roomHeight() {
  return room.clientHeight;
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

export function setCursor(css) {
  canvas.style.cursor = css;
}

export function setFullScreen(fullScreen) {
  if (fullScreen === (document.fullscreenElement !== null)) return;
  // A browser allows it only just after the player has done something.
  const refused = () => send("full-screen", { number: Number(!fullScreen) });
  ((fullScreen ? room.requestFullscreen?.() : document.exitFullscreen()) ?? Promise.reject()).catch(refused);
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

export function stored(key) {
  return localStorage.getItem(key);
}

export function store(key, text) {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}
