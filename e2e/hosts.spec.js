// Tables that come from a host, and what happens when that fails.

import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, host, serve, solver, test } from "./fixtures.js";

const NINE_MEN = "W.W/.B./W.B/.W..B./.../.B./W.. w 0 0";
const TEN_MEN = "W.W/.B./W.B/.W..B./.../.B./WB. w 0 0";
const TEN_OTHERS = "W.W/.B./W.B/.W..B./.../.B./WW. w 0 0";
const RESULTS = resolve("tests/data/format-1/results");
const SLICE = "**/tables/nine/5-5-0-0.morris";

async function useTablesAt(morris, address) {
  await morris.press("Settings");
  await morris.dialog.getByRole("textbox").fill(address);
  await morris.press("Save");
}

// One worker, so that the tables are solved once.
test.describe.configure({ mode: "default" });

test("solver serve gives its own page, and the tables in ranges", async ({ morris, page, served }) => {
  const answers = [];
  page.on("response", (response) => response.url().includes("/tables/nine/") && answers.push(response));
  morris.url = served.url;
  await morris.explore(`game=nine&position=${TEN_MEN}`);
  const [best] = await morris.expectProbe("nine", served);
  expect(new Set(answers.map((answer) => answer.status()))).toEqual(new Set([206]));
  expect(answers.reduce((sum, answer) => sum + Number(answer.headers()["content-length"]), 0)).toBeLessThan(300_000);
  await morris.click(best.move);
  await morris.expectMoves(best.move);
  await morris.expectProbe("nine", served);
  await morris.explore("game=nine&moves=d6");
  await morris.expectProbe("nine");
});

test("an address is tried before it is kept, and the one that solver serve prints will do", async ({ morris, page, served }) => {
  await morris.open(`game=nine&position=${TEN_MEN}`);
  await expect(morris.verdict).toContainText("Unknown");
  const [plain, closed] = [await host(served.tables, "/"), await host(served.tables, "/", { cors: false })];
  // The port of a host that is closed might go to another test.
  const gone = await host(served.tables, "/");
  for (const name of ["tables.json", "nine.morris"]) gone.answer(name, (read, response) => new Promise(() => response.destroy()));
  for (const [address, cause] of [
    ["my tables", '"my tables" is not an address'],
    [`${plain.url}typo`, `${plain.url}typo/nine.morris: there is no such file`],
    [plain.url, "the server ignores range requests"],
    [closed.url, "must send the CORS header Access-Control-Allow-Origin"],
    [gone.url, `${gone.url}nine.morris: the download failed (the server cannot be reached)`],
  ]) {
    await useTablesAt(morris, address);
    await expect(morris.alert).toContainText(cause);
    await morris.press("Close");
    expect(await page.evaluate(() => localStorage["morris.v1.tables"])).toBeUndefined();
  }
  [plain, closed, gone].forEach(({ close }) => close());
  for (const address of [`${served.url}tables`, served.url]) {
    await useTablesAt(morris, address);
    await expect(morris.dialog).toBeHidden();
    await morris.expectProbe("nine", served);
  }
  await page.reload();
  await morris.expectProbe("nine", served);
  await morris.explore("game=morabaraba&position=W.W/.B./.../.W..B./.../.B./... w 0 0");
  await expect(morris.alert).toHaveCount(0);
});

test("the board is playable while blocks are on their way, and late ones colour nothing wrongly", async ({ morris, page, served }) => {
  const held = [];
  await page.route("**/tables/nine/*", (route) => held.push(route));
  morris.url = served.url;
  await morris.open(`game=nine&position=${TEN_MEN}`);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await morris.click("a7-d7");
  await morris.expectMoves("a7-d7");
  await expect(morris.coloured).toHaveCount(0);
  await page.route("**/tables/nine/*", (route) => route.continue());
  await Promise.all(held.map((route) => route.continue()));
  await morris.expectProbe("nine", served);
});

