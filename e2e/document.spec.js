// Ways in which people lost their work.

import { readFileSync } from "node:fs";
import { Morris, expect, solver, test } from "./fixtures.js";

const saved = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("morris.v1.game.")).map(([, value]) => JSON.parse(value)));
const savedMoves = async (page) => (await saved(page)).map(({ pgn }) => pgn.split("\n\n")[1].trim()).sort();

async function comment(morris, text) {
  await morris.press("Comment");
  await morris.page.getByLabel("Comment on this move").fill(text);
  await morris.press("Done");
}

test("an unfinished game is offered on the bare address, with its players, level and coach", async ({ morris, page, context, site }) => {
  await morris.open("play=white");
  await morris.choose("Level", "Club");
  await page.getByLabel("Coach").check();
  await morris.click("c5");
  await morris.expectPosition(/ w 5 5$/);
  const position = await morris.position();
  await page.close();

  const later = new Morris(await context.newPage(), site.url);
  await later.page.goto(site.url);
  await expect(later.page.locator("[data-resume]")).toBeVisible();
  await later.page.getByRole("navigation").getByText("Play").click();
  await later.page.locator("[data-resume]").click();
  await later.expectPosition(position);
  expect([later.parameter("play"), later.parameter("level")]).toEqual(["white", "club"]);
  await expect(later.page.getByLabel("Coach")).toBeChecked();
  await later.press("Resign");
  await later.press("Review the game");
  await expect(later.page.locator(".review")).toContainText("Player – Computer (Club), 0-1 (resignation)");
  const [{ pgn }] = await saved(later.page);
  expect(solver(["review", "-"], { input: pgn })).toMatchObject({ black: "Computer (Club)", score: "0-1", termination: "resignation" });
  await later.page.goto(site.url);
  await later.expectColours();
  await expect(later.page.locator("[data-resume]")).toHaveCount(0);
  await later.press("Play");
  expect(later.parameter("level")).toBe("club");
});

test("Play, Explore and back is the same game, and an earlier position adds a variation", async ({ morris, page }) => {
  await morris.open("moves=a5 c5 e5&play=both");
  await morris.press("Explore");
  await morris.press("Step back");
  await morris.click("a1");
  await morris.press("Play");
  await morris.expectMoves("a5 c5 e5");
  expect(morris.parameter("play")).toBe("both");
  await morris.press("Step back");
  await morris.press("Step back");
  await morris.click("e1");
  await expect.poll(() => savedMoves(page)).toEqual(["1. a5 e1 (1... c5 2. e5 (2. a1)) *"]);
});

test("taking back in a game that began as an explored line keeps that line", async ({ morris, page }) => {
  await morris.explore();
  await morris.click("a5 b2 e1 c5 a1");
  await morris.press("Play");
  await morris.press("Take back");
  await morris.press("Take back");
  await morris.expectMoves("a5");
  expect(await savedMoves(page)).toEqual(["1. a5 (1. a5 b2 2. e1 c5 3. a1) *"]);
});

test("after a list has been used, the board takes the keyboard", async ({ morris, page }) => {
  await morris.open("play=white");
  await page.getByRole("combobox", { name: "Play as" }).focus();
  await morris.choose("Play as", "Two people");
  await morris.click("a5 c5 e5");
  await page.keyboard.press("ArrowLeft");
  await morris.expectMoves("a5 c5");
  expect(morris.parameter("play")).toBe("both");
});

test("the side to move in the game resigns, and Take back undoes only that", async ({ morris }) => {
  await morris.open("moves=a5 c5 e5&play=both");
  await morris.press("Step back");
  await morris.press("Resign");
  await expect(morris.verdict).toHaveText("White wins Black resigned");
  await morris.press("Take back");
  await expect(morris.verdict).toContainText("Black to place");
  await morris.expectMoves("a5 c5 e5");
});

test("another size and back, or another rule, keeps the line", async ({ morris }) => {
  await morris.explore("moves=a5 c5&next=e5");
  await morris.press("9");
  await morris.expectPosition(/ w 9 9$/);
  await morris.press("6");
  await morris.expectMoves("a5 c5");
  await morris.press("Rules");
  await morris.dialog.getByLabel("Flying").check();
  await expect.poll(() => morris.page.url()).toContain("?game=six-flying&moves=a5_c5&next=e5");
});

test("a deletion is one action however it is clicked, and can be undone, even after a reload", async ({ morris, page }) => {
  await morris.explore("moves=a5&next=c5 e5");
  await morris.click("e1");
  await comment(morris, "mine");
  await morris.button("Delete variation").dblclick();
  await expect.poll(() => savedMoves(page)).toEqual(["1. a5 c5 2. e5 *"]);
  await morris.press("Undo");
  await expect(morris.line).toContainText("mine");
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect(morris.line).not.toContainText("mine");
  await page.reload();
  await morris.expectColours();
  await page.keyboard.press("ControlOrMeta+Z");
  await expect.poll(() => savedMoves(page)).toEqual(["1. a5 c5 (1... e1 {mine}) 2. e5 *"]);
});

test("a double click plays one move, and leaves a closed mill waiting", async ({ morris }) => {
  await morris.explore("moves=a5 b4 c5");
  await morris.page.locator('[data-move="c4"]').dblclick();
  await morris.point("e5").dblclick();
  await expect(morris.verdict).toContainText("Choose the man to take");
  await morris.expectMoves("a5 b4 c5 c4");
});

