// node bundle.mjs ENTRY.js  prints one module with all that the entry imports.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  entryPoints: [process.argv[2]],
  nodePaths: [fileURLToPath(new URL("../../node_modules", import.meta.url))],
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome112", "firefox121", "safari16.4"],
  logLevel: "error",
});