test("many games are reviewed side by side, and are not downloaded again on the next visit", async ({ morris, page, served }) => {
  const [held, slices] = [[], "**/tables/nine/*"];
  const game = (start) => `[Variant "nine"]\n[White "Ann"]\n[Black "Bo"]\n[FEN "${start}"]\n1. ${solver(["probe", "nine", start], served).moves[0].move} *\n\n`;
  morris.url = served.url;
  await morris.explore();
  await page.route(slices, (route) => held.push(route));
  await morris.import(game(TEN_MEN) + game(TEN_OTHERS));
  await morris.press("Add and review them");
  const asked = () => held.map((route) => route.request().url().split("/").pop());
  await expect.poll(asked).toEqual(expect.arrayContaining(["5-5-0-0.morris", "4-6-0-0.morris"]));
  await page.route(slices, (route) => route.continue());
  await Promise.all(held.map((route) => route.continue()));
  await expect(morris.dialog).toContainText("2 games. Mistakes");
  await page.route(slices, (route) => route.abort());
  await morris.press("Practise these mistakes");
  await page.reload();
  await expect(page.getByText("No mistake of yours is known")).toBeVisible();
  await expect(page.getByText("No mistake of yours is known")).not.toContainText("could not be reviewed");
});

test("a slice that fails is named, takes nothing else away, and comes with Retry", async ({ morris, page, served }) => {
  await page.route(SLICE, (route) => route.fulfill({ status: 404 }));
  morris.url = served.url;
  await morris.open(`game=nine&position=${TEN_MEN}`);
  await expect(morris.alert).toContainText(`${served.url}tables/nine/5-5-0-0.morris: the download failed (the server answered 404)`);
  await expect(morris.verdict).toContainText("Unknown");
  for (const position of [NINE_MEN, TEN_OTHERS]) {
    await morris.import(position);
    await morris.expectPosition(position);
    await morris.expectProbe("nine", served);
  }
  await morris.import(TEN_MEN);
  await morris.expectPosition(TEN_MEN);
  await page.unrouteAll();
  await morris.press("Retry");
  await morris.expectProbe("nine", served);
});

test("a host that hangs leaves the shipped values", async ({ morris, page, served }) => {
  await page.route("**/tables/**", () => {});
  morris.url = served.url;
  await morris.explore("game=nine&moves=d6");
  await expect(morris.alert).toHaveCount(0);
});

test("a busy host is left alone for as long as it asks", async ({ morris, page, served }) => {
  const asked = [];
  await page.route(SLICE, (route) => {
    asked.push(Date.now());
    return asked.at(-1) - asked[0] < 500 ? route.fulfill({ status: 429, headers: { "retry-after": "7" } }) : route.continue();
  });
  morris.url = served.url;
  await morris.open(`game=nine&position=${TEN_MEN}`);
  await expect(morris.alert).toContainText("the server answered 429");
  await morris.expectProbe("nine", served);
  await expect(morris.alert).toHaveCount(0);
  expect(asked.filter((time) => time - asked[0] > 500 && time - asked[0] < 6900)).toEqual([]);
});

test("nine men's is solved from the page, whose colours appear as slices land", async ({ morris, page }) => {
  const tables = mkdtempSync(join(tmpdir(), "morris-"));
  const server = await serve(tables);
  morris.url = server.url;
  await morris.open("game=nine-no-flying&position=W.W/.B./.../.W..B./.../.B./... w 0 0");
  await expect(page.getByText(/about \d+ minutes, up to [\d.]+ GB of memory, and up to [\d.]+ GB of disk/)).toBeVisible();
  await page.getByRole("button", { name: /^Solve nine men's.* on this computer$/ }).click();
  await expect(page.getByRole("progressbar", { name: "Solving on this computer" }).or(morris.alert)).toBeVisible();
  await morris.expectColours();
  await morris.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(await (await fetch(`${server.url}solve/nine-no-flying`)).json()).toMatchObject({ running: false, error: null });
  server.close();
  rmSync(tables, { recursive: true });
});

test.describe("on a host like GitHub Pages", () => {
  test("the shipped tables and the results work, also across a new deploy", async ({ morris, page }) => {
    const folder = mkdtempSync(join(tmpdir(), "morris-"));
    const pages = await host("dist", "/morris/", { likePages: true, others: folder });
    const deploy = (name) => {
      symlinkSync(RESULTS, join(folder, name));
      pages.answer("tables.json", () => JSON.stringify({ address: `${name}/`, games: ["nine"] }));
    };
    deploy("first");
    morris.url = pages.url;
    await morris.explore("game=nine&moves=d6 f4");
    await morris.expectProbe("nine");
    rmSync(join(folder, "first"));
    deploy("second");
    await morris.import(TEN_MEN);
    await morris.expectPosition(TEN_MEN);
    await morris.expectProbe("nine", { tables: RESULTS });
    await expect(morris.alert).toHaveCount(0);
    await expect(page.locator(".summary, .estimate")).toHaveCount(0);
    pages.close();
    rmSync(folder, { recursive: true });
  });
});
