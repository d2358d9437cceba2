// Plays the game's sounds. A browser lets a page make none until it has been touched.

/** The device is let go after this much silence, so that an idle game costs no battery. */
const IDLE_MS = 15_000;

/** @type {AudioContext | undefined} */
let context;
/** The page has been out of sight since the context was made. */
let isSuspect = false;
let timer = 0;

/** Returns a context that runs, or will at the next touch. */
function awaken() {
  // After a call or a switch of apps, iOS leaves a context stuck for good, whatever `resume` promises.
  if (context && (isSuspect || !["running", "suspended"].includes(context.state))) {
    context.close().catch(() => {});
    context = undefined;
  }
  isSuspect = false;
  const awake = (context ??= new AudioContext());
  awake.resume().catch(console.warn);
  clearTimeout(timer);
  timer = setTimeout(() => awake.suspend().catch(() => {}), IDLE_MS);
  return awake;
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
export function play(samples, sampleRate, gain) {
  // Sounds that had to wait for the first touch would all come at once.
  if (navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  const awake = awaken();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(awake, { buffer });
  source.connect(new GainNode(awake, { gain })).connect(awake.destination);
  source.start();
}

// Safari wakes the sound only from within one of these.
for (const type of ["touchend", "pointerup", "keydown"]) {
  addEventListener(type, () => context && awaken(), { capture: true });
}
document.addEventListener("visibilitychange", () => (isSuspect ||= document.hidden));
