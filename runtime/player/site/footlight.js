// Loads a Footlight game into the element whose id is `footlight`, and shows its progress and its errors there.
// That element's `data-state` is "loading", "playing", "ended" or "failed".
(async () => {
  const files = FOOTLIGHT_FILES;
  const base = document.currentScript.src;
  const room = document.getElementById("footlight");

  const add = (parent, tag, style, properties) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.style.cssText = style;
    return parent.appendChild(element);
  };
  if (getComputedStyle(room).position === "static") room.style.position = "relative";
  room.style.overflow = "hidden";
  const canvas = add(room, "canvas", "position: absolute; outline: none; user-select: none");
  const cover = add(
    room,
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
  room.dataset.state = "loading";

  const ended = (error) => {
    if (!["loading", "playing"].includes(room.dataset.state)) return;
    room.dataset.state = error === undefined ? "ended" : "failed";
    heading.textContent = error === undefined ? "The game has ended" : "The game cannot run";
    bar.remove();
    if (error !== undefined) {
      console.error(error);
      const style = "max-width: 100%; margin: 0; overflow: auto; white-space: pre-wrap; font-size: 14px; color: #ffb3a7";
      add(cover, "pre", style, { textContent: error, role: "alert" });
    }
    add(cover, "button", "padding: 8px 24px; border: 0; border-radius: 6px; background: #ffc94a; font: inherit", {
      textContent: error === undefined ? "Play again" : "Try again",
      onclick: () => location.reload(),
    });
    room.append(cover);
  };
  const started = () => {
    room.dataset.state = "playing";
    cover.remove();
  };

  // The sizes are known, so the bar is right even when a server compresses the files.
  let loaded = 0;
  const download = async ({ url }) => {
    const response = await fetch(new URL(url, base));
    if (!response.ok) throw new Error(`cannot fetch ${url.split("?")[0]}: the server says ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        loaded += chunk.length;
        const percent = Math.min(100, Math.floor((100 * loaded) / (files.wasm.size + files.pack.size)));
        fill.style.width = `${percent}%`;
        bar.ariaValueNow = percent;
        next.enqueue(chunk);
      },
    });
    // With this type it compiles as it arrives, whatever the server calls it.
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  };

  try {
    if (location.protocol === "file:") {
      throw new Error("a browser runs it only from a web server. In its folder, try: python3 -m http.server");
    }
    let isClaimed = false;
    globalThis.footlight = { canvas, started, ended, claimed: () => (isClaimed = true) };
    const [glue, module, pack] = await Promise.all([
      import(new URL(files.glue.url, base)),
      WebAssembly.compileStreaming(download(files.wasm)),
      download(files.pack).then((response) => response.arrayBuffer()),
    ]);
    globalThis.footlight.pack = new Uint8Array(pack);
    await glue.default({ module_or_path: module });
    if (!isClaimed) throw new Error("its `main` ended without calling `App::run`");
  } catch (error) {
    ended(error.message ?? String(error));
  }
})();
