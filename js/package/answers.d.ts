// Generated from src/json by `MORRIS_WRITE_TYPES=1 cargo test --lib typescript`.

/**
 * For the side to move.
 */
export type Result = "win" | "draw" | "loss" | "unknown";

/**
 * How well the computer plays. Its text is its name in small letters.
 */
export type Level = "beginner" | "casual" | "club" | "expert" | "perfect";

/**
 * Why a game is over.
 */
export type End = "two-men" | "blocked" | "full-board" | "count";

/**
 * What the rules alone say about a position.
 */
export type Described = { game: string, text: string, mover: "white" | "black", end: End | null, moves: string[], };

export type ProbedMove = { move: string, result: Result, plies: number | null, replies?: number, losing_replies?: number, position: string, };

/**
 * The value of a position and of each of its turns.
 */
export type Probe = { game: string, position: string, key: string, result: Result, plies: number | null, exact: boolean, end: End | null, moves: Array<ProbedMove>, };

/**
 * An opponent's turn. An estimate comes from a search, where no table reaches.
 */
export type Choice = { move: string, estimate: boolean, };

/**
 * Why a move is a mistake.
 */
export type Why = { idea: string, text: string, line: Array<string>, kept: number, legal: number, };

export type JudgedMove = { move: string, result: Result, plies: number | null, best: string | null, mistake: boolean | null, better?: string, why?: Why, };

/**
 * A game, with the judgement of each turn.
 */
export type Reviewed = { game: string, position: string, white: string | null, black: string | null, score: string | null, termination: string | null, summary: string, moves: Array<JudgedMove>, };
