// In the pseudo-language every letter of the catalogue has a mark, so a plain word has bypassed it.

import { expect, sample, test } from "./fixtures.js";

/** Moves, positions, games' ids, files and the tags of the records below are the same in every language. */
const NEUTRAL = /\b[a-g][1-7](?:[-x][a-g][1-7])*|[WB.]+(?:\/[WB.]+)+|\b(?:three|four|five|six|nine|lasker|morabaraba)\S*|Zed/g;

/** The plain words that are on the page, or are read out. */
async function plainWords(morris) {
  await morris.settle(300);
  const texts = await morris.page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(":not(script, style, noscript, pre, textarea, time, svg > title)")) {
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
      for (const name of ["aria-label", "title", "alt", "placeholder"]) texts.push(element.getAttribute(name) ?? "");
      for (const part of ["::before", "::after"]) texts.push(getComputedStyle(element, part).content.match(/"(.+?)"/)?.[1] ?? "");
    }
    return texts;
  });
  return texts.filter((text) => /[A-Za-z]{2}/.test(text.replace(/^https:\S+$/, "").replace(NEUTRAL, "")));
}

const icon = (morris, name) => morris.page.locator(`button:has(use[href="#${name}"])`);

test("every view speaks from the catalogue", async ({ morris, page }) => {
  const addresses = [
    "",
    "game=six-flying&moves=a5 b2",
    "moves=a5 c5 a5",
    "game=nine&moves=d2 d6 f4 b4 g4 e4 f2 b2 b6 f6",
    "moves=a5&play=black&level=beginner",
    "moves=a5 c5&play=white&resigned=white",
    "view=edit&position=WWW/WWW/W.../.../... w 0 0",
    "view=puzzles",
    "view=endgames",
    "view=mistakes",
    "view=learn&lesson=mills",
    "view=embed&moves=a5&puzzle",
  ];
  for (const address of addresses) {
    await morris.open(`${address}&lang=en-XA`);
    await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
    await expect(page.locator(".busy")).toHaveCount(0);
    const isAddressKey = (text) => /“moves”/.test(text) && !/[A-Za-z]{2}/.test(text.replace("moves", "").replace(NEUTRAL, ""));
    expect((await plainWords(morris)).filter((text) => !isAddressKey(text)), address).toEqual([]);
  }
});

test("so do the coach, the dialogs, a faulty record and a failed download", async ({ morris, page, site }) => {
  await page.addInitScript(() => (localStorage["morris.v1.coach"] = "on"));
  await morris.open("moves=a5&play=black&lang=en-XA");
  await morris.click("b2");
  await expect(morris.feedback).toContainText("b2");
  expect(await plainWords(morris)).toEqual([]);

  await page.locator("nav button").first().click();
  for (const name of ["sliders-horizontal", "share", "folder", "settings", "keyboard", "import"]) {
    await icon(morris, name).dispatchEvent("click");
    await expect(morris.dialog).toBeVisible();
    expect(await plainWords(morris), name).toEqual([]);
    if (name === "folder") {
      await morris.dialog.locator(".row button").nth(1).click();
      await expect(morris.dialog.locator(".phases")).toBeVisible();
      expect(await plainWords(morris), "the summary").toEqual([]);
    }
    if (name !== "import") await page.keyboard.press("Escape");
  }
  await morris.dialog.getByRole("textbox").fill(`[White "Zed"]\n${sample("plain.txt")}\n\n1. a5 a5 *`);
  await morris.dialog.locator(".primary").click();
  await expect(morris.dialog.locator(".choices button")).toHaveCount(2);
  expect(await plainWords(morris)).toEqual([]);

  site.answer("assets/five.morris", () => 500);
  await morris.open("game=five&lang=en-XA");
  await expect(morris.alert).toContainText("five.morris");
  expect(await plainWords(morris)).toEqual([]);
});

test("in English the same search finds words", async ({ morris }) => {
  await morris.explore();
  expect(await plainWords(morris)).toEqual(expect.arrayContaining(["Explore", "Legal moves", "White to place"]));
});
