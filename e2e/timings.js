// How fast the built page is: `node e2e/timings.js`, after `scripts/test page` and a release build
// of the solver. Each time stands beside something measured in the same run.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { Morris, host } from "./fixtures.js";

const site = await host("dist", "/");
const browser = await chromium.launch({ executablePath: process.env.CHROME, args: ["--disable-gpu"] });
const visit = async () => new Morris(await browser.newPage({ viewport: { width: 1280, height: 800 } }), site.url);
const at = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];

/** From a click on a move to the new colours, styled and laid out, over games of up to 60 plies. */
async function recolour(game) {
  const times = [];
  let frame;
  for (let round = 0; round < 3; round++) {
    const morris = await visit();
    await morris.explore(`game=${game}`);
    const measured = await morris.page.evaluate(async (round) => {
      const nextFrame = () => new Promise(requestAnimationFrame);
      const [times, frames] = [[], []];
      for (let ply = 0; ply < 60; ply++) {
        const rows = document.querySelectorAll("[data-move]");
        if (rows.length === 0) break;
        frames.push(-(await nextFrame()) + (await nextFrame()));
        // Until the last man has stopped sliding.
        await new Promise((resolve) => setTimeout(resolve, 200));
        const [board, began] = [document.querySelector("[data-position]"), performance.now()];
        const before = board.dataset.position;
        rows[(ply + round) % Math.min(rows.length, 2)].click();
        await new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));
        if (board.dataset.position === before) throw new Error("the move was not shown");
        board.getBoundingClientRect();
        times.push(performance.now() - began);
      }
      return { times, frames };
    }, round);
    times.push(...measured.times);
    frame = at(measured.frames, 0.5);
    await morris.page.close();
  }
  const [median, high] = [0.5, 0.95].map((share) => at(times, share));
  console.log(`${game}: a move recolours in ${median.toFixed(1)} ms (95%: ${high.toFixed(1)} ms), ${(median / frame).toFixed(2)} of a frame`);
}

/** From asking for a game with no table to its colours, worker start included. */
async function solve(game) {
  const [tables, inPage, native] = [mkdtempSync(join(tmpdir(), "morris-")), [], []];
  for (let round = 0; round < 5; round++) {
    const morris = await visit();
    await morris.explore("game=four");
    inPage.push(await untilShown(morris, `?game=${game}`, '[data-position$="6 6"] [data-result]'));
    await morris.page.close();
    const began = performance.now();
    execFileSync(join(process.env.CARGO_TARGET_DIR ?? "target", "release/solver"), ["solve", game, "--threads", "1", "--tables", tables], { stdio: "ignore" });
    native.push(performance.now() - began);
    rmSync(tables, { recursive: true });
  }
  const [page, command] = [at(inPage, 0.5), at(native, 0.5)];
  console.log(`${game}: solved in ${page.toFixed()} ms, ${(page / command).toFixed(1)} times the ${command.toFixed()} ms of one native thread`);
}

async function search() {
  const morris = await visit();
  await morris.explore("game=nine");
  const time = await untilShown(morris, "?game=nine&moves=d6_f4_d2_b4_g4_d7_a4_d1_e4_d5&play=black", '[data-position$="b 3 4"]');
  console.log(`nine: the first move outside the tables comes in ${time.toFixed()} ms, worker start included`);
}

function untilShown(morris, query, selector) {
  return morris.page.evaluate(async ([query, selector]) => {
    const began = performance.now();
    history.pushState(null, "", query);
    dispatchEvent(new PopStateEvent("popstate"));
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 2));
    return performance.now() - began;
  }, [query, selector]);
}

await recolour("six");
await recolour("six-flying");
await solve("six-take-any");
await search();
await browser.close();
site.close();
