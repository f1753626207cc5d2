// The script that a page loads: it defines errkb.open() and <errkb-search>.
/* global ERRKB_SITE */
import { createEngine } from "./engine/engine.js";
import { Failure } from "./engine/failure.js";
import { SiteFiles } from "./engine/site.js";
import { defineWidget } from "./widget/element.js";

// Known only while the script first runs.
const scriptUrl = document.currentScript instanceof HTMLScriptElement ? document.currentScript.src : "";

/** @type {import("./engine/types.js").Engine | undefined} */
let engine;

async function open() {
  if (!scriptUrl)
    throw new Failure("internal", 'Load errkb.js with <script src="…">, not inline or as a module.');
  return (engine ??= createEngine(new SiteFiles(scriptUrl, ERRKB_SITE)));
}

Object.assign(globalThis, { errkb: { open } });
defineWidget(open);
