import { expect, solver, test } from "./fixtures.js";

const names = (moves) => moves.map(({ move }) => move);
const movesNow = async (morris, game) => solver(["probe", game, await morris.position()]).moves;
const game = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n${moves} *\n\n`;
const CLUB = game("Ann", "Bo", "1. a5 b2 2. e5") + game("<b>Cy</b>", "Bo", "1. e1 d4") + game("Bo", "Ann", "1. a5 e1");

test("nine men's draws are ranked after the colours, and Best move and Perfect follow the ranking", async ({ morris, page, site }) => {
  // The colours need only the positions one ply on, and the ranking those after two.
  const release = site.hold("assets/nine/3-3-6-6.morris");
  await morris.explore("game=nine&moves=d6 f4 b4 d2");
  await expect(morris.rows).toHaveCount(20);
  await expect(morris.rows.first()).toHaveAttribute("data-move", "a1");
  await page.keyboard.press("Space");
  release();
  await morris.expectMoves("d6 f4 b4 d2 b6");
  await morris.press("Step back");
  await expect(morris.rows.first()).toContainText(/b6.* of 19 replies lose/);

  await morris.explore("game=nine&moves=d6 d2 b4");
  await expect(page.locator('[data-move="d1"]')).toContainText("19 of 20 replies lose");
  expect(names(await morris.listed())[0]).toBe(solver(["probe", "nine", "--moves", "d6 d2 b4", "--traps"]).moves[0].move);
  await morris.open("game=nine&moves=d6 f4 b4 d2&play=black");
  await morris.expectMoves("d6 f4 b4 d2 b6");
});

test("a position that the tree has reached before links to that place", async ({ morris, page }) => {
  const note = page.locator(".transposition");
  await morris.explore("game=nine&moves=d6 a1 b4");
  await expect(note).toHaveCount(0);
  for (const [turns, said] of [["b4 a1 d6", "The same position"], ["d6 g1 f4", "By symmetry"]]) {
    await morris.press("To the start");
    await morris.click(turns);
    await expect(note).toContainText(said);
    await morris.press("after 2. b4");
    await morris.expectMoves("d6 a1 b4");
  }
});

test("Next puzzle stays with nine men's", async ({ morris }) => {
  await morris.explore("game=nine");
  await morris.press("Puzzles");
  for (let round = 0; round < 4; round++) {
    await expect(morris.verdict).toContainText(/to win|find/);
    expect(morris.parameter("game")).toBe("nine");
    const position = await morris.position();
    await morris.press("Next puzzle");
    await expect(morris.board).not.toHaveAttribute("data-position", position);
  }
});

test("each kind of puzzle shows its own, and every game has endgames to hold", async ({ morris, page }) => {
  await morris.open("view=puzzles");
  await expect(page.getByText("Puzzle 1 ·")).toBeVisible();
  const mined = await morris.position();
  await morris.press("Endgames");
  await expect(morris.verdict).toContainText("White to win");
  expect(await morris.position()).not.toBe(mined);
  await page.getByRole("group", { name: /^Hold with/ }).first().getByRole("button").first().click();
  await expect(morris.verdict).toContainText("hold the draw");
  await morris.press("My mistakes");
  await expect(page.getByText("No mistake of yours is known")).toBeVisible();
  expect(morris.parameter("position")).toBeNull();
  await morris.press("Collection");
  await morris.expectPosition(mined);
});

test("a ranking that fails says so and is tried again, and quick presses of Best move all count", async ({ morris, page, site }) => {
  site.answer("assets/nine/3-3-6-6.morris", () => 500);
  await morris.explore("game=nine&moves=d6 f4 b4 d2");
  await expect(page.getByText("The draws are not ranked")).toBeVisible();
  site.answer("assets/nine/3-3-6-6.morris", (read) => read());
  await morris.press("Rank them");
  await expect(morris.rows.first()).toHaveAttribute("data-move", "b6");
  await morris.explore("game=nine");
  for (let press = 0; press < 4; press++) await page.keyboard.press("Space");
  await expect.poll(() => morris.parameter("moves")?.split("_").length).toBe(4);
});

test("a random endgame is won, lost and tried again, and another is held", async ({ morris, page }) => {
  await morris.open("game=nine&view=endgames");
  await expect(morris.verdict).toContainText("White to win");
  await expect.poll(async () => (await morris.position()).match(/[WB]/g).length).toBe(6);
  const start = await morris.position();
  await page.reload();
  await morris.expectPosition(start);
  await expect(morris.verdict).toContainText(/best play takes [2-5]\b/);
  await morris.click((await movesNow(morris, "nine")).at(-1).move);
  await expect(morris.feedback).toContainText("No:");
  await morris.press("Start again");
  for (let best; best?.plies !== 1; ) {
    await expect(morris.rows.first()).toBeVisible();
    [best] = await movesNow(morris, "nine");
    await morris.click(best.move);
    await expect(morris.feedback).toContainText(best.plies > 1 ? "Still winning" : "Solved!");
  }

  await morris.press("5 v 3");
  await expect(morris.verdict).toContainText("hold the draw for 10 moves");
  await morris.click((await movesNow(morris, "nine"))[0].move);
  await expect(morris.feedback).toHaveText("Held for 1 of 10.");
  await expect(morris.rows.first()).toBeVisible();
  await morris.press("7 v 4");
  await expect(page.getByText("do not reach this endgame")).toBeVisible();
  await expect(page.getByRole("region", { name: "The method" })).toContainText("would have won");
  await morris.press("Six for the worksheet");
  await page.waitForTimeout(1000);
  await expect(morris.dialog).toBeHidden();
});

test("a file of games is summed up for a player, whose mistakes come back until they are solved", async ({ morris, page }) => {
  await morris.explore();
  await morris.import(CLUB);
  await morris.press("Add and review them");
  await expect(morris.dialog).toContainText("3 games. Mistakes, of the positions where one was possible: 2 of 2 (100%)");
  await expect(morris.dialog).toContainText("1… b2, 2 times");
  await expect(morris.dialog.getByRole("option", { name: "<b>Cy</b>" })).toHaveCount(1);
  await morris.choose("Player", "Ann");
  await expect(morris.dialog).toContainText("Wins missed: 1");
  await expect(morris.dialog).toContainText("Mistakes that recur: none");
  const reviews = (await morris.download("Save all with their reviews")).bytes.toString();
  expect(reviews.match(/\d\?\s/g)).toHaveLength(3);
  await morris.dialog.getByRole("button", { name: "2. e5" }).click();
  await expect(page.locator(".why")).toContainText("e5 gives up the win");

  await morris.press("Puzzles");
  for (const [player, played] of [["Bo", "1… b2"], ["Ann", "2. e5"]]) {
    await morris.press("Games");
    await morris.press("Review all");
    await morris.choose("Player", player);
    await morris.press("Practise these mistakes");
    await expect(page.getByText(new RegExp(`you played (${played}|1… d4)`))).toBeVisible();
  }
  await expect(page.getByText("you played 2. e5")).toBeVisible();
  await morris.click("e5");
  await expect(morris.button("Try again")).toBeVisible();
  await page.reload();
  await expect(morris.verdict).toContainText("find the only move");
  await morris.click("e1");
  await expect(morris.feedback).toContainText("It will come back");
  await expect(page.getByText("0 of 1 mistake mended")).toBeVisible();
  await morris.press("Next puzzle");
  await morris.click("e1");
  await expect(morris.feedback).toHaveText("Solved!");
  await page.reload();
  await expect(page.getByText("You have mended 1 mistake, and none is left")).toBeVisible();
});

test("a record that is saved with its review reads back with the marks and the better line", async ({ morris }) => {
  await morris.explore("moves=b3 e1 a1 a3 b2 d4");
  await morris.press("Share");
  const pgn = (await morris.download("Save with the review")).bytes.toString();
  await morris.open("game=four");
  await morris.import(pgn);
  await expect(morris.line).toContainText("d4?");
  const marked = morris.line.locator('[data-judged="mistake"]', { hasText: "d4?" });
  expect(await marked.evaluate((move) => getComputedStyle(move, "::after").content)).toBe("none");
  await expect(morris.line).toContainText("it lets White close a mill at b4");
  await expect(morris.line.locator(".variations").last()).toContainText("b4");
});

test("a worksheet prints six to a page, and its answers on the next", async ({ morris, page }) => {
  const pages = async (format) => (await page.pdf({ format, margin: { top: "1cm", bottom: "1cm" } })).toString("latin1").match(/\/Type \/Page\b/g).length;
  await morris.open("game=nine&view=puzzles");
  await expect(morris.verdict).toContainText(/to win|find/);
  await morris.press("Six for the worksheet");
  await expect(morris.button("Print")).toBeEnabled();
  expect([await pages("A4"), await pages("Letter")]).toEqual([2, 2]);

  await morris.explore("moves=a5 b2");
  await morris.press("Worksheet");
  await morris.press("Add this position");
  await expect(page.locator(".worksheet li").last()).toContainText("White wins in 14");
  await expect(page.locator(".worksheet")).not.toContainText("do not reach");
  expect(await pages("A4")).toBe(3);
  await morris.press("Remove position 1");
  await expect(page.locator(".worksheet figure")).toHaveCount(6);
  await morris.press("Close");
  await expect(page.locator(".sheet")).toHaveCount(1);
});

test("a long save says how far it is, and can be cancelled", async ({ morris, page }) => {
  await morris.explore();
  await morris.import(`[Variant "nine"]\n${game("Ann", "Bo", "1. d6 f4 2. b4 d2 3. b2")}[Variant "nine"]\n${game("Bo", "Ann", "1. d6")}`);
  await morris.press("Add and review them");
  await expect(morris.dialog).toContainText("2 games. Mistakes");
  await page.route("**/assets/nine/*", () => {});
  await morris.press("Save all with their reviews");
  await expect(morris.button("Making the file: 1 of 2…")).toBeDisabled();
  await morris.press("Cancel");
  await expect(morris.button("Save all with their reviews")).toBeEnabled();
});

test("a game and its annotated copy count once", async ({ morris }) => {
  await morris.explore();
  await morris.import(CLUB);
  await morris.press("Add and review them");
  const reviews = (await morris.download("Save all with their reviews")).bytes.toString();
  await morris.press("Close");
  await morris.import(reviews);
  await morris.press("Add all 3 to my games");
  await morris.press("Review all");
  await expect(morris.dialog).toContainText("3 games. Mistakes, of the positions where one was possible: 2 of 2");
});
