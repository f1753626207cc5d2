// What the widget's tests share: a small knowledge base, and ways to act on the widget as a reader does.
import assert from "node:assert/strict";
import { openPage } from "./harness.js";

export const DISK_ERROR = "OSError: [Errno 28] No space left on device";
export const PORT_ERROR = "Error: listen EADDRINUSE: address already in use :::8080";
export const OPEN_ERROR = "FATAL: quorum lease expired while compacting ledger segments";

const fenced = (text) => "```\n" + text + "\n```";

export function entry(id, title, error, answer, frontMatter = "") {
  const body = `# ${title}\n\n## Question\n\n${fenced(error)}\n\n## Answer\n\n${answer}\n`;
  return { [`${id}.md`]: `---\nid: ${id}\n${frontMatter}---\n${body}` };
}

const DISK_ANSWER = `Free some **space**, as the [manual](cleanup.html) explains:

${fenced("df -h\ndu -sh /var/log")}

3. Look in
   - \`/var/log\`
   - the cache
4. Retry

> Never delete *open* files.

| Folder | Size |
| --- | ---: |
| logs | 12 |
| | 3 |`;

export const SOURCES = {
  ...entry("disk", "The disk is full", DISK_ERROR, DISK_ANSWER, "url: /manual/storage/#disk\ntags: [storage]\n"),
  ...entry("port", "The port is taken", PORT_ERROR, "Stop the other server on that device."),
  ...entry("lease", "Compaction loses its lease", OPEN_ERROR, "TODO"),
  ...entry("显存 & co", "训练时显存不足", "RuntimeError: CUDA out of memory", "减小批大小。"),
  "guide.md": "# Guide\n\n## Rotating credentials\n\nRotate the signing credentials every quarter with vault.\n",
};

/** Opens a page and waits for the widget's first view. Requests that would leave loopback are refused. */
export async function openWidget(context, url, options = {}) {
  const page = await openPage("about:blank", options);
  context.after(async () => {
    await page.close();
    assert.deepEqual(page.problems, []);
  });
  await page.route(
    ({ protocol, hostname }) => protocol !== "file:" && hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
  await page.goto(url);
  await page.locator(".output[aria-busy=false]").waitFor();
  return page;
}

export function view(page, name) {
  return page.locator(`.output[data-view="${name}"][aria-busy=false]`).waitFor();
}

export async function search(page, text, expectedView) {
  await page.getByRole("textbox").fill(text);
  await view(page, expectedView);
}

export function idsOf(page, selector) {
  return page.locator(selector).evaluateAll((nodes) => nodes.map((node) => node.dataset.id));
}

/** Records the widget's queries in `window.queries`, and holds each reply until `releaseReplies`. */
export function holdReplies(page) {
  return page.evaluate(async () => {
    const engine = await window.errkb.open();
    const realSearch = engine.search;
    const released = new Promise((resolve) => (window.releaseReplies = resolve));
    window.queries = [];
    engine.search = (query, options) => {
      window.queries.push(query);
      const reply = realSearch(query, options);
      return released.then(() => reply);
    };
  });
}

export function releaseReplies(page) {
  return page.evaluate(() => window.releaseReplies());
}

export async function dropFile(page, selector, { name, text, type = "" }) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name, { type: file.type }));
      return transfer;
    },
    { name, text, type },
  );
  await page.dispatchEvent(selector, "dragover", { dataTransfer });
  assert.ok(await page.locator(".curtain").isVisible());
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}
