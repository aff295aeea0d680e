// A seeded walk through the whole page. MORRIS_WALKS=100 takes a hundred, each with its own seed.

import { expect, solver, test } from "./fixtures.js";

const WALKS = Number(process.env.MORRIS_WALKS ?? 1);
const STEPS = 90;
const VIEWS = ["Explore", "Play", "Puzzles", "Learn"];
const GAMES = { 4: "four", 5: "five", 6: "six", 9: "nine" };

// A reload with no network needs it.
test.use({ serviceWorkers: "allow" });

/** Numbers from 0 up to 1. The page is given the same function, so it may use nothing from here. */
function seeded(seed) {
  let state = seed * 7919;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Each move of a record, with the start and the moves that lead to it. */
function movesIn(pgn) {
  const start = pgn.match(/\[Position "(.*)"\]/)?.[1] ?? "";
  const words = pgn.split("\n\n")[1].match(/[()]|[a-g][1-7][-xa-g1-7]*/g) ?? [];
  const lines = [[]];
  const moves = [];
  for (const word of words) {
    if (word === "(") lines.push(lines.at(-1).slice(0, -1));
    else if (word === ")") lines.pop();
    else {
      lines.at(-1).push(word);
      moves.push(`${start} ${lines.at(-1).join(" ")}`);
    }
  }
  return moves;
}

class Walker {
  isOffline = false;
  saved = [];
  /** What each entry of the history last showed, by its key. */
  entries = new Map();

  constructor(morris, seed) {
    this.morris = morris;
    this.page = morris.page;
    this.random = seeded(seed);
  }

  pick = (choices) => choices[Math.floor(this.random() * choices.length)];

  look = () =>
    this.page.evaluate(() => ({
      view: document.querySelector("nav [aria-current]").textContent,
      men: document.querySelector("header [aria-pressed=true]")?.textContent,
      board: document.querySelector("svg[data-position]").dataset.position,
      address: Object.fromEntries([...new URLSearchParams(location.search)].map(([key, value]) => [key, value.replaceAll("_", " ")])),
      entry: window.navigation.currentEntry.key,
      hasDialog: document.querySelector("dialog").open,
      isTrying: /Mistake \d|Not a valid/.test(document.querySelector("main").textContent),
      alerts: [...document.querySelectorAll("[role=alert]")].map((alert) => alert.textContent),
      games: Object.entries(localStorage).flatMap(([key, text]) => (key.includes(".game.") ? JSON.parse(text).pgn : [])),
    }));

  /** Waits until the computer has moved, a puzzle has come, and nothing changes any more. */
  async settle() {
    const isIdle = (isOffline) => {
      const text = document.querySelector("main")?.textContent ?? "Loading the table";
      const hasFailed = document.querySelector("[role=alert]") && !text.includes("The computer's move");
      const isStuck = isOffline && (hasFailed || document.querySelector(".waiting"));
      return isStuck || !/The computer's move|coach is looking|Loading the table|Looking (for|through)/.test(text);
    };
    do {
      await this.page.waitForFunction(isIdle, this.isOffline);
      await this.morris.settle(120);
    } while (!(await this.page.evaluate(isIdle, this.isOffline)));
  }

  /** Presses one of `names` that is on offer, if any is. */
  async pressAny(names) {
    const offered = [];
    for (const name of names) {
      const button = this.morris.button(name).first();
      if ((await button.isVisible()) && (await button.isEnabled())) offered.push(button);
    }
    await this.pick(offered)?.click();
  }

  /** Each step acts, and returns a check of what the page then shows. */
  steps = {
    tab: async () => {
      const view = this.pick(VIEWS);
      await this.morris.tab(view).click();
      return (now) => expect(now.view).toBe(view);
    },

    men: async (before) => {
      const men = this.pick(Object.keys(GAMES));
      await this.page.locator("header").getByRole("button", { name: men, exact: true }).click();
      return (now) => {
        expect(now.men).toBe(men);
        expect(now.address.game ?? "six").toContain(GAMES[men]);
        expect(before.view === "Puzzles" || before.men === men ? [before.view] : ["Explore", "Play"]).toContain(now.view);
      };
    },

    rules: async (before) => {
      await this.morris.press("Rules");
      const flying = this.morris.dialog.getByLabel("Flying");
      const wasFlying = await flying.isChecked();
      await flying.click();
      await this.settle();
      await expect(flying).toBeChecked({ checked: !wasFlying });
      await this.morris.press("Close");
      return (now) => expect([now.view, now.men]).toEqual([before.view === "Learn" ? "Explore" : before.view, before.men]);
    },

    dialog: async (before) => {
      await this.morris.press(this.pick(["Rules", "Games", "Share"]));
      await expect(this.morris.dialog).toBeVisible();
      await this.pick([() => this.morris.press("Close"), () => this.page.keyboard.press("Escape"), () => this.page.mouse.click(5, 400)])();
      return (now) => expect([now.view, now.address]).toEqual([before.view, before.address]);
    },

    savedGame: async (before) => {
      if (before.games.length === 0) return;
      await this.morris.press("Games");
      await this.page.locator("[data-saved] .open").nth(Math.floor(this.random() * Math.min(5, before.games.length))).click();
      return (now) => expect(["Explore", "Play"]).toContain(now.view);
    },

    move: async (before) => {
      const move = this.pick(await this.morris.rows.evaluateAll((rows) => rows.map((row) => row.dataset.move)));
      await this.morris.click(move ?? this.pick(["a1", "d2", "b4"]));
      await this.page.keyboard.press("Escape");
      return (now) => {
        expect(now.view).toBe(before.view);
        if (move && !before.isTrying && ["Explore", "Play"].includes(now.view)) {
          expect(now.address.moves).toContain(`${before.address.moves ?? ""} ${move}`.trim());
        }
      };
    },

    key: async (before) => {
      await this.page.keyboard.press(this.pick(["ArrowLeft", "ArrowLeft", "ArrowRight", "Home", "End", "ArrowDown"]));
      return (now) => expect(now.view).toBe(before.view);
    },

    action: async (before) => {
      const inPlay = ["Take back", "Resign", "Offer a draw", "Rematch", "Play without it"];
      const inExplore = ["Play the best move", "Show the best line", "Promote", "Try again as White", "Try again as Black", "Skip"];
      const inPuzzles = ["Next puzzle", "Solution", "Try again", "Collection", "Endgames", "My mistakes"];
      await this.pressAny([...inPlay, ...inExplore, ...inPuzzles, "Next lesson"]);
      return (now) => expect(now.view).toBe(before.view);
    },

    travel: async () => {
      const isBack = this.random() < 0.6;
      if (!(await this.page.evaluate((isBack) => (isBack ? window.navigation.canGoBack : window.navigation.canGoForward), isBack))) return;
      await (isBack ? this.page.goBack() : this.page.goForward());
      return (now) => {
        const left = this.entries.get(now.entry);
        // A position that is no longer on its game's line is shown in Explore.
        expect(left.view === "Play" ? ["Play", "Explore"] : [left.view]).toContain(now.view);
        this.expectSamePlace(now, left);
      };
    },

    reload: async (before) => {
      await this.page.reload();
      return (now) => {
        expect([now.view, now.isTrying]).toEqual([before.view, before.isTrying]);
        this.expectSamePlace(now, before);
      };
    },

    network: async (before) => {
      this.isOffline = !this.isOffline;
      await this.page.context().setOffline(this.isOffline);
      if (!this.isOffline) await expect(this.morris.alert).toHaveCount(0);
      return (now) => expect(now.view).toBe(before.view);
    },
  };

  /** The computer may have answered since, and an empty board may have got its puzzle. */
  expectSamePlace(now, left) {
    const moves = ({ address }) => address.moves ?? "";
    expect(now.view === "Play" ? moves(now).slice(0, moves(left).length) : moves(now)).toBe(moves(left));
    if (left.address.position) expect(now.address.position).toBe(left.address.position);
    expect(now.address.lesson).toBe(left.address.lesson);
  }

  async check(step, before, expectation) {
    await this.settle();
    const now = await this.look();
    expectation?.(now);
    expect(now.hasDialog).toBe(false);
    for (const alert of now.alerts) expect(alert).toMatch(this.isOffline ? /^You are offline/ : /^$/);

    const { game = "six", position, moves } = now.address;
    const isNewPuzzle = now.view === "Puzzles" && position && (step === "reload" || position !== before.address.position);
    if (isNewPuzzle || (["Explore", "Play"].includes(now.view) && !now.isTrying)) {
      expect(now.board).toBe(solver(["probe", game, ...(position ? [position] : []), ...(moves ? ["--moves", moves] : [])]).position);
    }

    const saved = now.games.flatMap(movesIn);
    expect(this.saved.filter((move) => !saved.includes(move))).toEqual([]);
    this.saved = saved;
    this.entries.set(now.entry, now);
    return now;
  }
}

const MIX = { move: 7, tab: 4, action: 4, travel: 4, key: 2, men: 2, rules: 1, dialog: 1, savedGame: 1, reload: 1, network: 1 };

for (let seed = 1; seed <= WALKS; seed++) {
  test(`walk ${seed}: the view is the one asked for, the address gives the board, and no move is lost`, async ({ morris, page }) => {
    test.setTimeout(STEPS * 4000);
    const walker = new Walker(morris, seed);
    const complaints = [];
    page.on("console", (message) => {
      const isLostRequest = /net::ERR_(INTERNET_DISCONNECTED|NETWORK_CHANGED)/.test(message.text());
      if (["error", "warning"].includes(message.type()) && !isLostRequest) complaints.push(message.text());
    });
    await page.addInitScript(`Math.random = (${seeded})(${seed} + history.length)`);
    await morris.explore();
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    const mix = Object.entries(MIX).flatMap(([step, weight]) => Array(weight).fill(step));
    let now = await walker.check("open", await walker.look());
    for (let nth = 1; nth <= STEPS; nth++) {
      const step = walker.pick(mix);
      await test.step(`${nth}: ${step} in ${now.view} at ${JSON.stringify(now.address)}${walker.isOffline ? ", offline" : ""}`, async () => {
        now = await walker.check(step, now, await walker.steps[step](now));
        expect(complaints).toEqual([]);
      });
    }
  });
}
