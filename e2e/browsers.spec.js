// The main flows in another engine, through WebDriver: Firefox, or WebKit with ENGINE=webkit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Builder, By } from "selenium-webdriver";
import { expect, sample, solver, test } from "./fixtures.js";

const ENGINES = {
  firefox: {
    driver: (port) => spawn("geckodriver", [`--port=${port}`, "--websocket-port=0"], { stdio: "ignore" }),
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
  },
  webkit: {
    driver: (port) => spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" }),
    capabilities: { browserName: "MiniBrowser" },
  },
};
const name = process.env.ENGINE ?? "firefox";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const inBrowser = test.extend({
  // eslint-disable-next-line no-empty-pattern
  driver: async ({}, use) => {
    const port = await freePort();
    const [server, url] = [ENGINES[name].driver(port), `http://127.0.0.1:${port}`];
    await expect(() => fetch(`${url}/status`)).toPass();
    try {
      const driver = await new Builder().usingServer(url).withCapabilities(ENGINES[name].capabilities).build();
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await driver.manage().setTimeouts({ implicit: 20_000 });
      await use(driver);
      await driver.quit();
    } finally {
      server.kill();
    }
  },
});

inBrowser(`${name} explores, plays, imports, solves, and works offline`, async ({ driver, site }) => {
  const find = (selector) => driver.findElement(By.css(selector));
  const read = (selector, key) => driver.executeScript("return document.querySelector(arguments[0])?.[arguments[1]] ?? ''", selector, key);
  const expectText = (selector, text) => expect.poll(() => read(selector, "textContent"), { timeout: 60_000 }).toMatch(text);
  // WebKit's driver may come back while the last page is still there.
  const open = async (query) => {
    await driver.executeScript("window.isLeft = true");
    await driver.get(`${site.url}?${query}`);
    await expect(async () => expect(await driver.executeScript("return window.isLeft")).toBeNull()).toPass();
  };
  const position = () => find("svg[data-position]").getAttribute("data-position");
  const point = (name) => find(`[data-point="${name}"] .target`);
  const colours = () => driver.executeScript("return Object.fromEntries([...document.querySelectorAll('[data-move]')].map(({ dataset }) => [dataset.move, dataset.result]))");
  const expectProbe = async (game) => {
    const { moves } = solver(["probe", game, await position()]);
    await expect.poll(colours, { timeout: 60_000 }).toEqual(Object.fromEntries(moves.map(({ move, result }) => [move, result])));
  };

  await open("");
  await expectProbe("six");
  await point("a5").click();
  await expect.poll(position).toMatch(/^W.* b 5 6$/);
  await driver.actions().move({ origin: await find(".hand.black i") }).press().move({ origin: await point("b2") }).release().perform();
  await expectText("[role=status]", /White wins in 14/);
  await expectText(".why", /b2 gives up the draw/);
  await driver.navigate().back();
  await expect.poll(position).toMatch(/ b 5 6$/);

  await open("position=WW./B.B/B..W/.W./B.._w_0_0");
  await driver.actions().move({ origin: await point("e3") }).press().move({ origin: await point("e1") }).release().perform();
  await expect.poll(position).toBe("WW./B.B/B.../.W./B.W b 0 0");

  await open("game=nine&play=white&level=club");
  await point("d6").click();
  await expect.poll(position).toMatch(/ w 8 8$/);

  await open("game=nine");
  await expectProbe("nine");
  await find(".empty button").click();
  // WebKit's driver cannot type a line break.
  await find("dialog textarea").sendKeys(sample("sanmill.pgn").replace(/\s+/g, " "));
  await find("dialog .primary").click();
  await expectText(".summary", /moves|mistake|draw/);

  await open("game=five-take-any&moves=a5");
  await expectProbe("five-take-any");

  await open("game=four");
  const isKept = "return caches.open('morris-tables-v1').then((cache) => cache.keys()).then((keys) => !!navigator.serviceWorker.controller && keys.some(({ url }) => url.includes('five.morris')))";
  await expect.poll(() => driver.executeScript(isKept), { timeout: 60_000 }).toBe(true);
  site.close();
  await open("game=five&moves=c5");
  await expectProbe("five");
});
