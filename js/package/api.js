import { Core, describe, isSmall } from "./core/morris.js";
import { Folder } from "./folder.js";
import { NETS } from "./nets.js";

/**
 * @typedef {import("./answers.js").Result} Result
 * @typedef {import("./answers.js").Level} Level
 * @typedef {import("./answers.js").End} End
 * @typedef {import("./answers.js").ProbedMove} ProbedMove
 * @typedef {import("./answers.js").Probe} Probe
 * @typedef {import("./answers.js").Choice} Choice
 * @typedef {import("./answers.js").JudgedMove} JudgedMove
 * @typedef {import("./answers.js").Reviewed & { notes: string[] }} Review The notes say what of the text was assumed or left out.
 */

/**
 * The core would misread anything else.
 * @type {(name: string, value: unknown) => string}
 */
function text(name, value) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}

/** @type {(position: unknown) => Position} */
function checked(position) {
  if (!(position instanceof Position)) throw new TypeError("that is not a Position");
  return position;
}

/** A position of some game. It never changes. */
export class Position {
  /** @type {import("./answers.js").Described} */
  #facts;

  /**
   * @param {string} game An id like `six`, `nine` or `five-flying`.
   * @param {string} [position] Our text, Sanmill's FEN or Malom's line. The default is the start.
   */
  constructor(game, position) {
    this.#facts = JSON.parse(describe(text("a game", game), position === undefined ? null : text("a position", position)));
  }

  get game() {
    return this.#facts.game;
  }

  get mover() {
    return this.#facts.mover;
  }

  /** Why the game is over, if it is. */
  get end() {
    return this.#facts.end;
  }

  /** Every legal move, like `b2`, `a1-a4` or `a1-a4xc3`. */
  moves() {
    return [...this.#facts.moves];
  }

  /**
   * The position after `move`. It throws, and says why, if that is illegal.
   * @param {string} move
   */
  play(move) {
    return new Position(this.game, JSON.parse(describe(this.game, this.#facts.text, text("a move", move))).text);
  }

  toString() {
    return this.#facts.text;
  }
}

/** The exact values of one game. */
export class Table {
  #core;
  #folder;

  /**
   * @private
   * @param {any} core
   * @param {any} [folder]
   */
  constructor(core, folder) {
    this.#core = /** @type {Core} */ (core);
    this.#folder = /** @type {Folder | undefined} */ (folder);
  }

  /**
   * @param {string} game
   * @param {Uint8Array | ArrayBuffer | string | URL} [source] The bytes of a 9- or 16-point game's table,
   * or the address of a folder of tables. Without one, only finished games have a value.
   * @returns {Promise<Table>}
   */
  static async open(game, source) {
    const id = new Position(game).game;
    if (typeof source === "string" || source instanceof URL) {
      const folder = new Folder(source);
      if (isSmall(id)) return Table.open(id, await folder.whole(`${id}.morris`));
      return new Table(await folder.answer(() => Core.open(id, folder.read, folder.address)), folder);
    }
    if (source && !isSmall(id)) throw new Error(`${id} has many files: open it from an address`);
    return new Table(Core.fromBytes(id, source && new Uint8Array(source)));
  }

  /**
   * The value of `position`, and of each move, the best first.
   * @param {Position} position
   * @param {{ traps?: boolean }} [options] `traps` ranks the draws on 24 points too, and reads much more.
   * @returns {Promise<Probe>}
   */
  async probe(position, { traps = false } = {}) {
    return this.#answer(() => this.#core.probe(checked(position).game, position.toString(), traps));
  }

  /**
   * A move at some level, or `null` if the game is over.
   * @param {Position | Position[]} line A position, or all of a game so far, which helps not to repeat it.
   * @param {{ level?: Level, seed?: number }} [options] The same seed gives the same move.
   * @returns {Promise<Choice | null>}
   */
  async choose(line, { level = "perfect", seed = Math.random() * 2 ** 32 } = {}) {
    const positions = [line].flat().map(checked);
    const { game } = checked(positions.at(-1));
    const net = text("a level", level).trim().toLowerCase() === "perfect" && this.#core.lackingNet();
    if (net) this.#core.takeNet((await NETS[net]()).default);
    return this.#answer(() => this.#core.choose(game, positions.map(String), level, seed));
  }

  /**
   * Judges each move of one game.
   * @param {string} record PGN, a list of moves, or any other record that the page imports.
   * @returns {Promise<Review>}
   */
  async review(record) {
    const [review, notes] = await this.#answer(() => this.#core.review(text("a record", record)));
    return { ...review, notes };
  }

  /** @param {() => string | undefined} question */
  async #answer(question) {
    return JSON.parse((await this.#folder?.answer(question)) ?? question() ?? "null");
  }
}
