import { gzipSync } from "node:zlib";
import { expect, solver, test } from "./fixtures.js";

const SLIDING = "WW./B.B/B..W/.W./B.. w 0 0";
const FLYING = "WW./BBB/B..W/.../... w 0 0";

/** The best result among the ranked moves that share a key. */
const bestBy = (moves, key) => Object.fromEntries(moves.toReversed().map(({ move, result }) => [key(move), result]));

test("placing: every empty point has its move's colour, as the command line gives it", async ({ morris }) => {
  await morris.explore();
  await morris.click("a5");
  await morris.expectPosition("W../.../..../.../... b 5 6");
  await expect(morris.verdict).toHaveText("Black to place · Draw 7 of 15 moves hold the draw");
  const moves = await morris.expectProbe("six");
  expect(await morris.colours()).toEqual(bestBy(moves, (move) => move));
  await expect(morris.page.locator('[data-move="b2"]')).toContainText("loses in 14");
  await expect(morris.point("a5")).toHaveAttribute("data-man", "white");
});

test("sliding and closing a mill: arrows, then the picked man's points, then the men to take", async ({ morris }) => {
  await morris.explore(`position=${SLIDING}`);
  const moves = await morris.expectProbe("six");
  expect(await morris.colours()).toEqual(bestBy(moves, (move) => move.slice(0, 5)));
  const from = (start, key) => bestBy(moves.filter(({ move }) => move.startsWith(start)), key);
  await morris.click("e3");
  await expect.poll(morris.colours).toEqual(from("e3", (move) => move.slice(3, 5)));
  await morris.click("e5");
  await expect.poll(morris.colours).toEqual(from("e3-e5", (move) => move.slice(6)));

  await morris.expectPosition(SLIDING);
  expect(morris.parameter("moves")).toBeNull();
  await morris.page.keyboard.press("Escape");
  await expect(morris.point("e3")).toHaveAttribute("data-man", "white");
  await morris.click("e3 e5");
  await morris.press("Step back");
  await expect(morris.point("e3")).toHaveAttribute("data-man", "white");
  await morris.click("e3 e5 e1");
  await morris.verdict.click();
  await morris.click("a3");
  await morris.expectMoves("e3-e5xa3");
  await expect(morris.point("a3").locator(".taken")).toBeVisible();
});

test("flying: each man has the colour of its best move, and protected men have none", async ({ morris }) => {
  await morris.explore(`game=six-flying&position=${FLYING}`);
  const moves = await morris.expectProbe("six-flying");
  expect(await morris.colours()).toEqual(bestBy(moves, (move) => move.slice(0, 2)));
  await morris.click("e3 e5");
  await morris.click("c4");
  await expect(morris.verdict).toContainText("Men in mills are safe");
  await expect(morris.point("c4")).toHaveAccessibleName("c4, black man, protected");
  expect(Object.keys(await morris.colours())).toEqual(["a3"]);
});

test("the size toggle and the flying switch fetch that game's table and no other", async ({ morris, site }) => {
  await morris.explore("game=four&moves=a5");
  await morris.expectProbe("four");
  await morris.press("5");
  await morris.expectPosition(".../.../..../.../... w 5 5");
  await morris.expectProbe("five");
  await morris.press("Rules");
  await morris.dialog.getByLabel("Flying").check();
  await expect(morris.dialog).toContainText("may fly");
  await morris.press("Close");
  await morris.click("c5 a5");
  await morris.expectProbe("five-flying");
  const tables = site.sent.map(({ name }) => name).filter((name) => name.endsWith(".morris"));
  expect(tables).toEqual(["four", "five", "five-flying"].map((game) => `assets/${game}.morris`));
});

test("reload, Back and Forward give the position that is expected", async ({ morris, page }) => {
  await morris.explore("position=W../.../..../.../... b 5 6&moves=b2");
  await page.locator('[data-move="c5"]').click();
  await morris.expectMoves("b2 c5");
  await morris.press("Step back");
  await morris.expectMoves("b2");
  await page.reload();
  await morris.expectPosition("W../.../..../B../... w 5 5");
  await morris.press("To the end");
  await morris.press("4");
  await morris.expectPosition(".../.../..../.../... w 4 4");
  await page.goBack();
  await morris.expectPosition("WW./.../..../B../... b 4 5");
  await page.goForward();
  await morris.expectPosition(".../.../..../.../... w 4 4");
});