test("Back and Forward return to each place as it was left", async ({ morris, page }) => {
  await morris.explore();
  await morris.click("a5 c5 e5 a1 c1");
  await page.keyboard.press("Home");
  for (const [entries, moves] of [[-1, "a5 c5 e5 a1"], [-1, "a5 c5 e5"], [1, "a5 c5 e5 a1"], [1, ""]]) {
    await (entries < 0 ? page.goBack() : page.goForward());
    await morris.settle();
    await morris.expectMoves(moves);
  }
});

test("an erased comment and a forgotten game stay gone", async ({ morris, page }) => {
  await morris.explore();
  await comment(morris, "erased");
  await comment(morris, "");
  await page.reload();
  await morris.click("a5");
  await expect(morris.line).not.toContainText("erased");
  await morris.press("New");
  await morris.click("c5");
  await morris.press("Games");
  await morris.button("Forget").first().dblclick();
  await expect(page.locator("[data-saved]")).toHaveCount(1);
  await page.reload();
  await morris.expectPosition(".../.../..../.../... w 6 6");
  expect(await savedMoves(page)).toEqual(["1. a5 *"]);
});

test("the link to one's own annotated game opens that game, and does not date it anew", async ({ morris, page }) => {
  await morris.explore("moves=a5&next=c5");
  await morris.click("e1");
  await comment(morris, "mine");
  const before = await saved(page);
  await morris.explore("game=four");
  await morris.explore("moves=a5 c5");
  await expect(morris.line).toContainText(/\(1… e1\s*mine/);
  await morris.press("Games");
  await page.locator("[data-saved]").click();
  await morris.press("Step back");
  expect(await saved(page)).toEqual(before);
});

test("the editor, reloaded and cancelled, returns to the game; Back leaves Try again for the review", async ({ morris, page }) => {
  await morris.explore("moves=a5 b2 e5");
  await morris.press("Edit");
  await morris.click("a1");
  await page.reload();
  await morris.press("Cancel");
  await morris.expectMoves("a5 b2 e5");
  await morris.press("Try again as Black");
  await expect(morris.verdict).toContainText("Mistake 1 of 1");
  await page.goBack();
  await expect(page.locator(".summary")).toContainText("Black lost the draw");
  await morris.expectMoves("a5 b2 e5");
});

test("the tutorial goes on where it was left", async ({ morris, page }) => {
  await morris.open("view=learn");
  for (const turn of ["c4", "e5xc4"]) {
    await morris.click(turn);
    await morris.press("Next lesson");
  }
  await morris.click("d2");
  await page.reload();
  await expect(page.getByText("Lesson 3 of")).toBeVisible();
  await morris.open("view=learn");
  await expect(page.getByText("Lesson 4 of")).toBeVisible();
});

test("persistent storage is asked for at the first save, and only then", async ({ morris, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1)));
  await morris.explore("moves=a5");
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await morris.click("c5 e5");
  await page.reload();
  await morris.click("a1");
  await morris.expectMoves("a5 c5 e5 a1");
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("1");
});

test("5,000 games are kept, searched, renamed, exported, and imported again whole", async ({ morris, page }) => {
  await morris.explore();
  await page.evaluate(() => {
    for (let nth = 1; nth <= 5000; nth++) {
      const pgn = `[Event "Evening ${nth}"]\n[Variant "six"]\n\n1. a5\n{${"a long thought ".repeat(14).trim()}}\n1... c5 *\n`;
      localStorage[`morris.v1.game.${nth}-1`] = JSON.stringify({ saved: nth, title: `Evening ${nth} · six · 2 turns`, pgn });
    }
  });
  await morris.click("e1");
  await morris.press("Games");
  await expect(morris.dialog).toContainText(/5,001 games.*Safari may clear/);
  await morris.dialog.getByRole("searchbox").fill("EVENING 4321");
  await expect(page.locator("[data-saved]")).toHaveCount(1);
  await morris.press("Rename");
  await morris.dialog.getByLabel("Name of the game").fill("Evening 4321, the <b>final</b>");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-saved]")).toContainText("the <b>final</b>");

  const download = page.waitForEvent("download");
  await morris.press("Export all as PGN");
  const file = await (await download).path();
  const contents = async () => (await saved(page)).map(({ saved, pgn }) => `${saved} ${pgn}`).sort();
  const before = await contents();
  expect(readFileSync(file).length).toBeGreaterThan(1_000_000);
  await page.evaluate(() => localStorage.clear());
  await morris.explore("game=four");
  await morris.press("Import");
  await morris.dialog.getByLabel("Or open a file").setInputFiles(file);
  await morris.press("Add all 5,001 to my games");
  await expect(morris.dialog).toContainText("Added 5,001 games.");
  expect(await contents()).toEqual(before);
});

test("Undo leaves alone a game that is out of sight", async ({ morris, page }) => {
  await morris.explore();
  await morris.click("a5 c5");
  await page.getByRole("navigation").getByText("Learn").click();
  await page.keyboard.press("Control+z");
  await page.goBack();
  await morris.expectMoves("a5 c5");
  expect(await savedMoves(page)).toEqual(["1. a5 c5 *"]);
});
