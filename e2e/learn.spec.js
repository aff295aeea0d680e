import { readFileSync } from "node:fs";
import { expect, solver, test } from "./fixtures.js";

const rows = (name) => readFileSync(`assets/${name}.jsonl`, "utf8").trim().split("\n").map(JSON.parse);
const puzzle = (goal) => rows("puzzles").find((row) => row.game === "six" && row.goal === goal);
const movesAt = (position) => solver(["probe", "six", position]).moves;

test("a winning puzzle is played out against the best defence, and remembered", async ({ morris, page }) => {
  const { position } = puzzle("win");
  await morris.open("game=four");
  await morris.press("Puzzles");
  await morris.expectPosition(position);
  const moves = (movesAt(position)[0].plies + 1) / 2;
  await expect(morris.verdict).toContainText(`to win in ${moves}`);
  await expect(morris.coloured).toHaveCount(0);
  for (let left = moves; left > 0; left--) {
    await expect(morris.rows.first()).toBeVisible();
    const best = movesAt(await morris.position()).findLast(({ result, plies }) => result === "win" && plies === 2 * left - 1);
    await morris.click(best.move);
    await expect(morris.feedback).toHaveText(left > 1 ? "Right. Go on." : "Solved!");
  }
  await page.reload();
  await morris.expectPosition(position);
  await expect(page.getByText(`1 of ${rows("puzzles").length} solved`)).toBeVisible();
  await morris.press("Next puzzle");
  await expect(morris.board).not.toHaveAttribute("data-position", position);
});

test("a nine men's puzzle is refuted and solved with the shipped files, which Explore does without", async ({ morris, site }) => {
  const { position } = rows("puzzles").find((row) => row.game === "nine" && row.goal === "win");
  const movesNow = async () => solver(["probe", "nine", await morris.position()]).moves;
  await morris.explore("game=nine");
  expect(site.sent.filter(({ name }) => name.includes("excerpt"))).toEqual([]);
  await morris.open(`game=nine&view=puzzles&position=${position}`);
  await expect(morris.verdict).toContainText("to win in");
  const moves = await movesNow();
  await morris.click(moves.at(-1).move);
  await expect(morris.feedback).toContainText(`No: ${moves.at(-1).move}`);
  await morris.press("Try again");
  for (let left = (moves[0].plies + 1) / 2; left > 0; left--) {
    await expect(morris.rows.first()).toBeVisible();
    await morris.click((await movesNow()).findLast(({ result, plies }) => result === "win" && plies === 2 * left - 1).move);
    await expect(morris.feedback).toHaveText(left > 1 ? "Right. Go on." : "Solved!");
  }
});

test("a wrong answer is refuted on the board, and the only drawing move is accepted", async ({ morris }) => {
  const { position } = puzzle("draw");
  const moves = movesAt(position);
  await morris.open(`view=puzzles&position=${position}`);
  await expect(morris.verdict).toContainText("find the only move that draws");
  await morris.click(moves.at(-1).move);
  await expect(morris.feedback).toContainText(`No: ${moves.at(-1).move} loses`);
  await expect(morris.feedback).toContainText(/\. It (lets|allows|leaves|loses|costs)/);
  await morris.press("To the end");
  await expect(morris.verdict).toContainText(/two men left|blocked/);
  await morris.press("Try again");
  await morris.click(moves[0].move);
  await expect(morris.feedback).toHaveText("Solved!");
});

test("a solution is stepped through", async ({ morris, page }) => {
  const { position } = puzzle("win");
  await morris.open(`view=puzzles&position=${position}`);
  await morris.press("Solution");
  await expect(morris.board).not.toHaveAttribute("data-position", position);
  await page.keyboard.press("End");
  await expect(morris.verdict).toContainText(/two men left|blocked/);
  await morris.press("To the start");
  await morris.expectPosition(position);
});

