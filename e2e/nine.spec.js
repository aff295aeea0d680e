import { expect, sample, test } from "./fixtures.js";

const NINE_MEN = "W.W/.B./W.B/.W..B./.../.B./W.. w 0 0";
const SLIDING = "WB./.BW/W.B/BW.WB./.W./BB./W.. w 0 0";
const MIDDLE_GAME = "moves=d6 f4 d2 b4 g4 d7 a4 d1 e4 d5";

test("the opening and the small endgames are shipped, and fetched only as needed", async ({ morris, site }) => {
  await morris.explore("game=four");
  await morris.press("9");
  await expect(morris.board.locator("[data-point][data-result=draw]")).toHaveCount(24);
  await morris.click("d6 f4 d2");
  await morris.expectProbe("nine");
  expect(site.sent.filter(({ name }) => name.startsWith("assets/nine/")).length).toBeLessThan(8);
  await morris.explore(`game=nine&position=${NINE_MEN}`);
  await morris.expectProbe("nine");
});

test("outside them nothing is coloured, the page says why, and a search gives an estimate", async ({ morris, page }) => {
  await morris.open(`game=nine&${MIDDLE_GAME}`);
  await expect(page.getByText("This position is outside the shipped tables")).toBeVisible();
  await expect(page.locator(".estimate")).toContainText(/^Estimate: \w\d looks best/);
  await expect(morris.rows.first()).toHaveAttribute("data-result", "unknown");
  await expect(morris.verdict).not.toHaveAttribute("data-result");
  expect(await morris.colours()).toEqual({});
  await morris.press("Get more tables");
  await expect(morris.dialog).toContainText("solver solve nine");
});

test("there every move gets a guess, in order, from a net that is fetched only then", async ({ morris, page, site }) => {
  const nets = () => site.sent.map(({ name }) => name).filter((name) => name.endsWith(".net"));
  await morris.explore("game=nine&moves=d6");
  await morris.settle();
  expect(nets()).toEqual([]);
  for (const [query, onBoard] of [[MIDDLE_GAME, "[data-point]"], [`position=${SLIDING}`, "[data-arrow]"]]) {
    await morris.open(`game=nine&${query}`);
    await expect(morris.rows.first()).toHaveAttribute("data-estimate");
    await morris.settle();
    const guesses = await morris.rows.evaluateAll((rows) => rows.map(({ dataset }) => Number(dataset.estimate)));
    expect(guesses.filter((guess) => guess >= 1 && guess <= 99)).toEqual(guesses.toSorted((a, b) => b - a));
    await expect(morris.board.locator(`${onBoard}[data-estimate]`).first()).toContainText("~");
    await expect(page.locator("[data-legend]")).toContainText("a guess");
    await expect(page.locator("[data-result]:not([data-result=unknown])")).toHaveCount(0);
  }
  expect(new Set(nets())).toEqual(new Set(["assets/nine.net"]));
});

test("with no net to be had, the guesses go by counting", async ({ morris, site }) => {
  site.answer("assets/nine.net", () => 404);
  await morris.open(`game=nine&${MIDDLE_GAME}`);
  await expect(morris.rows.first()).toHaveAttribute("data-estimate");
});

test("there the computer plays on, and is not called perfect", async ({ morris, page }) => {
  await morris.open(`game=nine&${MIDDLE_GAME}&play=black`);
  await morris.expectPosition(/ b 3 4$/);
  await expect(page.locator(".estimate")).toContainText("an estimate");
  await expect(page.locator("body")).not.toContainText(/perfect/i);
});

test("a review shows unknown stretches as unknown, and likely mistakes as estimates", async ({ morris, page }) => {
  await morris.explore("game=nine");
  await morris.import(sample("plain.txt"));
  await expect(page.locator(".summary")).toContainText(/cannot judge \d+ of the 52 moves. A search marks \d+ likely/, { timeout: 60_000 });
  await expect(morris.line.locator("[data-judged=estimate]").first()).toContainText("estimate:");
  await expect(page.locator(".graph .unknown")).toBeVisible();
});

test("Try again accepts the move that the review names, where the position itself is unknown", async ({ morris, page }) => {
  await morris.explore("game=nine");
  await morris.import("..W/..B/W.W/..BB.B/.B./.../BB. w 0 0\ng7-d5xf6");
  await expect(page.locator(".summary")).toContainText("where g7-d5xg4 at least draws");
  await morris.press("Try again as White");
  await morris.click("g7-d5xg4");
  await expect(morris.feedback).toHaveText("Yes! g7-d5xg4 draws.");
});
