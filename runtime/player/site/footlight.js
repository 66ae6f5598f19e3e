// Loads a Footlight game into the element whose id is `footlight`, and shows its progress and its errors there.
// That element's `data-state` is "loading", "playing", "ended" or "failed".
(async () => {
  const files = FOOTLIGHT_FILES;
  const lzmaDecoder = (
    FOOTLIGHT_LZMA
  );
  // How long nothing may arrive before the download counts as stalled.
  const STALL_MS = 20_000;
  const base = document.currentScript.src;
  const container = document.getElementById("footlight");

  // A loader that arrives late replaces the page's message about it.
  if (container.dataset.state === "failed") container.replaceChildren();

  const add = (parent, tag, style, properties) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.style.cssText = style;
    return parent.appendChild(element);
  };
  if (getComputedStyle(container).position === "static") container.style.position = "relative";
  container.style.overflow = "hidden";
  const canvas = add(container, "canvas", "position: absolute; outline: none; user-select: none");
  const cover = add(
    container,
    "div",
    `position: absolute; inset: 0; display: flex; flex-direction: column; align-items: center; justify-content: center;
     gap: 20px; padding: 24px; background: #0b0e17ee; color: #e8ecf8; font: 22px system-ui, sans-serif`,
  );
  const heading = add(cover, "div", "letter-spacing: 0.04em", { textContent: document.title });
  const bar = add(cover, "div", "width: min(320px, 70%); height: 6px; border-radius: 3px; background: #2a3147", {
    role: "progressbar",
    ariaLabel: "Loading",
  });
  const fill = add(bar, "div", "width: 0; height: 100%; border-radius: inherit; background: #ffc94a");
  container.dataset.state = "loading";

  const downloads = new AbortController();
  const ended = (error) => {
    if (!["loading", "playing"].includes(container.dataset.state)) return;
    downloads.abort();
    container.dataset.state = error === undefined ? "ended" : "failed";
    heading.textContent = error === undefined ? "The game has ended" : "The game cannot run";
    bar.remove();
    if (error !== undefined) {
      // A call into a part that was trimmed is a trap. A panic has reported itself before its trap.
      if (files.leftOut.length && /^(RuntimeError: )?unreachable/i.test(error)) {
        error += `\nThe site leaves out ${files.leftOut.join(", ")}. If the game needs one, export it with --no-trim.`;
      }
      console.error(error);
      const style = "max-width: 100%; margin: 0; overflow: auto; white-space: pre-wrap; font-size: 14px; color: #ffb3a7";
      add(cover, "pre", style, { textContent: error, role: "alert" });
    }
    add(cover, "button", "padding: 8px 24px; border: 0; border-radius: 6px; background: #ffc94a; font: inherit", {
      textContent: error === undefined ? "Play again" : "Try again",
      onclick: () => location.reload(),
    });
    container.append(cover);
  };
  const started = () => {
    container.dataset.state = "playing";
    cover.remove();
  };

  // The sizes are known, so the bar is right even when a server compresses the files.
  const earlyFonts = files.fonts.filter(({ isEarly }) => isEarly);
  const all = [files.wasm, files.pack, files.glue, ...files.imports, ...earlyFonts];
  const total = all.reduce((sum, { size }) => sum + size, 0);
  const nameOf = ({ url }) => url.split("?")[0];
  const unfinished = new Set(all);
  let stallTimer = 0;
  const showProgress = () => {
    const loaded = all.reduce((sum, { received = 0 }) => sum + received, 0);
    const percent = Math.min(100, Math.floor((100 * loaded) / total));
    fill.style.width = `${percent}%`;
    bar.ariaValueNow = percent;
    clearTimeout(stallTimer);
    const [waitedFor] = unfinished;
    if (waitedFor) stallTimer = setTimeout(ended, STALL_MS, `The download of ${nameOf(waitedFor)} has stalled.`);
  };

  const decoderOf = ({ size, contentSize }) => (contentSize ? lzmaDecoder(size, contentSize) : (bytes) => bytes);
  // Gives the file's content to `use` as it arrives. Any failure becomes a sentence that names the file.
  const download = async (file, use) => {
    const name = nameOf(file);
    const response = await fetch(new URL(file.url, base), { signal: downloads.signal }).catch(() => {
      throw new Error(`${name} could not be downloaded. Check the connection.`);
    });
    if (!response.ok) throw new Error(`${name} could not be downloaded: the server says ${response.status}.`);
    file.received = 0;
    const decode = decoderOf(file);
    const counter = new TransformStream({
      transform(chunk, next) {
        file.received += chunk.length;
        showProgress();
        try {
          next.enqueue(decode(chunk));
        } catch (error) {
          // The stream's reader is told only that it has failed.
          file.damage = error;
          throw error;
        }
      },
      flush() {
        unfinished.delete(file);
        showProgress();
      },
    });
    // With this type the program compiles as it arrives, whatever the server calls it.
    const counted = new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
    return use(counted).catch((error) => {
      throw new Error(problemWith(file, error));
    });
  };
  const problemWith = (file, error) => {
    if (file.damage) return `${nameOf(file)} cannot be used: ${file.damage.message}`;
    // A broken stream is a TypeError. A program that this browser cannot compile may fail before all of it is here.
    const isCut = file.received < file.size && (!unfinished.has(file) || !(error instanceof WebAssembly.CompileError));
    return isCut ? `The download of ${nameOf(file)} was cut short.` : `${nameOf(file)} cannot be used: ${error.message}`;
  };
  const readZip = async (response) => {
    const bytes = new Uint8Array(await response.arrayBuffer());
    const END_RECORD = { length: 22, signature: "PK\x05\x06" };
    const ending = String.fromCharCode(...bytes.subarray(-END_RECORD.length));
    if (!ending.startsWith(END_RECORD.signature)) throw new Error("it is not a whole zip file");
    return bytes;
  };
  // `import` shows no progress and never times out, so the scripts are first fetched into the browser's cache.
  const loadGlue = async () => {
    const scripts = [files.glue, ...files.imports];
    await Promise.all(scripts.map((file) => download(file, (response) => response.blob())));
    return import(new URL(files.glue.url, base)).catch((error) => {
      throw new Error(problemWith(scripts.find((file) => file.received < file.size) ?? files.glue, error));
    });
  };

  const loadFont = (file) =>
    download(file, async (response) => {
      file.bytes = new Uint8Array(await response.arrayBuffer());
      if (file.received < file.size) throw new Error("it is not a whole font");
    });
  // The game waits for a face that it did not start with, so that text has its true size as soon as code asks.
  const font = (name) => {
    const file = files.fonts.find((file) => file.name === name);
    if (!file) throw new Error(`The site has no fonts/${name}: export it with --all-fonts.`);
    if (file.bytes) return file.bytes;
    const request = new XMLHttpRequest();
    request.open("GET", new URL(file.url, base), false);
    // A request that waits can give only text. In this encoding, each character's low byte is the file's.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.responseText.length !== file.size) throw new Error(`${nameOf(file)} could not be downloaded.`);
    return decoderOf(file)(Uint8Array.from(request.responseText, (character) => character.charCodeAt(0)));
  };

  try {
    if (location.protocol === "file:") {
      throw new Error("A browser runs it only from a web server. In its folder, try: python3 -m http.server");
    }
    let isClaimed = false;
    globalThis.footlight = { canvas, font, started, ended, claimed: () => (isClaimed = true) };
    showProgress();
    const [glue, module, pack] = await Promise.all([
      loadGlue(),
      download(files.wasm, (response) => WebAssembly.compileStreaming(response)),
      download(files.pack, readZip),
      ...earlyFonts.map(loadFont),
    ]);
    globalThis.footlight.pack = pack;
    // The game's set-up runs in a task of its own, where nothing else catches a trap.
    const catchTrap = ({ error, reason = error }) => {
      if (reason instanceof WebAssembly.RuntimeError && container.dataset.state === "loading") ended(String(reason));
    };
    for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, catchTrap);
    await glue.default({ module_or_path: module });
    if (!isClaimed) throw new Error("Its `main` ended without calling `App::run`.");
  } catch (error) {
    ended(error.message ?? String(error));
  }
})();