test("puzzles are chosen by game, difficulty and theme, which are remembered", async ({ morris, page }) => {
  await morris.open("view=puzzles");
  await expect(page.getByText("Puzzle 1 ·")).toBeVisible();
  await morris.choose("Difficulty", "hard");
  await morris.choose("Theme", "blockade");
  await morris.choose("Game", "five men's");
  const about = page.getByText(/Puzzle \d+ · Five.* · hard · .*blockade/);
  await expect(about).toBeVisible();
  await morris.open("view=puzzles");
  await expect(about).toBeVisible();
});

test("the tutorial is played through, and leads to a game", async ({ morris, page }) => {
  await morris.open("view=learn");
  for (const [title, turn] of [
    ["Placing", "c4"],
    ["Mills", "e5xc4"],
    ["Stopping a mill", "d2"],
    ["Sliding", "e3-e5xc4"],
    ["Flying", "a1-e5xb3"],
    ["Blocking", "c1-e1"],
    ["Draws", "c4-c5"],
    ["Mills between the squares", "d5xa4"],
    ["Building a double mill", "f4-f6 d7-d6x"],
    ["Swinging it", "d7-d6x d6-d7x d7-d6x"],
    ["Stopping a double mill", "d3-d2"],
  ]) {
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
    if (title === "Mills") {
      await morris.click("a1");
      await expect(morris.feedback).toContainText("Look at e5");
    }
    for (const step of turn.split(" ")) {
      await morris.expectPosition(/ w /);
      await morris.click(step);
      if (step.endsWith("x")) await morris.board.locator(".removable").first().click();
    }
    await expect(morris.feedback).toContainText("Well done");
    await page.getByRole("button", { name: /Next lesson|Take the challenge/ }).click();
  }
  await expect(morris.verdict).toContainText("Your move");
  expect([morris.parameter("game"), morris.parameter("level")]).toEqual(["nine", "beginner"]);
  await page.goBack();
  expect(morris.parameter("lesson")).toBe("stopping-a-double-mill");
  await morris.open("view=learn&lesson=flying");
  await expect(page.getByRole("heading", { name: "Flying", exact: true })).toBeVisible();
});

test("the result and the review recognise the challenge", async ({ morris, page }) => {
  await morris.open("game=nine&position=WWW/W.W/BWB/....../B../.../... w 0 0&play=white&level=beginner");
  await morris.click("d7-d6xc3");
  const met = page.getByText("Challenge met: you beat Beginner with a double mill");
  await expect(met).toBeVisible();
  await morris.press("Review the game");
  await expect(page.locator(".review")).toContainText("Challenge met");
});

test("the findings are computed, and their boards are live", async ({ morris, page }) => {
  await morris.open("view=learn");
  for (const finding of ["8 of the 15 replies lose", "8% are drawn. With flying, 64%", "119 plies", "42,372,745"]) {
    await expect(page.locator(".findings")).toContainText(finding);
  }
  await expect(page.locator(".census tbody tr")).toHaveCount(rows("census").length);
  const corner = page.getByRole("region", { name: "A corner" });
  await corner.locator('[data-point="b2"]').click();
  await expect(corner).toContainText("White wins in 14");
  const longest = page.getByRole("region", { name: "The longest forced win" });
  await expect(longest).toContainText("wins in 60");
  await longest.getByRole("button", { name: "Step forward" }).click();
  await expect(longest).toContainText("loses in 59");
  await morris.open("game=morabaraba&view=learn");
  await expect(page.getByRole("region", { name: "The first man" })).toContainText(/White wins in 25\. Of the 24 openings, \d+ win \([a-g]\d/);
  await morris.open("game=nine&view=learn");
  await expect(page.locator(".findings")).toContainText(/“Take the crossings first”\s*True, as a rule\. In a sample of/);
  await expect(page.getByRole("region", { name: "The first man" })).toHaveCount(0);
  await page.getByRole("link", { name: /solver/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.getByRole("main")).toContainText("retrograde");
});
