import { expect, solver, test } from "./fixtures.js";

const hinted = async (morris) => (await morris.feedback.textContent()).match(/Play ([a-g\dx-]+)\./)[1];

test("a mistake's reason is the command line's, and Show me marks the positions that matter", async ({ morris, page }) => {
  const { why } = solver(["review", "-"], { input: "1. a5 b2" }).moves[1];
  await morris.explore("moves=a5 b2");
  const mistake = await morris.position();
  const reason = page.locator(".why");
  await expect(reason).toContainText(why.text);
  await morris.press("Show me");
  await expect(morris.verdict).toContainText("1 of 2");
  await expect(morris.board.locator(".teaching.threat")).toHaveCount(0);
  await morris.press("Next");
  await expect(reason).toContainText("White threatens both a3 and c1");
  await expect(morris.board.locator(".teaching.threat")).toHaveCount(2);
  await expect(morris.board.locator(".teaching.step.black")).not.toHaveCount(0);
  await morris.press("Done");
  await morris.expectPosition(mistake);
  await morris.expectMoves("a5 b2");
  await morris.press("Show me");
  await morris.press("Explore this line");
  await morris.expectMoves(`a5 b2 ${why.line[0]}`);
});

test("a review leads to the deciding move, and draws each side's free steps", async ({ morris, page }) => {
  await morris.explore("moves=a5 b2 e5 c4 c5xc4 c4");
  await expect(page.locator(".summary")).toContainText(/^Black lost the draw at 2… c4, which decided the game/);
  await expect(page.locator(".graph polyline")).toHaveCount(2);
  await morris.press("See why");
  await morris.expectMoves("a5 b2 e5 c4");
  await expect(page.getByText("Free steps: White 4, Black 5")).toBeVisible();
});

test("each draw of an opening says how easy it is to hold", async ({ morris }) => {
  await morris.explore("game=nine&moves=d2 d6 f4");
  await expect(morris.rows.first()).toHaveAttribute("data-move", "b4");
  await expect(morris.rows.last()).toHaveAttribute("data-ease", /^\d+\/\d+$/, { timeout: 30_000 });
  await expect(morris.rows.first()).toHaveAccessibleName(/\d+ of your \d+ sensible moves hold/);
});

test("a trap is shown, trained across a reload, and listed in Learn", async ({ morris, page }) => {
  await morris.open();
  await morris.tab("Learn").click();
  await morris.press("9");
  await morris.expectView("Learn");
  const entry = page.getByRole("list", { name: "Opening traps" }).getByRole("button").nth(1);
  await entry.click();
  const trap = page.getByRole("region", { name: await entry.textContent() });
  await expect(trap).toContainText("gives up the draw");
  await trap.getByRole("button", { name: "Show me" }).click();
  await expect(trap.locator(".teaching").first()).toBeAttached();
  await trap.getByRole("button", { name: "Train as Black" }).click();
  await expect(morris.verdict).toContainText("Training as Black 4 to go");
  await expect(morris.board).toBeInViewport();
  const line = [];
  for (let taught = 0; taught < 2; taught++) {
    await expect(morris.feedback).toContainText("Play ");
    line.push(await hinted(morris));
    await morris.click(line.at(-1));
    await expect(morris.feedback).toContainText("Yes");
  }
  await page.reload();
  for (const turn of line) {
    await expect(morris.feedback).toHaveText("What does your line play here?");
    await morris.click(turn);
    await expect(morris.feedback).toContainText("Yes");
  }
  await expect(morris.feedback).toContainText("Nothing more is due");
  await page.goBack();
  await morris.expectView("Learn");
  await expect(page.locator(".trained")).toContainText("as Black nothing due");
  await morris.press("Stop training");
  await expect(page.locator(".trained")).toHaveCount(0);
});

test("the course says that 5 v 3 is a draw, and a failed hold goes on from the right move", async ({ morris, page }) => {
  await morris.open("game=nine");
  await morris.tab("Puzzles").click();
  await morris.press("Endgames");
  await morris.press("5 v 3");
  await expect(page.locator(".chapter")).toContainText(/^A draw/);
  await expect(page.getByRole("region", { name: "A formation to aim at" }).locator("[data-man]")).toHaveCount(3);
  await expect(page.getByRole("region", { name: "The method" })).toContainText("would have held");
  await expect(morris.verdict).toContainText("hold the draw");
  const start = await morris.position();
  await morris.click(solver(["probe", "nine", start]).moves.at(-1).move);
  await expect(morris.feedback).toContainText("would have held");
  await morris.expectPosition(start);
  await morris.press("Go on");
  await expect(morris.feedback).toHaveText("Held for 1 of 10.");
});

test("the tutorial says why a slide is not allowed", async ({ morris }) => {
  await morris.open("game=nine&view=learn&lesson=sliding");
  await morris.click("a1-g7");
  await expect(morris.feedback).toContainText("g7 is not next to a1");
  await morris.click("g4-g7xd6");
  await expect(morris.feedback).toContainText("Well done");
});

test("in Play the legal moves are folded away, and still serve scripts and the keyboard", async ({ morris, page }) => {
  await morris.open("play=both");
  const list = page.getByRole("group", { name: "Legal moves" });
  const height = async () => (await list.boundingBox()).height;
  expect(await height()).toBe(1);
  await page.locator('[data-move="a5"]').evaluate((row) => row.click());
  await morris.expectMoves("a5");
  await morris.rows.first().focus();
  expect(await height()).toBeGreaterThan(20);
  await morris.press("Legal moves");
  await page.locator('[data-move="c5"]').click();
  await morris.expectMoves("a5 c5");
});

test("on a phone, a lesson, a trap and a drill that are chosen come into view", async ({ morris, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await morris.open("game=nine&view=learn");
  await morris.press("Swinging it");
  await expect(morris.board).toBeInViewport({ ratio: 1 });
  await page.locator(".traps button").nth(2).click();
  await expect(page.locator("#trap svg[data-position]")).toBeInViewport({ ratio: 1 });
  await morris.open("game=nine&view=endgames");
  await morris.press("Medium");
  await expect(morris.board).toBeInViewport({ ratio: 1 });
});

test("on a phone, the key does not run into the hand once the ease has come", async ({ morris, page }) => {
  await morris.explore("game=nine&moves=d2 d6 f4");
  await expect(morris.rows.first()).toHaveAttribute("data-ease", /\d/);
  for (const width of [360, 390, 420]) {
    await page.setViewportSize({ width, height: 664 });
    await morris.settle();
    const hand = await page.locator(".hand").first().locator(".held").boundingBox();
    const key = await page.locator(".legend .whose").boundingBox();
    expect(key.x, `at ${width}`).toBeGreaterThanOrEqual(hand.x + hand.width);
  }
});
