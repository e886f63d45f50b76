// node bundle.mjs ENTRY.js  prints one module with all that the entry imports.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

// Half of CodeMirror's start is the browser loading its locales, so that gets a task of its own.
const WARM_UP =
  "Intl.Segmenter && new Intl.Segmenter(); await new Promise((on) => setTimeout(on));";

await build({
  banner: { js: WARM_UP },
  entryPoints: [process.argv[2]],
  nodePaths: [fileURLToPath(new URL("../../node_modules", import.meta.url))],
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome112", "firefox121", "safari16.4"],
  logLevel: "error",
});
