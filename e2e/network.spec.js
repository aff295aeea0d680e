// Tables that are late or fail, and a network that goes and comes.

import { resolve } from "node:path";
import { expect, host, test } from "./fixtures.js";

const RESULTS = resolve("tests/data/format-1/results");
const TEN_MEN = "W.W/.B./W.B/.W..B./.../.B./WB. w 0 0";
const LISTING = JSON.stringify({ address: "./", games: ["nine"] });

const savedRecords = (page) => page.evaluate(() => Object.entries(localStorage).flatMap(([key, text]) => (key.includes(".game.") ? JSON.parse(text).pgn : [])));

/** The page, with some results of nine men's beside it. */
const withResults = test.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await host("dist", "/morris/", { likePages: true, others: RESULTS });
    site.answer("tables.json", () => LISTING);
    await use(site);
    site.close();
  },
});

test("Perfect waits for a late table and says so, and then plays by it", async ({ morris, page, site }) => {
  site.answer("assets/six.opening", () => 404);
  const release = site.hold("assets/six.morris");
  await morris.open("moves=a5 b2&play=black");
  await expect(page.getByText("Perfect is waiting for its table")).toBeVisible();
  await morris.settle(500);
  await morris.expectMoves("a5 b2");
  release();
  await morris.expectMoves("a5 b2 e1");
  expect(await savedRecords(page)).toEqual([expect.stringContaining("Computer (Perfect)")]);
});

test("a game that goes on without its table is not one against Perfect", async ({ morris, page, site }) => {
  for (const name of ["six.opening", "six.morris"]) site.answer(`assets/${name}`, () => 500);
  await morris.open("play=black");
  await morris.press("Play without it");
  await morris.expectPosition(/ b 5 6$/);
  await expect(page.getByText("You play Black against Strongest")).toBeVisible();
  expect(await savedRecords(page)).toEqual([expect.stringContaining("Computer (Strongest)")]);
});

test("the coach holds the game until a slow table has judged the move", async ({ morris, page }) => {
  await page.addInitScript(() => (localStorage["morris.v1.coach"] = "on"));
  const held = [];
  await page.route("**/assets/nine/*", (route) => held.push(route));
  await morris.open("game=nine&moves=d6 d2 b4 d1&play=white&level=beginner");
  await morris.click("d7");
  await expect(morris.feedback).toContainText("The coach is waiting for the table");
  await morris.settle(4500);
  await morris.expectMoves("d6 d2 b4 d1 d7");
  await page.route("**/assets/nine/*", (route) => route.continue());
  await Promise.all(held.map((route) => route.continue()));
  await expect(morris.feedback).toContainText("Careful: d7 gives up the draw");
});

test("offline the page says so, and all that failed comes back with the network", async ({ morris, page, context }) => {
  await morris.explore("moves=a5 c5 e1 a3 b2 c4 d3 c1 e3");
  await morris.import('[Variant "nine"]\n[White "Ann"]\n1. d6 f4 *\n\n[Variant "nine"]\n[White "Ann"]\n1. d6 d2 *');
  await context.setOffline(true);
  await morris.press("Add and review them");
  await expect(morris.dialog).toContainText("2 games could not be reviewed");
  await expect(morris.alert).toHaveText(/^You are offline\. You can still /);
  await context.setOffline(false);
  await expect(morris.dialog).toContainText("2 games. Mistakes");
  await morris.press("Close");

  for (const [go, isBack] of [
    [() => morris.press("5"), () => morris.expectProbe("five")],
    [() => morris.tab("Puzzles").click(), () => expect(morris.verdict).toContainText(/to win|find/)],
  ]) {
    await context.setOffline(true);
    await go();
    await expect(morris.alert.first()).toContainText("You are offline");
    await expect(page.locator("main")).not.toContainText(/\.morris|\.jsonl/);
    await context.setOffline(false);
    await isBack();
    await expect(morris.alert).toHaveCount(0);
  }
});

for (const [fault, spoil, said] of [
  ["gets no answer", (route) => route.abort(), "You are offline, or this site is"],
  ["is refused", (route) => route.fulfill({ status: 500 }), "tables.json: the download failed"],
]) {
  withResults(`a listing that ${fault} does not mean that the site has no tables`, async ({ morris, page }) => {
    await page.route("**/tables.json", spoil);
    await morris.open(`game=nine&position=${TEN_MEN}`);
    await expect(morris.alert).toContainText(said);
    await expect(page.getByText("outside the")).toHaveCount(0);
    await page.unrouteAll();
    await morris.expectProbe("nine", { tables: RESULTS });
    await expect(morris.alert).toHaveCount(0);
  });
}

withResults("a review from bare results gives way to one with distances, and old ones make room", async ({ morris, page, served }) => {
  const kept = () =>
    page.evaluate(async () => {
      const cache = await caches.open("morris-reviews-v1");
      const keys = await cache.keys();
      return { count: keys.length, latest: await (await cache.match(keys.at(-1))).text() };
    });
  const review = async () => {
    await morris.press("Games");
    await morris.press("Review all");
    await expect(morris.dialog).toContainText("1 game. Mistakes");
    await morris.press("Close");
    return kept();
  };
  await morris.explore(`game=nine&position=${TEN_MEN}&moves=a7-d7`);
  await page.evaluate(async () => {
    const cache = await caches.open("morris-reviews-v1");
    await Promise.all(Array.from({ length: 2000 }, (_, nth) => cache.put(`reviews/old-${nth}`, new Response(""))));
  });
  const bare = await review();
  expect(bare).toEqual({ count: 2000, latest: expect.not.stringContaining("distances") });
  await page.route("**/tables.json", (route) => route.fulfill({ json: { address: `${served.url}tables/`, games: ["nine"] } }));
  await page.reload();
  expect(await review()).toEqual({ count: 2000, latest: expect.stringContaining("distances") });
});
