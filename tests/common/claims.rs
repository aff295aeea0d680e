//! Replays what is said about a mistake, with nothing but the rules and a table.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use morris::game::Setup;
use morris::play::Level;
use morris::review::{Refutation, Why};
use morris::words::{Fact, Message, Worded};
use morris::{End, Outcome, Point, Position, Side, Tablebase, Turn};

use super::matches::game_between;

/// The mistakes in so many seeded games between the middling levels, who see `shipped` alone.
pub fn mistakes(shipped: &Tablebase, judge: &Tablebase, games: u64) -> Vec<(Position, Turn)> {
    let mut found = Vec::new();
    for seed in 0..games {
        let rng = &mut Rng::with_seed(seed);
        let levels = [(); 2].map(|()| rng.choice([Level::Casual, Level::Club]).unwrap());
        found.extend(game_between(shipped, levels, 70, rng));
    }
    found.retain(|(position, turn)| gets(judge, position, *turn) < outcome(judge, position));
    found
}

fn outcome(table: &Tablebase, position: &Position) -> Outcome {
    table.value(position).unwrap().unwrap().outcome()
}

fn gets(table: &Tablebase, position: &Position, turn: Turn) -> Outcome {
    table.value(&position.play(turn).unwrap()).unwrap().unwrap().before_move().outcome()
}

fn neighbours(position: &Position, point: Point) -> Vec<Point> {
    let pairs = position.rules().board().lines().flat_map(|line| line.windows(2));
    let touching = pairs.filter(|pair| pair.contains(&point));
    touching.map(|pair| if pair[0] == point { pair[1] } else { pair[0] }).collect()
}

/// The free steps of each man of `side`.
fn room(position: &Position, side: Side) -> Vec<usize> {
    let men = position.rules().board().points().filter(|&at| position.man_at(at) == Some(side));
    let is_free = |point: &Point| position.man_at(*point).is_none();
    men.map(|man| neighbours(position, man).into_iter().filter(is_free).count()).collect()
}

fn steps(position: &Position, side: Side) -> String {
    room(position, side).iter().sum::<usize>().to_string()
}

fn is_in_mill(position: &Position, man: Point) -> bool {
    let is_mill = |line: &[Point]| {
        line.len() == 3 && line.iter().all(|&point| position.man_at(point) == position.man_at(man))
    };
    position.rules().board().lines().any(|line| line.contains(&man) && is_mill(line))
}

/// Where the side to move can close a mill.
fn mills(position: &Position) -> BTreeSet<String> {
    position.turns().iter().filter(|turn| turn.takes()).map(|turn| turn.to().to_string()).collect()
}

/// Where the side that has just moved could close a mill if the other passed. The other's men in
/// hand make no difference, but must fit the hands.
fn threats(position: &Position) -> BTreeSet<String> {
    let other = position.mover();
    let mut setup = Setup::from(*position);
    setup.set_mover(!other);
    if !position.rules().slides_while_placing() && position.hand(other) > 0 {
        setup.set_hand(other, position.hand(other) - 1);
        // With too few men left, it is no position. A man that is out of the way stands in.
        if Position::new(setup).is_err() {
            return stoppable_by_any_reply(position);
        }
    }
    Position::new(setup).map_or(BTreeSet::new(), |passed| mills(&passed))
}

/// The mills that are left after one reply or another, where men are only placed.
fn stoppable_by_any_reply(position: &Position) -> BTreeSet<String> {
    replies(position).iter().flat_map(mills).collect()
}

fn replies(position: &Position) -> Vec<Position> {
    position.turns().into_iter().map(|turn| position.play(turn).unwrap()).collect()
}

/// One sentence, without those that it is joined from.
struct Claim {
    id: String,
    facts: HashMap<String, String>,
}

fn claims(message: &Message) -> Vec<Claim> {
    let mut own = Claim { id: message.id().into(), facts: HashMap::new() };
    let mut found = Vec::new();
    for (name, fact) in message.facts() {
        let text = match fact {
            Fact::Number(number) => number.to_string(),
            Fact::Text(text) => text.clone(),
            Fact::Message(inner) => {
                found.extend(claims(inner));
                inner.to_string()
            }
            _ => unreachable!(),
        };
        own.facts.insert(name.into(), text);
    }
    found.push(own);
    found
}

