// What the widget takes from the page around it: its language and whether it is light or dark.
import { stringsFor } from "./strings.js";

const PREFERS_DARK = "(prefers-color-scheme: dark)";

/** @param {HTMLElement} element */
export function hostStrings(element) {
  const declared = element.closest("[lang]")?.getAttribute("lang") ?? "";
  return stringsFor([declared, document.documentElement.lang, ...navigator.languages]);
}

/**
 * Every theme has its own switch, but all of them put light text on a dark page.
 * @param {HTMLElement} element
 */
export function hostScheme(element) {
  const chosen = element.getAttribute("theme");
  if (chosen === "light" || chosen === "dark") return chosen;
  const channels = /^rgba?\((\d+), (\d+), (\d+)/.exec(getComputedStyle(element).color);
  if (!channels) return matchMedia(PREFERS_DARK).matches ? "dark" : "light";
  const [red, green, blue] = channels.slice(1).map(Number);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128 ? "dark" : "light";
}

/**
 * Calls `onChange` whenever the page may have switched language or scheme.
 * @param {() => void} onChange
 * @param {AbortSignal} signal ends the watch
 */
export function watchHost(onChange, signal) {
  const observer = new MutationObserver(onChange);
  for (const node of [document.documentElement, document.body]) observer.observe(node, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia(PREFERS_DARK).addEventListener("change", onChange, { signal });
  // A late style sheet, or a theme that fades, has its final colour only now.
  window.addEventListener("load", onChange, { signal });
  document.addEventListener("transitionend", (event) => event.propertyName === "color" && onChange(), { signal });
}