test("the best move is played by its button and by Space, down to the end of a win", async ({ morris, page }) => {
  await morris.explore("moves=a5 b2");
  await morris.press("Play the best move");
  for (let plies = 26; plies > 0; plies--) {
    await expect(morris.rows.first()).toHaveAttribute("data-plies", `${plies}`);
    await page.keyboard.press("Space");
  }
  await expect(morris.verdict).toContainText(/^White wins Black (has two men left|is blocked)/);
  await expect(morris.rows).toHaveCount(0);
});

test("pointing at a row shows its move on the board, and the reverse", async ({ morris, page }) => {
  await morris.explore();
  await expect(page.locator(".preview")).toHaveAttribute("d", "");
  await page.locator('[data-move="c4"]').hover();
  const [ring, point] = [await page.locator(".preview").boundingBox(), await morris.point("c4").boundingBox()];
  expect(Math.hypot(ring.x - point.x, ring.y - point.y)).toBeLessThan(point.width / 4);
  await morris.point("e1").hover();
  await expect(page.locator(".pointed")).toHaveAttribute("data-move", "e1");
});

test("drawing moves say how many replies lose", async ({ morris, page }) => {
  await morris.explore();
  await expect(page.locator('[data-move="a5"]')).toContainText("8 of 15 replies lose");
  expect(solver(["probe", "six"]).moves[0].move).toMatch(/^[ae][15]|[bd][24]$/);
});

test("first colours take at most 1.0 MB, all from this site", async ({ morris, page, site }) => {
  site.hold("assets/six.morris");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await morris.explore();
  const size = (files) => files.reduce((sum, { name, body }) => sum + (/\.(morris|opening)$/.test(name) ? body : gzipSync(body)).length, 0);
  const code = site.sent.filter(({ name }) => !name.startsWith("assets/"));
  console.log(`first colours: ${size(site.sent)} bytes, of which code ${size(code)}`);
  expect(size(site.sent)).toBeLessThanOrEqual(1_000_000);
  expect(asked.filter((url) => !url.startsWith(site.url) && !url.startsWith("data:"))).toEqual([]);
});

test("the first three moves are coloured before the rest of the table comes, and later ones wait for it", async ({ morris, page, site }) => {
  const release = site.hold("assets/six.morris");
  const asked = page.waitForRequest(/six\.morris/);
  await morris.explore();
  for (const move of ["a5", "c5"]) {
    await morris.click(move);
    await morris.expectProbe("six");
  }
  await asked;
  await morris.click("e1 a3 b2 c4 d3 c1 e3");
  await expect(page.getByText("Loading the table")).toBeVisible();
  await expect(morris.coloured).toHaveCount(0);
  release();
  await morris.expectProbe("six");
});

test("the key to the colours is in view on a phone, upright or sideways, with the board and the verdict", async ({ morris, page }) => {
  for (const [width, height] of [[390, 664], [320, 568], [844, 390]]) {
    await page.setViewportSize({ width, height });
    await morris.explore();
    for (const part of [morris.board, morris.verdict, page.locator("[data-legend]")]) await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect((await morris.board.boundingBox()).width).toBeGreaterThanOrEqual(320);
  }
});

test("on a phone, the key to the colours leaves a full hand clear", async ({ morris, page }) => {
  for (const [game, width, height] of ["nine", "morabaraba"].flatMap((game) => [[game, 320, 568], [game, 390, 664], [game, 380, 680]])) {
    await page.setViewportSize({ width, height });
    await morris.explore(`game=${game}`);
    const [man, key] = [await page.locator(".hand .held i").last().boundingBox(), await page.locator("[data-legend]").boundingBox()];
    expect(key.y).toBeLessThan(man.y + man.height);
    expect(man.x + man.width).toBeLessThanOrEqual(key.x);
  }
});
