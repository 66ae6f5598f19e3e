// Web Audio for the web host. `audio.rs` declares and describes what it exports.

// Sound is mixed on this thread, a little ahead of the speaker. That lead grows when a slow frame leaves a gap.
const MIN_LEAD_SECS = 0.06;
const MAX_LEAD_SECS = 0.4;
const MIX_INTERVAL_MS = 15;

let audio = null;
let mixing = 0;
let isPaused = false;

export function openSound() {
  // Without this, an iPhone's silent switch mutes the game.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  audio = new AudioContext({ latencyHint: "interactive" });
  // A browser allows sound only from within one of the player's presses.
  for (const type of ["keydown", "pointerdown", "pointerup", "visibilitychange"]) {
    document.addEventListener(type, suspendOrResume, true);
  }
  document.addEventListener("footlight-ended", closeSound);
  document.addEventListener("footlight-paused", () => setPaused(true));
  document.addEventListener("footlight-resumed", () => setPaused(false));
  return audio.sampleRate;
}

export function startSound(mix) {
  const rate = audio.sampleRate;
  let lead = MIN_LEAD_SECS;
  // The sample, on the speaker's clock, up to which sound has been queued.
  let queued = 0;
  let lastCall = performance.now();
  mixing = setInterval(() => {
    const passed = Math.min((performance.now() - lastCall) / 1000, MAX_LEAD_SECS);
    lastCall = performance.now();
    if (audio.state !== "running") {
      // Until the player's first press, sounds pass unheard and do not pile up. A hidden game is paused.
      if (!document.hidden && !isPaused) mix(Math.round(passed * rate));
      return;
    }
    const now = Math.ceil(audio.currentTime * rate);
    const hasGap = queued > 0 && queued < now;
    lead = hasGap ? Math.min(lead * 1.5, MAX_LEAD_SECS) : Math.max(lead * 0.999, MIN_LEAD_SECS);
    if (queued <= now) queued = now + Math.round((MIX_INTERVAL_MS / 1000) * rate);
    const count = now + Math.round(lead * rate) - queued;
    if (count <= 0) return;
    const samples = mix(count);
    const buffer = audio.createBuffer(2, count, rate);
    for (const channel of [0, 1]) {
      const data = buffer.getChannelData(channel);
      for (let index = 0; index < count; index++) data[index] = samples[2 * index + channel];
    }
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start(queued / rate);
    queued += count;
  }, MIX_INTERVAL_MS);
}

function setPaused(paused) {
  isPaused = paused;
  suspendOrResume();
}

function suspendOrResume() {
  if (document.hidden || isPaused) audio?.suspend();
  else if (audio?.state !== "running") audio?.resume();
}

export function closeSound() {
  clearInterval(mixing);
  audio?.close();
  audio = null;
}
