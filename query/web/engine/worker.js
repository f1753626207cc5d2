// The worker, which keeps ranking off the page's thread. The page sends one question at a time and loads the
// files, since a worker opened from file:// can load none.
import { describe, Failure } from "./failure.js";
import { Library } from "./library.js";
import { Pages } from "./pages.js";

/** @typedef {ReturnType<typeof describe>} Described */
/** @typedef {{site: import("./site.js").Site, question: import("./library.js").Question}} Asked */
/** @typedef {Asked | {files: ArrayBuffer[]} | {failure: Described}} ToWorker */
/** @typedef {{wanted: string[]} | {json: string} | {failure: Described}} FromWorker */

/** @type {Library | undefined} */
let library;
/** @type {{resolve: (files: ArrayBuffer[]) => void, reject: (error: Error) => void} | undefined} */
let loading;

/** @param {FromWorker} message */
function tell(message) {
  postMessage(message);
}

/** @param {string[]} wanted @returns {Promise<ArrayBuffer[]>} */
function load(wanted) {
  return new Promise((resolve, reject) => {
    loading = { resolve, reject };
    tell({ wanted });
  });
}

/** @param {import("./site.js").Site} site */
async function startLibrary(site) {
  const [code, firstPages] = await load(["wasm", "start"]);
  const pages = new Pages(site, load);
  pages.add(firstPages);
  const started = new Library(pages);
  await started.start(code);
  return started;
}

/** @param {Asked} asked */
async function answer({ site, question }) {
  try {
    library ??= await startLibrary(site);
    tell({ json: await library.answer(question) });
  } catch (error) {
    tell({ failure: describe(error) });
  }
}

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("question" in data) answer(data);
  else if ("files" in data) loading?.resolve(data.files);
  else loading?.reject(new Failure(data.failure.code, data.failure.message));
});
