// The widget as a guest in a page: language, colours, shortcuts, width and a strict Content-Security-Policy.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { buildSite, closeBrowser, serve } from "./harness.js";
import { DISK_ERROR, PORT_ERROR, SOURCES, entry, idsOf, openWidget, search } from "./widget.js";

const WIDE_ANSWER = `${"unbroken".repeat(30)}\n\n${"| column ".repeat(20)}|\n${"| --- ".repeat(20)}|`;
const { folder } = buildSite({ ...SOURCES, ...entry("wide", "W".repeat(90), "x".repeat(300), WIDE_ANSWER) });
const site = await serve(folder);
after(closeBrowser);

function openHost(context, { html = "", widget = "", css = "", ...options }) {
  const source = `<!doctype html><html ${html}><meta charset="utf-8"><style>${css}</style>
    <script src="errkb.js"></script><body><errkb-search ${widget}></errkb-search></body></html>`;
  fs.writeFileSync(path.join(folder, "host.html"), source);
  return openWidget(context, `${site.url}host.html`, options);
}

const ENGLISH = "Error, log or question";
const CHINESE = "报错、日志或问题";

const LANGUAGE_CASES = [
  ["the attribute comes first", { widget: 'lang="zh"', html: 'lang="en"', locale: "en-US" }, CHINESE],
  ["the page comes next", { html: 'lang="en"', locale: "zh-CN" }, ENGLISH],
  ["the browser comes last", { html: 'lang="fr"', locale: "zh-TW" }, CHINESE],
  ["English is the fallback", { locale: "de-DE" }, ENGLISH],
];

for (const [name, host, label] of LANGUAGE_CASES) {
  test(`language: ${name}`, async (t) => {
    const page = await openHost(t, host);
    assert.equal(await page.getByRole("textbox").getAttribute("aria-label"), label);
  });
}

test("the plain page's switch translates the results and is remembered", async (t) => {
  const page = await openWidget(t, site.url, { locale: "en-US" });
  await search(page, DISK_ERROR, "match");
  await page.getByRole("button", { name: "中文" }).click();
  assert.equal(await page.locator(".verdict h2").innerText(), "这是已知问题");
  await page.reload();
  await page.getByRole("textbox", { name: CHINESE }).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
});

const SCHEME_CASES = [
  ["a light page stays light for a dark reader", { colorScheme: "dark" }, "light"],
  ["a page may leave it to the reader", { colorScheme: "dark", css: ":root{color-scheme:light dark}" }, "dark"],
  ["the attribute overrides the page", { widget: 'theme="dark"' }, "dark"],
];

for (const [name, host, scheme] of SCHEME_CASES) {
  test(`colours: ${name}`, async (t) => {
    const page = await openHost(t, host);
    assert.equal(await page.locator(".frame").evaluate((frame) => getComputedStyle(frame).colorScheme), scheme);
  });
}

test("colours follow the page's own switch and its variables", async (t) => {
  const css = "[data-md-color-scheme=slate] { color: #ddd; --errkb-accent: rgb(1, 2, 3) }";
  const page = await openHost(t, { css });
  await page.evaluate(() => (document.body.dataset.mdColorScheme = "slate"));
  await page.locator(".frame[data-scheme=dark]").waitFor();
  assert.equal(await page.locator(".choose").evaluate((node) => getComputedStyle(node).color), "rgb(1, 2, 3)");
});

test("keys typed in the box do not reach the page's shortcuts", async (t) => {
  const page = await openHost(t, {});
  await page.evaluate(() => {
    window.heard = [];
    window.addEventListener("keydown", (event) => window.heard.push(event.key));
  });
  await page.keyboard.type("x");
  await page.getByRole("textbox").pressSequentially("sf/np");
  assert.deepEqual(await page.evaluate(() => window.heard), ["x"]);
  assert.equal(await page.getByRole("textbox").inputValue(), "sf/np");
});

test("the tags and limit attributes narrow the search", async (t) => {
  const log = `${PORT_ERROR}\n${DISK_ERROR}`;
  const tagged = await openHost(t, { widget: 'tags="storage"' });
  await search(tagged, log, "match");
  assert.deepEqual(await idsOf(tagged, "[data-id]"), ["disk"]);
  const limited = await openHost(t, { widget: 'limit="1"' });
  await search(limited, log, "match");
  assert.equal((await idsOf(limited, "[data-id]")).length, 1);
});

test("wide content fits a phone", async (t) => {
  const page = await openWidget(t, `${site.url}?errkb=wide`, { viewport: { width: 320, height: 640 } });
  assert.equal(await page.locator("th").count(), 20);
  for (const selector of ["html", ".card"]) {
    assert.equal(await page.locator(selector).evaluate((node) => node.scrollWidth - node.clientWidth), 0, selector);
  }
});

test("the plain page needs no inline script or style", async (t) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const strict = await serve(folder, { headers: { "Content-Security-Policy": policy } });
  const page = await openWidget(t, strict.url);
  page.on("console", (message) => page.problems.push(message.text()));
  await page.reload();
  await search(page, DISK_ERROR, "match");
  assert.equal(await page.locator(".card").evaluate((card) => getComputedStyle(card).borderTopStyle), "solid");
  assert.notEqual(await page.locator("main").evaluate((main) => getComputedStyle(main).maxWidth), "none");
});
