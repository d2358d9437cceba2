// Plays the game's sounds. A browser lets a page make none until it has been touched.

/** The device is let go after this much silence, so that an idle game costs no battery. */
const IDLE_MS = 15_000;

/** @type {AudioContext | undefined} */
let context;
let timer = 0;

/** @param {AudioContext} awake */
function keepAwake(awake) {
  awake.resume().catch(console.warn);
  clearTimeout(timer);
  timer = setTimeout(() => awake.suspend(), IDLE_MS);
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
  context ??= new AudioContext();
  keepAwake(context);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

// Safari wakes the sound only from within one of these.
for (const type of ["touchend", "pointerup", "keydown"]) {
  addEventListener(type, () => context && keepAwake(context), { capture: true });
}
