// Imports a JavaScript module from bytes that are in hand.

/** @import { Soon } from "./types" */

// Has Chromium compile a script in the background as it loads, and not on the page's thread later.
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

/** @param {Soon<ArrayBuffer>} file */
export default async function importBytes(file) {
  const script = new Blob([COMPILE_HINT, await file], { type: "text/javascript" });
  const url = URL.createObjectURL(script);
  return import(url).finally(() => URL.revokeObjectURL(url));
}
