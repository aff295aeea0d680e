// A folder of tables on a host, from which parts of files are downloaded as probes ask for them.

import { body, request } from "./download.js";

/** A host that ignores ranges may send a file of up to so many bytes whole. */
const WHOLE_BYTES = 16_000_000;

export class Folder {
  #address;
  /** Files that came whole, or `null` where there is none. @type {Map<string, Uint8Array | null>} */
  #files = new Map();
  /** Kept while a question is open; the core keeps what it has read. @type {Map<string, Uint8Array>} */
  #parts = new Map();
  /** What the last try lacked. @type {Map<string, () => Promise<void>>} */
  #wanted = new Map();
  #open = 0;

  /** @param {string | URL} address A folder, or a game's main file in it. */
  constructor(address) {
    this.#address = new URL(address, globalThis.location?.href ?? "file:");
    if (this.#address.protocol === "file:") {
      throw new Error(`${address} is not on a host: give a table's bytes, or serve its folder with \`solver serve\``);
    }
    if (!/(\/|\.morris)$/.test(this.#address.pathname)) this.#address.pathname += "/";
  }

  get address() {
    return new URL(".", this.#address).href;
  }

  /** @type {(file: string, start: number, end: number) => Uint8Array | null | undefined} */
  read = (file, start, end) => {
    const [whole, key] = [this.#files.get(file), `${file} ${start} ${end}`];
    if (whole !== undefined) return whole && whole.subarray(start, end);
    if (!this.#parts.has(key)) this.#wanted.set(key, () => this.#download(file, start, end, key));
    return this.#parts.get(key);
  };

  /**
   * Asks `question` until it has an answer, and between the tries downloads what it has read in vain.
   * @template T
   * @param {() => T | undefined} question
   * @returns {Promise<T>}
   */
  async answer(question) {
    this.#open += 1;
    try {
      for (;;) {
        this.#wanted.clear();
        const answer = question();
        if (answer !== undefined) return answer;
        await Promise.all([...this.#wanted.values()].map((download) => download()));
      }
    } finally {
      this.#open -= 1;
      if (this.#open === 0) this.#parts.clear();
    }
  }

  /** @param {string} file */
  async whole(file) {
    const bytes = await this.answer(() => this.read(file, 0, WHOLE_BYTES));
    if (bytes === null) throw new Error(`${new URL(file, this.#address)}: there is no such file`);
    return bytes;
  }

  /** @type {(file: string, start: number, end: number, key: string) => Promise<void>} */
  async #download(file, start, end, key) {
    const url = new URL(file, this.#address);
    // Some hosts compress a main file, and then no range of it can be read.
    const headers = file.includes("/") ? { range: `bytes=${start}-${end - 1}` } : undefined;
    /** @type {(cause: Error) => never} */
    const fail = (cause) => {
      throw new Error(`${url}: the download failed (${cause.message})`, { cause });
    };
    const response = await request(url, headers).catch(fail);
    const isPart = response.status === 206 || response.status === 416;
    if (response.status === 404) {
      this.#files.set(file, null);
    } else if (!isPart && !response.ok) {
      throw new Error(`${url}: the server answered ${response.status}`);
    } else if (!isPart && Number(response.headers.get("content-length")) > WHOLE_BYTES) {
      await response.body?.cancel();
      throw new Error(`${url}: the server ignores range requests`);
    } else {
      const bytes = response.ok ? await body(response).catch(fail) : new Uint8Array();
      if (isPart) this.#parts.set(key, bytes);
      else this.#files.set(file, bytes);
    }
  }
}
