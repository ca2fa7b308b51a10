// node icons.mjs SITE: draws the home screen's icons from the page's icon.svg.
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg, initWasm } from "@resvg/resvg-wasm";

const [site] = process.argv.slice(2);
await initWasm(readFileSync(new URL("node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url)));

// The margin lets a phone cut the icon to any shape.
const icon = readFileSync(`${site}/icon.svg`).toString("base64");
const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <image x="15" y="15" width="70" height="70" href="data:image/svg+xml;base64,${icon}"/></svg>`;
for (const size of [192, 512]) {
  const picture = new Resvg(framed, { background: "white", fitTo: { mode: "width", value: size } });
  writeFileSync(`${site}/icon-${size}.png`, picture.render().asPng());
}
