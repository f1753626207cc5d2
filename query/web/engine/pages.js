// The pages of the index that have arrived, and those that the library asked for in vain.
import { Failure } from "./failure.js";

const PAGE_BYTES = 4096;
// In a chunk, each page follows its number.
const NUMBER_BYTES = 4;

export class Pages {
  /** @type {Map<number, Uint8Array>} */
  #present = new Map();
  /** @type {Set<number>} */
  #missing = new Set();
  #site;
  #load;

  /** @param {import("./site.js").Site} site @param {(names: string[]) => Promise<ArrayBuffer[]>} load */
  constructor(site, load) {
    this.#site = site;
    this.#load = load;
  }

  get count() {
    return this.#present.size;
  }

  get indexBytes() {
    return this.#site.indexBytes;
  }

  /** @param {ArrayBuffer} chunk */
  add(chunk) {
    const view = new DataView(chunk);
    for (let at = 0; at < chunk.byteLength; at += NUMBER_BYTES + PAGE_BYTES)
      this.#present.set(view.getUint32(at), new Uint8Array(chunk, at + NUMBER_BYTES, PAGE_BYTES));
  }

  /** Fill `target`, or note the page as missing. @param {Uint8Array} target @param {number} offset */
  read(target, offset) {
    const number = Math.floor(offset / PAGE_BYTES);
    const page = this.#present.get(number);
    if (page) target.set(page.subarray(offset % PAGE_BYTES, (offset % PAGE_BYTES) + target.length));
    else this.#missing.add(number);
    return page !== undefined;
  }

  /** Fetch all the missing pages in one round. False if there were none. */
  async fetchMissing() {
    const numbers = [...this.#missing];
    this.#missing.clear();
    if (numbers.length === 0) return false;
    const names = new Set(numbers.map((number) => String(Math.floor(number / this.#site.chunkPages))));
    for (const chunk of await this.#load([...names])) this.add(chunk);
    if (numbers.every((number) => this.#present.has(number))) return true;
    throw new Failure("damaged", "A part of the index is not in the file that should hold it.");
  }
}
