// The files that `kbc site` wrote beside errkb.js. compiler/site/pack.h describes their one encoding, which
// can be fetched as text or, where fetching is not allowed, run as a script.
import { Failure } from "./failure.js";

/**
 * @typedef {object} Site What `kbc site` puts on the first line of errkb.js.
 * @property {string} version of errkb
 * @property {string} folder named by its content
 * @property {number} chunkPages
 * @property {number} entryCount
 * @property {number} indexBytes
 * @property {string[]} examples
 */

const PACKED = /^document\.currentScript\.errkb=\["([^"]*)","([^"]*)"\];/;
// The last line of worker.js, which .make/web.mk adds.
const WORKER_END = "// end of the errkb worker\n";
const SITE_LINE = /^"use strict";\{const ERRKB_SITE=(\{.*\});/;

/** @param {URL} url @param {string} [reason] */
function unavailable(url, reason) {
  return new Failure("network", `Cannot load ${url}${reason ? ` (${reason})` : ""}.`);
}

/** @param {URL} url @param {RequestCache} cache */
async function fetchText(url, cache) {
  let response;
  try {
    response = await fetch(url, { cache });
    if (response.ok) return await response.text();
  } catch {
    throw unavailable(url);
  }
  throw unavailable(url, `HTTP ${response.status}`);
}

/** @param {URL} url @returns {Promise<string[] | undefined>} */
function runScript(url) {
  /** @type {HTMLScriptElement & {errkb?: string[]}} */
  const script = document.createElement("script");
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script.errkb);
    script.onerror = () => reject(unavailable(url));
    script.src = url.href;
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Rejects if the checksum is wrong. @param {string} base64 */
async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

export class SiteFiles {
  /** Files asked for without success so far: the browser's cache may hold the bad copy. @type {Set<string>} */
  #suspects = new Set();
  #scriptUrl;
  #canFetch;

  /** @param {string} scriptUrl @param {Site} site */
  constructor(scriptUrl, site) {
    this.#scriptUrl = new URL(scriptUrl);
    this.#canFetch = /^https?:/.test(scriptUrl) && this.#scriptUrl.origin === globalThis.origin;
    this.site = site;
  }

  /** @param {string} path */
  url(path) {
    return new URL(path, this.#scriptUrl);
  }

  /** @param {string} name */
  load(name) {
    const path = `${this.site.folder}/${name}.js`;
    return this.#checked(path, async (url, isSuspect) => {
      const packed = await this.#read(url, isSuspect);
      return packed?.[0] === path && unpack(packed[1]).catch(() => /** @type {const} */ (false));
    });
  }

  /**
   * @template T
   * @param {string} path
   * @param {(url: URL, isSuspect: boolean) => Promise<T | false>} read gives false for the wrong content
   */
  async #checked(path, read) {
    const isSuspect = this.#suspects.has(path);
    this.#suspects.add(path);
    const content = await read(this.url(path), isSuspect);
    if (!content)
      throw new Failure("damaged", `${this.url(path)} is damaged, or is not the file that was built.`);
    this.#suspects.delete(path);
    return content;
  }

  /** @param {URL} url @param {boolean} isSuspect */
  async #read(url, isSuspect) {
    if (this.#canFetch) return PACKED.exec(await fetchText(url, isSuspect ? "reload" : "default"))?.slice(1);
    if (isSuspect) url.search = `retry=${Date.now()}`;
    return runScript(url);
  }

  async startWorker() {
    if (!this.#canFetch) {
      const source = new Blob([await this.load("worker-source")], { type: "text/javascript" });
      return new Worker(URL.createObjectURL(source));
    }
    const path = `${this.site.folder}/worker.js`;
    // An empty script would start without an error and never answer, so it is read first.
    await this.#checked(path, async (url, isSuspect) => {
      const text = await fetchText(url, isSuspect ? "reload" : "default");
      return text.endsWith(WORKER_END);
    });
    return new Worker(this.url(path));
  }

  /** Whether the site was deployed again since errkb.js was loaded or cached; if so, use the new files. */
  async followRedeploy() {
    if (!this.#canFetch) return false;
    const line = SITE_LINE.exec(await fetchText(this.#scriptUrl, "no-cache").catch(() => ""));
    /** @type {Site} */
    const latest = line ? JSON.parse(line[1]) : this.site;
    if (latest.folder === this.site.folder || latest.version !== this.site.version) return false;
    this.site = latest;
    return true;
  }
}
