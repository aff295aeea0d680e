import { expect, test } from "./fixtures.js";

test("a house rule is solved in the browser, agrees with the native solver, and is kept", async ({ morris, page, site }) => {
  const release = site.hold("worker.js");
  await morris.explore("moves=a5");
  await morris.press("Rules");
  await morris.choose("Men in mills are", "not protected");
  await expect(morris.dialog).toContainText("even from a mill");
  await morris.press("Close");
  await expect(page.getByRole("progressbar", { name: "Solving this game here" })).toBeVisible();
  await morris.click("a5 b2");
  await morris.expectMoves("a5 b2");
  await expect(morris.coloured).toHaveCount(0);
  await morris.press("Cancel");
  await expect(page.getByText("The solve was cancelled")).toBeVisible();
  release();
  await morris.press("Solve");
  await morris.expectProbe("six-take-any");
  site.answer("worker.js", () => 404);
  await page.reload();
  await morris.expectProbe("six-take-any");
  await morris.open("game=six-take-unmilled");
  await expect(morris.alert).toContainText("worker.js");
});

test("a shipped game is solved again, and every value compared", async ({ morris }) => {
  await morris.explore("game=five");
  await morris.press("Rules");
  await morris.press("Check it yourself");
  await expect(morris.dialog).toContainText(/all \d{1,3}(,\d{3})+ stored values agree/);
});

test("three men's is won from the centre, and drawn with flying", async ({ morris }) => {
  await morris.explore("game=three");
  await expect(morris.board.locator("[data-point]")).toHaveCount(9);
  await expect(morris.board.locator("[data-result=win]")).toHaveAttribute("data-point", "b2");
  await morris.press("Rules");
  await expect(morris.dialog).toContainText("the first mill wins");
  await morris.dialog.getByLabel("Flying").check();
  await morris.press("Close");
  await expect(morris.verdict).toHaveAttribute("data-result", "draw");
});

test("Morabaraba has diagonal mills, and an exact opening and endgames", async ({ morris, page }) => {
  await morris.explore();
  await morris.press("Rules");
  await morris.choose("Game", "Morabaraba");
  await expect(morris.dialog).toContainText("12 men");
  await morris.press("Close");
  await morris.expectProbe("morabaraba");
  await expect(page.locator("body")).toContainText("White wins in 25");
  await morris.click("a7 d1 b6 d2 c5xd2");
  await morris.expectMoves("a7 d1 b6 d2 c5xd2");
  await morris.explore("game=twelve&position=W.W/.B./W.B/.W..B./.../.B./... w 0 0");
  await morris.expectProbe("morabaraba");
});

test("Lasker slides while placing, and has nine men's endgames unless the rules differ", async ({ morris }) => {
  await morris.open("game=lasker");
  await morris.click("d6 f4 d6-d7");
  await morris.expectPosition(".W./.../.../....B./.../.../... b 9 9");
  await expect(morris.verdict).toContainText("Black to place or move");
  await morris.expectProbe("lasker");
  const endgame = "position=W.W/.B./W.B/.W..B./.../.B./... w 0 0";
  await morris.explore(`game=lasker&${endgame}`);
  await morris.expectProbe("nine");
  await morris.open(`game=lasker-no-flying&${endgame}`);
  await expect(morris.verdict).toContainText("Unknown");
});

test("what is said of one game's tables does not stay for the next", async ({ morris, page }) => {
  await morris.open("game=lasker-no-flying&play=black&level=casual");
  await expect(page.getByText("No table reaches here")).toBeVisible();
  await morris.press("6");
  await morris.expectPosition(/ [56] 6$/);
  expect(await page.getByText("No table reaches here").count()).toBe(0);
});

for (const game of ["morabaraba", "lasker", "nine-placing-only"]) {
  test(`${game} is played at every level`, async ({ morris }) => {
    for (const level of ["beginner", "casual", "club", "expert", "perfect"]) {
      await morris.open(`game=${game}&moves=d6 f4 d2&play=white&level=${level}`);
      await expect(morris.verdict).toContainText("Your move");
      expect(morris.parameter("moves").split("_")).toHaveLength(4);
    }
  });
}

for (const game of ["six", "nine"]) {
  test(`${game}, placing only, is played to its count`, async ({ morris }) => {
    await morris.open(`game=${game}-placing-only&play=white`);
    await morris.playOut((_, moves) => moves[0]);
    await expect(morris.verdict).toContainText(/All men are placed|two men left/);
  });
}

test("three in a row wins three men's at once, and the review says so", async ({ morris, page }) => {
  await morris.open("game=three&moves=a1 a2 b1 b2&play=both");
  await morris.click("c1");
  await expect(morris.verdict).toContainText("White has three in a row");
  await morris.press("Review the game");
  await expect(page.locator(".review")).toContainText("1-0 (three in a row)");
});
