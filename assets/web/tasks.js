// Work between frames.

/** A sleep that can be cut short. A ring while nobody sleeps cuts the next one short. */
export class Alarm {
  #hasRung = false;
  #wake = () => {};

  /** @param {number} [mostMs] Without it, only a ring ends the sleep. */
  async sleep(mostMs) {
    if (!this.#hasRung) {
      let timer = 0;
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
        timer = mostMs === undefined ? 0 : setTimeout(resolve, mostMs);
      });
      clearTimeout(timer);
    }
    this.#hasRung = false;
  }

  ring() {
    this.#hasRung = true;
    this.#wake();
  }
}

/** @type {(() => boolean)[]} */
const jobs = [];
// A message is a task of its own, so the browser can draw between two steps. Unlike a timer, it is not held back.
const channel = new MessageChannel();

channel.port1.onmessage = () => {
  const step = jobs.shift();
  if (step?.()) {
    runSteps(step);
  }
};

/** @param {() => boolean} step Does a little work, and says whether there is more. */
export function runSteps(step) {
  jobs.push(step);
  channel.port2.postMessage(null);
}
