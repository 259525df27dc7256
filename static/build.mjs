// Bundles the phone app and the desk's styles into dist/.
import { cp, readFile, writeFile } from "node:fs/promises";
import { brotliCompressSync } from "node:zlib";
import { build } from "esbuild";
import { minify } from "terser";

await cp("src/public", "dist", { recursive: true });
await build({
  entryPoints: {
    app: "src/app/main.tsx",
    worker: "src/app/worker.ts",
    desk: "src/styles/desk.css",
  },
  outdir: "dist",
  bundle: true,
  minify: true,
  // Chromium compiles a classic script once, when the service worker caches it, but not a module.
  format: "iife",
  target: ["es2022", "safari15.4"],
  logLevel: "warning",
});
// A second minifier takes another 4 kB off what phones download.
const { code } = await minify(await readFile("dist/app.js", "utf8"), {
  ecma: 2020,
  compress: { passes: 2 },
});
await writeFile("dist/app.js", code);

for (const file of ["dist/app.js", "dist/app.css"]) {
  await writeFile(`${file}.br`, brotliCompressSync(await readFile(file)));
}
