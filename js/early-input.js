// Holds the keys and presses that are made before Python is ready, and says that they were heard.
// py/game2048/web/inputs.py decides what they mean, and acts on the first that means anything.

/** @import { Site } from "./types" */

const KINDS = ["keydown", "pointerdown", "pointerup", "pointercancel", "click"];
const MOST_HELD = 200;
const PLAIN_KEY = /^(\S|Arrow\w+|Process)$/u; // the last is any letter under an input method

/** @param {Site} site @returns {() => Event[]} a function that hands them over, and stops */
export default function holdEarlyInput(site) {
  /** @type {Event[]} */
  const held = [];
  /** @type {PointerEvent | undefined} */
  let press;

  /** @param {Event} event */
  function isForGame(event) {
    if (event instanceof KeyboardEvent)
      return PLAIN_KEY.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    if (event.type === "click")
      return event.target instanceof Element && event.target.closest("#arrows");
    if (!(press && event instanceof PointerEvent && event.type === "pointerup")) return false;
    const sides = [event.clientX - press.clientX, event.clientY - press.clientY];
    return Math.max(...sides.map(Math.abs)) >= site.shortestSwipe;
  }

  /** @param {Event} event */
  function hold(event) {
    const isPointer = event.type.startsWith("pointer"); // any of these may be part of a swipe
    if (!(isPointer || isForGame(event))) return;
    const key = event instanceof KeyboardEvent ? event : null;
    if (key?.key.startsWith("Arrow")) key.preventDefault(); // or it scrolls
    if (key?.repeat || held.length >= MOST_HELD) return;
    held.push(event);
    if (event.type === "pointerdown") press = /** @type {PointerEvent} */ (event);
    if (isForGame(event)) {
      const words = site.words[document.documentElement.dataset.language ?? site.defaultLanguage];
      /** @type {HTMLElement} */ (document.getElementById("heard")).textContent = words.heard;
    }
  }

  for (const kind of KINDS) addEventListener(kind, hold);
  return () => {
    for (const kind of KINDS) removeEventListener(kind, hold);
    return held.splice(0);
  };
}
