// A site as `scripts/publish` makes it, of which the tests have the endgames of five men against five.

import { readFileSync, readdirSync } from "node:fs";
import { crc32 } from "node:zlib";
import { test as base, expect, host, solver } from "./fixtures.js";

const TABLES = "tests/data/format-1/progress";
const WON = "W../W../.WB/...BWB/..B/.W./B.. w 0 0";
const DRAWN = "W.W/.B./W.B/.W..B./.../.B./WB. w 0 0";
const SLICE = "nine/5-5-0-0.morris.png";

/** The list of contents, for the files that there are. */
function contents() {
  const slices = readdirSync(`${TABLES}/nine`).filter((name) => name.endsWith(".morris.png"));
  const line = (name) => {
    const bytes = readFileSync(`${TABLES}/${name}`);
    return `${name}\t${bytes.length}\t${crc32(bytes).toString(16)}\n`;
  };
  return [...slices.map((name) => `nine/${name}`), "nine.morris"].map(line).join("");
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await host("dist", "/morris/", { likePages: true, others: TABLES });
    site.answer("tables.json", () => JSON.stringify({ address: "./", games: ["nine"] }));
    site.answer("nine.contents", contents);
    await use(site);
    site.close();
  },
});

const plies = () => solver(["probe", "nine", WON], { tables: TABLES }).plies;

test("a win has its number, and its best line goes to the end", async ({ morris }) => {
  await morris.explore(`game=nine&position=${WON}`);
  await morris.expectProbe("nine", { tables: TABLES });
  await expect(morris.verdict).toContainText(`wins in ${(plies() + 1) / 2}`);
  await morris.press("Show the best line");
  await expect.poll(() => morris.parameter("next")?.split("_").length).toBe(plies());
});

test("Perfect wins by the shortest way", async ({ morris }) => {
  await morris.open(`game=nine&position=${WON}&play=black&level=perfect`);
  const tables = (position) => (position.match(/[WB]/g).length === 10 ? TABLES : "assets");
  await morris.playOut((position) => solver(["probe", "nine", position], { tables: tables(position) }).moves[0].move);
  await morris.settle();
  expect(morris.parameter("moves").split("_")).toHaveLength(plies());
});

test("the colours do not wait for the numbers, and stay when those fail", async ({ morris, site }) => {
  const release = site.hold("nine.progress");
  await morris.explore(`game=nine&position=${WON}`);
  await expect(morris.rows.first()).toHaveAttribute("data-result", "win");
  await expect(morris.rows.first()).not.toHaveAttribute("data-plies");
  release();
  await expect(morris.rows.first()).toHaveAttribute("data-plies", `${plies()}`);

  site.answer("nine/5-5-0-0.progress.png", () => 500);
  await morris.explore(`game=nine&position=${WON}`);
  await expect(morris.alert).toContainText("5-5-0-0.progress.png");
  await expect(morris.rows.first()).toHaveAttribute("data-result", "win");
});

test("the next colours are fetched while the person thinks", async ({ morris, site }) => {
  await morris.explore(`game=nine&position=${DRAWN}`);
  await morris.settle(2500);
  site.hold(SLICE);
  await morris.rows.first().click();
  await morris.expectPosition(/ b 0 0$/);
  await morris.expectColours();
});

test("Settings says what the site has", async ({ morris }) => {
  await morris.explore("game=nine");
  await morris.press("Settings");
  await expect(morris.dialog).toContainText(/This site has all of nine men's.*how many moves each win takes/);
  await expect(morris.dialog).not.toContainText("solver");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  const keep = (morris) => morris.dialog.getByRole("button", { name: /^Keep nine men's on this device \(\d+ MB\)$/ });

  test("one button keeps the colours, through a stop and a reload, and another removes them", async ({ morris, page, site }) => {
    await morris.explore(`game=nine&position=${DRAWN}`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const release = site.hold(SLICE);
    await morris.press("Settings");
    await keep(morris).dblclick();
    await expect(morris.dialog.getByRole("progressbar")).toBeVisible();
    await expect.poll(() => site.sent.some(({ name }) => name === "nine/4-5-0-0.morris.png")).toBe(true);
    await morris.settle();
    await morris.press("Stop");
    release();

    await page.reload();
    await morris.press("Settings");
    await morris.settle(1500);
    site.sent.length = 0;
    await morris.press("Resume");
    await expect(morris.dialog).toContainText("are kept on this device");
    expect(site.sent.map(({ name }) => name)).not.toContain("nine/4-5-0-0.morris.png");

    site.close();
    await morris.explore(`game=nine&position=${WON}`);
    await morris.settle();
    await expect(morris.verdict).toHaveAttribute("data-result", "win");
    await expect(morris.alert).toHaveCount(0);
    await morris.press("Settings");
    await morris.press("Remove from this device");
    await expect.poll(() => page.evaluate(async () => (await (await caches.open("morris-kept-v1")).keys()).length)).toBe(0);
    await morris.press("Close");
    await expect(morris.verdict).toContainText("Unknown");
  });

  test("a file that is not the listed one is not kept", async ({ morris, site }) => {
    await morris.explore("game=nine");
    site.answer(SLICE, (read) => Buffer.from(read()).reverse());
    await morris.press("Settings");
    await keep(morris).click();
    await expect(morris.dialog.getByRole("alert")).toContainText(`${SLICE}: it is not the file that the site lists`);
    site.answer(SLICE, (read) => read());
    await morris.press("Resume");
    await expect(morris.dialog).toContainText("are kept on this device");
  });
});
