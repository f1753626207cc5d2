// Authors' conditions in the browser, where a successor's pages have to be fetched first.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { buildSite, closeBrowser, serve } from "./harness.js";
import { DISK_ERROR, PORT_ERROR, entry, idsOf, openWidget, search } from "./widget.js";

const others = Array.from({ length: 600 }, (_, number) =>
  entry(`other-${number}`, `Stall ${number}`, `job ${number} stalled`, "Wait.", `requires: queue ${number} shut\n`),
);
const sources = Object.assign(
  entry("a-old", "The disk is full", DISK_ERROR, "Tidy up.", "requires: flexlm\nsuperseded_by: z-new\n"),
  entry("z-new", "Ask for quota", PORT_ERROR, "Use the portal."),
  ...others,
);
const site = await serve(buildSite(sources).folder);
after(closeBrowser);

test("a required phrase decides, and the successor is given", async (t) => {
  const page = await openWidget(t, site.url);
  await search(page, `FlexLM started\n${DISK_ERROR}`, "match");
  assert.deepEqual(await idsOf(page, ".card"), ["z-new"]);
  await search(page, DISK_ERROR, "no-match");
});