impl Claim {
    fn get(&self, name: &str) -> &str {
        &self.facts[name]
    }

    fn number(&self, name: &str) -> usize {
        self.get(name).parse().unwrap()
    }

    fn side(&self) -> Side {
        if self.get("side") == "white" { Side::White } else { Side::Black }
    }
}

/// A mistake, and the positions of its line.
struct Replay<'a> {
    judge: &'a Tablebase,
    why: &'a Why,
    line: &'a [Turn],
    positions: Vec<Position>,
}

/// Checks the line of `why`, and every sentence of it and of its highlights. Gives the ids of those.
pub fn check(judge: &Tablebase, why: &Why) -> BTreeSet<String> {
    let refutation = why.refutation().unwrap();
    let replay = Replay::new(judge, why, refutation);
    let mut checked = BTreeSet::new();
    let mut check_all = |message: &Message, from: usize, to: usize| {
        for claim in claims(message) {
            let holds = replay.holds(&claim, from, to);
            assert!(holds, "{:?}: {} is false in: {message}", why.position(), claim.id);
            checked.insert(claim.id);
        }
    };
    check_all(&why.message(), 0, refutation.line().len());
    let highlights = refutation.highlights();
    assert!((2..=3).contains(&highlights.len()));
    let mut from = 0;
    for highlight in &highlights {
        check_all(highlight.words(), from, highlight.plies());
        assert!(highlight.plies() > from || from == 0);
        from = highlight.plies();
    }
    assert_eq!(from, refutation.line().len());
    checked
}

