// `footlight run --web` adds this to the page. It reloads when the game's files have changed and are still again.
(async () => {
  const POLL_MS = 250;
  const loaded = "FOOTLIGHT_REVISION";
  let previous = loaded;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const response = await fetch("/.footlight-revision", { cache: "no-store" }).catch(() => null);
    const latest = response?.ok ? await response.text() : loaded;
    if (latest !== loaded && latest === previous) return location.reload();
    previous = latest;
  }
})();
