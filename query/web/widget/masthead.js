// The heading and the language switch of a page that holds nothing but the widget.
import { button, make } from "./dom.js";
import { LANGUAGES } from "./strings.js";

const STORAGE_KEY = "errkb-language";

/** The language last chosen with the switch. Storage can be forbidden, and is then done without. */
export function rememberedLanguage() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

/** @param {string} tag */
function rememberLanguage(tag) {
  try {
    localStorage.setItem(STORAGE_KEY, tag);
  } catch {
    // The choice then lasts until the page is left.
  }
}

/**
 * @param {import("./strings.js").Strings} strings
 * @param {(tag: string) => void} onLanguage
 */
export function drawMasthead(strings, onLanguage) {
  const choices = LANGUAGES.map((language) => {
    const choose = () => {
      rememberLanguage(language.tag);
      onLanguage(language.tag);
    };
    const choice = button("", choose, language.name);
    choice.lang = language.tag;
    choice.setAttribute("aria-pressed", String(language === strings));
    return choice;
  });
  return [make("h1", {}, strings.title), make("div", { class: "languages" }, ...choices), make("p", {}, strings.intro)];
}
