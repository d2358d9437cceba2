// The game's files in IndexedDB. `docs/files.md` gives the layout.

import { lockedElsewhere, whenFree } from "./locks.js";
import { hasSpilt, spill, takeUpSpilt } from "./spill.js";
import { Alarm } from "./tasks.js";
import { reloadAtRest } from "./updates.js";

/**
 * @typedef {object} Chunk A file is its chunks, end to end.
 * @property {number} [number] Given by the database, in the order of writing.
 * @property {string} file
 * @property {Uint8Array} bytes
 * @property {boolean} replaces The file starts afresh with it.
 * @property {number} writer The page that wrote it.
 */

const DATABASE = "block-puzzle";
/** How long the database gets to open before the player is asked, or it is taken to be lost. */
const OPEN_PATIENCE_MS = 5000;
const RETRY_PAUSE_MS = 250;
/** The errors that no reload would cure. */
const REFUSALS = ["QuotaExceededError", "SecurityError", "WipedError"];
const NO_ANSWER = "the browser's storage does not answer";

const writer = Math.random();
/** The writer of a chunk that every page must read. */
const NOBODY = -1;
const alarm = new Alarm();
/** The number of the last chunk read. */
let seen = 0;
let isStale = true;
/** @type {Promise<void> | undefined} */
let firstReading;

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
    if (time === "again") {
      setTimeout(() => reject(new DOMException(NO_ANSWER)), OPEN_PATIENCE_MS);
    }
  });
}

/**
 * Opening starts while the game is still loading.
 * @type {Promise<IDBDatabase> | undefined}
 */
let opening = open("first");
opening.catch(() => {});

/** @param {unknown} error */
function isRefusal(error) {
  return error instanceof DOMException && REFUSALS.includes(error.name);
}

/**
 * Runs one transaction to its end.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore, chunks: IDBObjectStore) => T} use
 */
async function transact(mode, use) {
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
 * @param {import("./spill.js").Change} change
 * @param {number} by The page that need not read it back.
 */
function store({ edit, file, bytes }, by) {
  const chunk = { file, bytes, replaces: edit === "replace", writer: by };
  return transact("readwrite", (files, chunks) => {
    if (edit === "remove") {
      return clear(chunks, file, () => files.delete(file));
    }
    files.put(true, file);
    if (edit === "replace") {
      return clear(chunks, file, () => chunks.add(chunk));
    }
    chunks.add(chunk);
    // From here the browser finishes the write, even if the page dies.
    chunks.transaction.commit();
  });
}

/** A wipe takes a moment, in which the database can be neither opened nor found to be gone. */
function pause() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE_MS));
}

/**
 * Tries a second time, on a new connection. If that fails too, Safari has lost its storage until the page is reloaded.
 * @template T
 * @param {() => Promise<T>} use
 */
async function persevere(use) {
  try {
    return await use().catch((error) => (isRefusal(error) ? Promise.reject(error) : pause().then(use)));
  } catch (error) {
    if (!isRefusal(error)) {
      reloadAtRest();
    }
    throw error;
  }
}

/**
 * @param {import("./spill.js").Change["edit"]} edit
 * @param {string} file
 * @param {Uint8Array} view Of the game's memory, so it is copied at once.
 */
export async function write(edit, file, view) {
  const change = { edit, file, bytes: view.slice() };
  // A page that could not read saves nothing: its files would start empty.
  await firstReading;
  // Nothing may overtake what has been spilt.
  if (!hasSpilt()) {
    try {
      return await persevere(() => store(change, writer));
    } catch (error) {
      if (isRefusal(error)) {
        throw error;
      }
    }
  }
  try {
    spill(change);
  } catch {
    // That localStorage is full says nothing of the room in the database.
    throw new DOMException(NO_ANSWER);
  }
}

/** What other pages have written since the last reading, every file that there is, and those that others have locked. */
async function readNews() {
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
}

/** The files, with whatever has been spilt and cannot be stored laid over them. */
async function readWithSpilt() {
  // Where storage is forbidden this throws a SecurityError. Chrome's IndexedDB gives an error like that of a lost one.
  void localStorage;
  const left = await takeUpSpilt((change) => store(change, NOBODY));
  const news = await readNews();
  const files = new Set(news.files);
  for (const { edit, file, bytes } of left) {
    if (edit === "remove") {
      files.delete(file);
    } else {
      files.add(file);
    }
    news.chunks.push({ file, bytes, replaces: edit !== "append", writer: NOBODY });
  }
  return { ...news, files: [...files] };
}

/**
 * Waits for as long as it takes, or until the player chooses to play without saving.
 * @returns {ReturnType<typeof readNews>}
 */
function readFirst() {
  return new Promise((resolve, reject) => {
    const ask = () => {
      cover.show("no-storage");
      document.getElementById("play-unsaved")?.addEventListener("click", () => reject(new DOMException(NO_ANSWER)));
    };
    const timer = setTimeout(ask, OPEN_PATIENCE_MS);
    readWithSpilt()
      .then(resolve, (error) => (isRefusal(error) ? reject(error) : ask()))
      .finally(() => clearTimeout(timer));
  });
}

export async function read() {
  isStale = false;
  if (!firstReading) {
    const first = readFirst();
    // Only its outcome is kept, and not the files.
    firstReading = first.then(() => {});
    firstReading.catch(() => {});
    return first;
  }
  try {
    await firstReading;
    if (hasSpilt()) {
      throw new DOMException("the database lacks what has been spilt");
    }
    return await persevere(readNews);
  } catch (error) {
    isStale = true;
    throw error;
  }
}
