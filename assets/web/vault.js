// The game's files in IndexedDB. `docs/files.md` gives the layout.

import { lockedElsewhere, whenFree } from "./locks.js";
import { Alarm } from "./tasks.js";

/**
 * @typedef {object} Chunk A file is its chunks, end to end.
 * @property {number} [number] Given by the database, in the order of writing.
 * @property {string} file
 * @property {Uint8Array} bytes
 * @property {boolean} replaces The file starts afresh with it.
 * @property {number} writer The page that wrote it.
 */

const DATABASE = "block-puzzle";
/** A database that has not opened by then is taken to be out of order, so that the game can start. */
const OPEN_PATIENCE_MS = 10_000;

const writer = Math.random();
const alarm = new Alarm();
/** The number of the last chunk read. */
let seen = 0;
let isStale = true;

export function ring() {
  alarm.ring();
}

/** @param {number} [mostMs] */
export function idle(mostMs) {
  return alarm.sleep(mostMs);
}

export function mayHaveNews() {
  return isStale;
}

function expectNews() {
  isStale = true;
  ring();
}

addEventListener("focus", expectNews);
document.addEventListener("visibilitychange", () => document.hidden || expectNews());

/**
 * @param {"first" | "again"} time A database that has to be made a second time has been wiped. It is left so, since
 *   the rest of a file would be of no use without its start.
 * @returns {Promise<IDBDatabase>}
 */
function open(time) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => {
      if (time === "again") {
        reject(new DOMException("the database has been wiped", "WipedError"));
        request.transaction?.abort();
        return;
      }
      request.result.createObjectStore("files");
      request.result.createObjectStore("chunks", { keyPath: "number", autoIncrement: true }).createIndex("file", "file");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new DOMException("the browser's storage does not answer")), OPEN_PATIENCE_MS);
  });
}

// Opening starts while the game is still loading. If it fails, this page saves nothing: its files would start empty.
const firstOpening = open("first").catch((error) => {
  console.warn(error);
  throw new DOMException(error.message, error.name === "QuotaExceededError" ? error.name : "SecurityError");
});
firstOpening.catch(() => {});
/** @type {Promise<IDBDatabase> | undefined} */
let opening = firstOpening;

/**
 * Runs one transaction to its end.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore, chunks: IDBObjectStore) => T} use
 */
async function transact(mode, use) {
  await firstOpening;
  try {
    const database = await (opening ??= open("again"));
    database.onversionchange = () => database.close();
    const transaction = database.transaction(["files", "chunks"], mode);
    const result = use(transaction.objectStore("files"), transaction.objectStore("chunks"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("the browser gave up the write"));
      // A wipe closes the database, and may leave a transaction that is being committed with no event of its own.
      database.onclose = () => reject(new DOMException("the browser closed its storage"));
    });
    return result;
  } catch (error) {
    // A phone may close the connection of a page that is out of sight, so the next try makes a new one.
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
    throw error;
  }
}

/**
 * Deletes a file's chunks, and then does `next` in the same transaction.
 * @param {IDBObjectStore} chunks
 * @param {string} file
 * @param {() => void} next
 */
function clear(chunks, file, next) {
  const request = chunks.index("file").getAllKeys(file);
  request.onsuccess = () => {
    for (const number of request.result) {
      chunks.delete(number);
    }
    next();
  };
}

/**
 * @param {string} file
 * @param {Uint8Array} view Of the game's memory, so it is copied at once.
 */
export function append(file, view) {
  const chunk = { file, bytes: view.slice(), replaces: false, writer };
  return transact("readwrite", (files, chunks) => {
    files.put(true, file);
    chunks.add(chunk);
    // From here the browser finishes the write, even if the page dies.
    chunks.transaction.commit();
  });
}

/**
 * @param {string} file
 * @param {Uint8Array} view As for `append`.
 */
export function replace(file, view) {
  const chunk = { file, bytes: view.slice(), replaces: true, writer };
  return transact("readwrite", (files, chunks) => {
    files.put(true, file);
    clear(chunks, file, () => chunks.add(chunk));
  });
}

/** @param {string} file */
export function remove(file) {
  return transact("readwrite", (files, chunks) => clear(chunks, file, () => files.delete(file)));
}

/** What other pages have written since the last reading, every file that there is, and those that others have locked. */
export async function read() {
  isStale = false;
  try {
    // A file counts as locked if it was so at either end of the reading.
    const lockedBefore = await lockedElsewhere();
    const requests = await transact("readonly", (files, chunks) => ({
      files: files.getAllKeys(),
      chunks: /** @type {IDBRequest<Chunk[]>} */ (chunks.getAll(IDBKeyRange.lowerBound(seen, true))),
    }));
    const chunks = requests.chunks.result;
    seen = chunks.at(-1)?.number ?? seen;
    const locked = [...new Set([...lockedBefore, ...(await lockedElsewhere())])];
    for (const file of locked) {
      // Its match has then ended, or can be resumed.
      whenFree(file, expectNews);
    }
    return { chunks: chunks.filter((chunk) => chunk.writer !== writer), files: requests.files.result, locked };
  } catch (error) {
    isStale = true;
    throw error;
  }
}
