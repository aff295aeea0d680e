// How fast the published site is on a host like GitHub Pages, after `scripts/publish`:
// `cargo bench --bench results -- positions | node e2e/hosted-timings.js release/site`

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Morris, host, sample, untilShown } from "./fixtures.js";

const positions = readFileSync(0, "utf8").trim().split("\n");
const site = await host(process.argv[2], "/morris/", { likePages: true });
const browser = await chromium.launch({ executablePath: process.env.CHROME, args: ["--disable-gpu"] });
const morris = new Morris(await browser.newPage({ serviceWorkers: "block" }), site.url);
const spread = (times) => [0.5, 0.95, 1].map((share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed()).join(", ");

const [waiting, requests] = [[], []];
for (const position of positions.filter((_, nth) => nth % 8 === 0)) {
  // A fresh page, which has opened the tables for a position of a rare slice.
  await morris.explore("game=nine&position=W.W/.B./W.B/.W..B./.../.B./WB. w 0 0");
  site.sent.length = 0;
  waiting.push(await untilShown(morris, `?game=nine&position=${position.replaceAll(" ", "_")}`, `body:has([data-position="${position}"]) [role=status][data-result]`));
  requests.push(site.sent.length);
}
console.log(`${waiting.length} positions with nothing cached: median, 95%, most`);
console.log(`  until the colours: ${spread(waiting)} ms`);
console.log(`  requests: ${spread(requests)}`);

await morris.explore("game=nine");
site.sent.length = 0;
const began = performance.now();
await morris.import(sample("sanmill.pgn"));
const summary = morris.page.locator(".summary").filter({ hasNotText: "Reviewed" });
await summary.waitFor({ timeout: 120_000 });
console.log(`a game of 52 turns is reviewed in ${(performance.now() - began).toFixed()} ms and ${site.sent.length} requests: ${await summary.textContent()}`);
await browser.close();
site.close();
