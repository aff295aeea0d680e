// What the page says, and the buttons that it waits for, are in view without scrolling.

import { expect, sample, test } from "./fixtures.js";

/** All of each part is on the screen, and nothing lies over it. */
async function expectInView(morris, ...parts) {
  for (const part of parts) await expect(part).toBeVisible();
  await morris.settle();
  await morris.page.evaluate(() => scrollTo(0, 0));
  for (const part of [morris.board, ...parts]) {
    await expect(part).toBeInViewport({ ratio: 0.99, timeout: 1000 });
    const isClear = await part.evaluate((part) => {
      const { left, width, top, bottom } = part.getBoundingClientRect();
      return [top + 3, bottom - 3].every((y) => part.contains(document.elementFromPoint(left + width / 2, y)));
    });
    expect(isClear, `${part} is covered`).toBe(true);
  }
  expect(await morris.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const [width, height] of [[375, 553], [390, 664], [820, 1100], [1366, 625]]) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000 });

    test("Play has its actions in view, and Take back stays where it is", async ({ morris, page }) => {
      await morris.open("moves=a5 c5 e5 a3 a1 c1 e1 e3&play=both");
      await expectInView(morris, morris.verdict, morris.button("Take back"), morris.button("Offer a draw"), morris.button("Resign"));
      await expect(morris.button("New game")).toBeHidden();
      const place = await morris.button("Take back").boundingBox();
      for (const name of ["Resign", ...Array(6).fill("Take back")]) {
        await morris.press(name);
        await morris.settle(50);
        expect(await morris.button("Take back").boundingBox()).toEqual(place);
      }

      await page.evaluate(() => (localStorage["morris.v1.coach"] = "on"));
      await morris.open("moves=a5&play=black");
      await morris.click("b2");
      await expectInView(morris, morris.verdict, morris.feedback, morris.button("Take it back"), morris.button("Play on"));
    });

    test("a lesson, a puzzle, a mistake and a faulty address have their words in view", async ({ morris, page }) => {
      await morris.open("view=learn&lesson=mills");
      await expectInView(morris, page.locator(".lesson"), morris.button("Next lesson"));
      await morris.click("e5xc4");
      await expectInView(morris, morris.feedback, morris.button("Next lesson"));
      await morris.open("view=puzzles&position=W../.../..../B../... w 5 5");
      await expect(morris.rows.first()).toBeVisible();
      await morris.click("b4");
      await expectInView(morris, morris.verdict, morris.feedback, morris.button("Try again").last());
      await morris.explore("moves=b3 e1 a1 a3 b2 d4");
      await expectInView(morris, morris.verdict, page.locator(".why"), morris.button("Step back"));
      expect((await page.locator(".turns").boundingBox()).height).toBeGreaterThanOrEqual(60);
      expect((await morris.board.boundingBox()).width).toBeGreaterThanOrEqual(width > 800 ? 490 : 280);
      await morris.explore("moves=a5 c5 a5 e5");
      await expectInView(morris, morris.verdict, morris.alert);
    });

    test("the score sheet shows the current move, and a long name keeps to the page", async ({ morris, page }) => {
      const expectCurrent = async () => {
        await expect(page.locator(".summary")).toBeVisible();
        await morris.settle();
        const [list, move] = [await morris.line.boundingBox(), await morris.line.locator("[aria-current]").boundingBox()];
        expect(move.y).toBeGreaterThanOrEqual(list.y);
        expect(move.y + move.height).toBeLessThanOrEqual(list.y + list.height + 1);
      };
      await morris.explore("moves=e3 b3 a3 d2 a5 a1 e5 e1 c5xa1 a1 c1 c4 e3-d3 e1-e3 c1-c2 b3-b4 d3-d4 b4-b3 d4-d3 b3-b4");
      await expectCurrent();
      const name = "W".repeat(200);
      await morris.import(`[Event "${name}"]\n[White "${name}"]\n[Variant "nine"]\n${sample("plain.txt")}`);
      await expectCurrent();
      await morris.press("Games");
      await morris.settle();
      expect(await page.evaluate(() => [document.documentElement, document.querySelector("dialog")].map((part) => part.scrollWidth - part.clientWidth))).toEqual([0, 0]);
    });
  });
}

test("the header names the game, and the key says whose colours they are and what 8/15 is", async ({ morris, page }) => {
  await morris.explore("game=six-flying&moves=a5");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Morris six men's, flying");
  await morris.explore();
  await expect(page.locator("[data-legend]")).toContainText("For White 8/15 replies lose");
});

test("in the dark, both sides' bars stand out from the graph", async ({ morris, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await morris.explore("moves=a5 b2");
  const lightness = async (selector, property) => {
    const colour = await page.locator(selector).evaluate((part, property) => getComputedStyle(part)[property], property);
    const [red, green, blue] = colour.match(/[\d.]+/g).map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const ground = await lightness(".graph", "backgroundColor");
  expect(ground / (await lightness(".graph .black", "fill"))).toBeGreaterThan(2.5);
  expect((await lightness(".graph .white", "fill")) / ground).toBeGreaterThan(2.5);
});
