// Saves in IndexedDB. Any function here rejects if the browser denies storage, or has no room.

const PATIENCE = 5000; // milliseconds; some browsers never answer in a frame

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function database() {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("solo", 1);
    request.onupgradeneeded = () => {
      for (const name of ["games", "files", "settings"]) request.result.createObjectStore(name);
    };
    request.onsuccess = () => {
      request.result.onclose = forget;
      request.result.onversionchange = () => {
        request.result.close();
        forget();
      };
      opened = Promise.resolve(request.result);
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("Storage doesn't answer.")), PATIENCE);
  });
  return opened;
}

function forget() {
  opened = undefined;
}

/**
 * Resolves once the transaction is on disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: (name: string) => IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const transaction = (await database()).transaction(["games", "files", "settings"], mode, {
    durability: "strict",
  });
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work((name) => transaction.objectStore(name)).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  return (await Promise.all([working, done]))[0];
}

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<Stored[]>} */
export function listGames() {
  return transact("readonly", (store) => result(store("games").getAll()));
}

/**
 * @param {string} key
 * @returns {Promise<[Stored | undefined, Bytes | undefined]>}
 */
export function readGame(key) {
  return transact("readonly", (store) =>
    Promise.all([result(store("games").get(key)), result(store("files").get(key))]),
  );
}

/**
 * Writes nothing, and gives false, if another tab has stored the game since the revision that this one read.
 * @param {Stored} game
 * @param {Bytes} file
 * @param {string} read
 */
export function writeGame(game, file, read) {
  return transact("readwrite", async (store) => {
    const stored = await result(store("games").get(game.key));
    if (stored && stored.revision !== read) return false;
    store("files").put(file, game.key);
    store("games").put(game, game.key);
    return true;
  });
}

/** @param {string} key */
export function deleteGame(key) {
  return transact("readwrite", async (store) => {
    store("games").delete(key);
    store("files").delete(key);
  });
}

/** @param {string} name */
export function readSetting(name) {
  return transact("readonly", (store) => result(store("settings").get(name)));
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeSetting(name, value) {
  return transact("readwrite", (store) => result(store("settings").put(value, name)));
}