impl<'a> Replay<'a> {
    fn new(judge: &'a Tablebase, why: &'a Why, refutation: &'a Refutation) -> Replay<'a> {
        let loses = gets(judge, &why.position(), why.turn()) == Outcome::Loss;
        let start = if loses { why.position().play(why.turn()).unwrap() } else { why.position() };
        let line = refutation.line();
        let mut positions = vec![start];
        for (nth, &turn) in line.iter().enumerate() {
            assert!(nth % 2 == 1 || gets(judge, &positions[nth], turn) == Outcome::Win);
            positions.push(positions[nth].play(turn).unwrap());
        }
        assert_eq!(line.len() % 2, 1);
        Replay { judge, why, line, positions }
    }

    fn end(&self) -> &Position {
        &self.positions[self.line.len()]
    }

    fn last(&self) -> Turn {
        self.line[self.line.len() - 1]
    }

    fn winner(&self) -> Side {
        self.positions[0].mover()
    }

    fn cannot_be_stopped(&self) -> bool {
        let replies = replies(self.end());
        mills(self.end()).is_empty() && replies.iter().all(|next| !mills(next).is_empty())
    }

    /// Whether `claim` is true of the line between two plies.
    fn holds(&self, claim: &Claim, from: usize, to: usize) -> bool {
        let here = &self.positions[to];
        match claim.id.split('-').next().unwrap() {
            "join" | "verbatim" | "idea" => true,
            "mistake" => self.is_the_deed(claim),
            "advice" | "contrast" => self.is_sound_advice(claim),
            "end" => claim.side() == self.winner() && self.is_the_ending(claim),
            _ if claim.id == "sight-start" => self.last().to_string().contains(claim.get("point")),
            _ if claim.id == "sight-standing" => mills(here).contains(claim.get("point")),
            _ if claim.id == "course-on-the-way" => self.line.len() > 1,
            _ if claim.id == "sight-flies" => self.positions[0].men_left(claim.side()) == 3,
            _ if claim.id == "course-far" => self.line.len() > 20,
            _ if claim.id == "course-later" => 2 * claim.number("moves") == to - from,
            _ if claim.id == "sight-first" => self.is_the_first_move(claim),
            _ if claim.id == "sight-room" => {
                Side::BOTH.iter().all(|&side| claim.get(side.id()) == steps(here, side))
            }
            _ if claim.id == "course-moves" => {
                super::after(self.positions[from], claim.get("turns")) == *here
            }
            _ if claim.id == "course-idle-threat" => {
                let point = self.line[0].to().to_string();
                claim.get("point") == point && threats(&self.positions[0]) == [point].into()
            }
            _ if claim.id == "course-steps-in" => (from + 1..to).any(|nth| {
                let point = self.line[nth].to();
                let before = &self.positions[nth - 1];
                let is_its_kind = match claim.get("is_mill") {
                    "yes" => is_in_mill(before, point),
                    _ => neighbours(before, point).len() >= 4,
                };
                let is_left = nth % 2 == 0 && self.line[nth - 1].from() == Some(point);
                is_left && is_its_kind && claim.get("point") == point.to_string()
            }),
            _ if claim.id == "course-room" => {
                claim.get("was") == steps(&self.positions[0], !self.winner())
                    && claim.get("now") == steps(here, !self.winner())
                    && claim.get("room") == steps(here, self.winner())
            }
            _ if claim.id == "course-taken" => {
                self.taken(claim.side(), from, to) == claim.number("count")
            }
            _ if claim.id == "course-traded" => {
                self.taken(claim.side(), from, to) == claim.number("count")
                    && self.taken(!claim.side(), from, to) == claim.number("lost")
            }
            _ if claim.id == "course-threats" => {
                let blocks = (from..to).filter(|nth| nth % 2 == 1).filter_map(|nth| {
                    let point = self.line[nth].to().to_string();
                    threats(&self.positions[nth]).take(&point)
                });
                blocks.collect::<Vec<_>>().join(", ") == claim.get("points")
            }
            _ => panic!("{} has no check", claim.id),
        }
    }

    /// How many men `side` takes between two plies, but for the line's last turn.
    fn taken(&self, side: Side, from: usize, to: usize) -> usize {
        let turns = from..to.min(self.line.len() - 1);
        turns.filter(|&nth| self.positions[nth].mover() == side && self.line[nth].takes()).count()
    }

    fn is_the_deed(&self, claim: &Claim) -> bool {
        let position = self.why.position();
        let loses = gets(self.judge, &position, self.why.turn()) == Outcome::Loss;
        if claim.id == "mistake-deed" {
            let had = outcome(self.judge, &position).to_string();
            return claim.get("had") == had && (claim.get("is_lost") == "yes") == loses;
        }
        let point = claim.get("point");
        let shows = match claim.get("idea") {
            "wrong-man" => self.why.turn().to() == self.line[0].to() && self.line[0].takes(),
            "mill" => point == self.last().to().to_string(),
            "two-threats" => {
                [point, claim.get("second")].iter().all(|at| threats(self.end()).contains(*at))
            }
            "standing" => {
                let mut named = [point, claim.get("second")].into_iter().filter(|at| *at != "none");
                named.all(|at| mills(&self.positions[0]).contains(at)) && self.cannot_be_stopped()
            }
            "open-mill" | "running-mill" => threats(self.end()).contains(point),
            _ => true,
        };
        let is_timed = claim.number("moves") == self.line.len().div_ceil(2);
        shows && is_timed && (claim.get("is_missed") == "yes") != loses
    }

    fn is_the_first_move(&self, claim: &Claim) -> bool {
        let [start, after] = [&self.positions[0], &self.positions[1]];
        let turn = self.line[0];
        let blocks = || threats(start).contains(&turn.to().to_string());
        let threatens = || threats(after).contains(claim.get("threat"));
        match claim.get("deed") {
            "takes" => turn.takes(),
            "blocks-and-threatens" => blocks() && threatens(),
            "threatens" => threatens(),
            "blocks" => blocks() && mills(after).is_empty(),
            "crossing" => neighbours(start, turn.to()).len() >= 4,
            "cramps" => {
                let loser = !self.winner();
                claim.get("was") == steps(start, loser) && claim.get("now") == steps(after, loser)
            }
            _ => !turn.takes() && threats(after).is_subset(&mills(start)),
        }
    }

    fn is_the_ending(&self, claim: &Claim) -> bool {
        let end = self.end();
        let before = &self.positions[self.line.len() - 1];
        let last = self.last();
        let loser = !self.winner();
        let is_threatened = |name| threats(end).contains(claim.get(name));
        match claim.id.as_str() {
            "end-mill" => {
                let is_over = claim.get("is_over") == "yes";
                last.takes() && mills(end).is_empty() && is_over == end.end().is_some()
            }
            "end-two-threats" => {
                let are_two = claim.get("first") != claim.get("second");
                are_two
                    && ["first", "second"].map(is_threatened) == [true; 2]
                    && self.cannot_be_stopped()
            }
            "end-open-mill" | "end-running-mill" => {
                let is_open = |next: &Position| mills(next).contains(claim.get("point"));
                let was_a_mill = last.from().is_some_and(|from| is_in_mill(before, from));
                let is_right_kind = claim.id == "end-open-mill" || was_a_mill;
                is_right_kind && mills(end).is_empty() && replies(end).iter().all(is_open)
            }
            "end-double-mill" => last.takes() && is_in_mill(before, last.from().unwrap()),
            "end-give-way" => threats(end).is_empty() && self.cannot_be_stopped(),
            "end-must-open" => end.turns().into_iter().all(|turn| {
                let opened = turn.from().unwrap();
                let next = end.play(turn).unwrap();
                is_in_mill(end, opened) && next.turns().iter().any(|turn| turn.to() == opened)
            }),
            "end-shut-in" => {
                let stuck = room(end, loser).iter().filter(|&&steps| steps == 0).count();
                claim.get("steps") == end.turns().len().to_string()
                    && claim.get("room") == steps(end, self.winner())
                    && claim.number("stuck") == stuck
                    && claim.number("men") == room(end, loser).len()
            }
            "end-blockade" => end.end() == Some(End::Blocked),
            "end-count" => {
                let is_counted =
                    |at: &Position| matches!(at.end(), Some(End::Count | End::FullBoard));
                let is_due = is_counted(end) || replies(end).iter().all(is_counted);
                is_due && claim.number("own") > claim.number("other")
            }
            other => panic!("{other} has no check"),
        }
    }

    fn is_sound_advice(&self, claim: &Claim) -> bool {
        let position = self.why.position();
        let had = outcome(self.judge, &position);
        let turns = position.turns();
        let kept = turns.iter().filter(|&&turn| gets(self.judge, &position, turn) == had).count();
        let better = self.why.better();
        let sound = position.play(better).unwrap();
        let wrong = position.play(self.why.turn()).unwrap();
        match claim.id.as_str() {
            "advice-plain" | "advice-with-contrast" => true,
            "advice" | "advice-count" => {
                let is_won = claim.get("gain") == "win";
                let counts = [("kept", kept), ("legal", turns.len())];
                let is_counted = claim.id == "advice"
                    || counts.iter().all(|(name, count)| claim.number(name) == *count);
                gets(self.judge, &position, better) == had
                    && is_won == (had == Outcome::Win)
                    && is_counted
            }
            "contrast-takes-crossing" => {
                better.removals().any(|man| neighbours(&position, man).len() >= 4)
            }
            "contrast-stops" => {
                mills(&wrong).contains(claim.get("point")) && mills(&sound).is_empty()
            }
            "contrast-blocks" => {
                let point = better.to().to_string();
                mills(&wrong).contains(&point) || threats(&position).contains(&point)
            }
            "contrast-spoils" => {
                let turn = sound.parse_turn(claim.get("turn")).unwrap();
                turn == self.line[0] && gets(self.judge, &sound, turn) != Outcome::Win
            }
            "contrast-takes" => better.takes(),
            "contrast-point" => {
                let point = position.rules().board().point(claim.get("point")).unwrap();
                let is_crossing = neighbours(&position, point).len() >= 4;
                sound.man_at(point) == Some(position.mover())
                    && wrong.man_at(point).is_none()
                    && is_crossing == (claim.get("is_crossing") == "yes")
            }
            "contrast-room" => {
                let side = claim.side();
                let said =
                    ["own", "other", "own_instead", "other_instead"].map(|name| claim.get(name));
                said == [
                    steps(&sound, side),
                    steps(&sound, !side),
                    steps(&wrong, side),
                    steps(&wrong, !side),
                ]
            }
            "contrast-threat" => {
                let mut named = ["point", "second"].map(|name| claim.get(name)).into_iter();
                named.all(|at| at == "none" || threats(&sound).contains(at))
            }
            other => panic!("{other} has no check"),
        }
    }
}
