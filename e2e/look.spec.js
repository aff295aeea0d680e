// What is in view, where the focus is, and how the page explains a mistake.

import { expect, solver, test } from "./fixtures.js";

test("a mistake has its reason, and its refutation is stepped through", async ({ morris, page }) => {
  await morris.explore("moves=b3 e1 a1 a3 b2 d4");
  await expect(page.locator(".why")).toContainText("d4 gives up the draw. It lets White close a mill at b4.");
  await morris.press("Show me");
  await morris.press("To the end");
  await expect(page.locator(".why")).toContainText("White closes a mill at b4");
  await morris.press("Explore this line");
  await morris.expectMoves("b3 e1 a1 a3 b2 d4 b4xa3");

  await morris.explore("moves=b3 e1 a1 a3 b2 d4 c4");
  await expect(page.locator(".why")).toContainText("c4 gives up the win. It misses a mill at b4. ");
  await morris.press("Show me");
  await expect(morris.verdict).toContainText("What was missed");
  await morris.press("Next");
  await morris.press("Explore this line");
  await morris.expectMoves("b3 e1 a1 a3 b2 d4 b4xa3");
});

test("on a phone, the coach's warning and its choices are in view, and its line leaves the game alone", async ({ morris, page }) => {
  for (const [width, height] of [[390, 664], [844, 390]]) {
    await page.setViewportSize({ width, height });
    await morris.open("moves=a5&play=black");
    await page.getByLabel("Coach").check();
    await page.evaluate(() => scrollTo(0, 0));
    await morris.click("b2");
    await expect(morris.feedback).toContainText("It lets White make a double threat");
    for (const part of [morris.board, morris.verdict, morris.feedback, morris.button("Play on")]) await expect(part).toBeInViewport({ ratio: 1 });
    const [words, steps] = [await morris.feedback.boundingBox(), await page.locator(".steps").boundingBox()];
    expect(words.y + words.height).toBeLessThanOrEqual(steps.y);
    await morris.press("Show me");
    await morris.press("Step forward");
    await morris.expectPosition(/ w 4 4$/);
    await morris.expectMoves("a5 b2");
    await morris.press("Take it back");
    await morris.expectPosition(/ b 5 6$/);
  }
});

test("the coach offers no way to play on after a game's last move", async ({ morris, page }) => {
  await morris.open("game=three-placing-only&moves=a1 a2 b1 b2 a3&play=both");
  await page.getByLabel("Coach").check();
  await morris.click("c3");
  await expect(morris.feedback).toContainText("Careful");
  await expect(morris.button("Take it back")).toBeVisible();
  await expect(morris.button("Review the game")).toBeVisible();
  await expect(morris.button("Play on")).toHaveCount(0);
});

test("in Play, colours are only ever the person's own", async ({ morris, page }) => {
  await morris.open("moves=a5 b2&play=white");
  await page.getByLabel("Show colours").check();
  await expect(morris.verdict).toHaveAttribute("data-result", "win");
  await morris.press("Step back");
  await expect(morris.coloured).toHaveCount(0);
});

test("a finished game has a rematch with the other colour", async ({ morris }) => {
  await morris.open("moves=a5 c5&play=white&level=club&resigned=white");
  await morris.press("Rematch");
  await morris.expectPosition(/ b 5 6$/);
  expect([morris.parameter("play"), morris.parameter("level")]).toEqual(["black", "club"]);
});

test("a man is dragged from the hand, and only to a free point", async ({ morris, page }) => {
  await morris.explore("moves=a5");
  const man = (side) => page.locator(`.hand.${side} .held i`).first();
  await man("white").dragTo(morris.point("c5"), { steps: 3 });
  await man("black").dragTo(morris.point("a5"), { steps: 3 });
  await man("black").dragTo(morris.point("e1"), { steps: 3 });
  await morris.expectMoves("a5 e1");
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
});

test("alike moves share a value, and a long group unfolds", async ({ morris, page }) => {
  await morris.explore();
  await expect(page.locator(".turns .run")).toHaveCount(2);
  await expect(page.locator(".turns small", { hasText: "8/15" })).toHaveCount(1);
  const position = "W../B.W/..B./B../.W. w 0 0";
  const { moves } = solver(["probe", "six-flying", position]);
  await morris.explore(`game=six-flying&position=${position}`);
  await expect(morris.rows).toHaveCount(moves.length);
  await expect(morris.rows.last()).toBeHidden();
  await page.getByRole("button", { name: /^\d+ more$/ }).click();
  await expect(morris.rows.last()).toBeVisible();
});

test("the keyboard's focus is never lost", async ({ morris, page }) => {
  const focused = page.locator("body :focus");
  const enter = async (control) => {
    await control.focus();
    await page.keyboard.press("Enter");
  };
  await morris.explore("moves=a5 c5");
  await enter(morris.button("More"));
  await enter(morris.button("Keys"));
  await expect(morris.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(focused).toHaveAccessibleName("More");

  await enter(morris.line.getByRole("button", { name: "Comment" }));
  await page.keyboard.type("A plan");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(morris.line).toContainText("A plan");
  await expect(focused).toBeVisible();

  await enter(morris.button("Delete from here"));
  await morris.expectMoves("a5");
  await expect(focused).toBeVisible();

  await morris.open("play=white");
  await enter(morris.rows.first());
  await morris.expectPosition(/ w 5 5$/);
  await expect(focused).toBeVisible();
});

test("Import opens empty, and the editor has an estimate outside the tables", async ({ morris, page }) => {
  await morris.explore();
  await morris.import("a5 zz");
  await expect(morris.alert).toBeVisible();
  await morris.press("Close");
  await morris.press("import a game");
  await expect(morris.dialog.getByRole("textbox")).toHaveValue("");
  await expect(morris.alert).toHaveCount(0);

  await morris.open("game=lasker-no-flying&view=edit");
  await expect(page.locator(".estimate")).toContainText(/Estimate: \w\d looks best/);
});

test("a long dialog ends within the window", async ({ morris }) => {
  await morris.explore();
  await morris.import("1. a5 c5 *\n\n".repeat(30));
  await expect(morris.dialog).toContainText("There are 30 games");
  await expect(morris.dialog).toBeInViewport({ ratio: 1 });
});
