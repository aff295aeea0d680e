//! Tells the moves of a game from the words around them.
//!
//! Titles and remarks may name points too. Where the layout shows that they are not moves, they
//! are skipped and reported. Where it does not, they are marked as doubtful, which is an error.

use super::action::Action;
use super::lines::{Gap, Line};
use super::run::Run;
use super::words::{Kind, Word, is_among};

/// After a move, these start a remark of their own. Other words, like "was", may be about a move
/// that was never played; and after a comma, so may all but the conjunctions.
const CONJUNCTIONS: &str = "and then but when so why what";
const SENTENCE_STARTS: &str = "here now at after how who where we he she they it my the this that \
    white black resign resigns resigned draw drawn game end mill good nice thanks gg etc";
const PREDICATES: &str =
    "is was would could should might may looks seems wins loses draws instead or";
/// Labels that say only what plainly follows.
const PLAIN_LABELS: &str = "then position fen moves startpos setup";
/// A late move is compared with so many of the words before it.
const LOOK_BACK: usize = 16;

#[derive(Default)]
pub struct Sifted<'a> {
    pub words: Vec<Word<'a>>,
    /// What stands above the moves, or before the first on its line.
    pub head: Vec<Word<'a>>,
    /// The lines of prose above the moves.
    pub titles: Vec<&'a str>,
    pub ignored: Vec<&'a str>,
    /// The first moves that a blank or drawn line parts from those before.
    pub apart: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Play,
    Skip,
    Doubt,
}

/// The words that are played so far, and how their lines were laid out.
#[derive(Default)]
struct List<'a> {
    words: Vec<Word<'a>>,
    has_moves: bool,
    widest_gap: Gap,
    /// Whether lines begin with a move that has no number.
    wraps: bool,
}

pub fn sift<'a>(lines: &mut [Line<'a>]) -> Sifted<'a> {
    settle_bare_numbers(lines);
    let runs: Vec<Run> = lines.iter().flat_map(Line::runs).collect();
    let first = first_of_the_list(&runs);
    let played = played_words(&runs, first);
    let head = runs[..first].iter().flat_map(|run| run.words).copied().collect();
    Sifted { head, ..gather(lines, &played) }
}

/// The words of the list that begins with the `first` run, up to the first that is in doubt.
fn played_words<'a>(runs: &[Run<'_, 'a>], first: usize) -> Vec<Word<'a>> {
    let last_firm = runs.iter().rposition(is_firm).unwrap_or(0);
    let mut list = List::default();
    let mut last_played = None;
    for (nth, run) in runs.iter().enumerate() {
        let is_only_marks = run.moves == 0 && run.is_clean();
        let numbers_the_list = nth + 1 == first && is_only_number(run, runs.get(first));
        let verdict = if run.is_cut_off() || is_only_marks || numbers_the_list {
            Verdict::Play
        } else if run.moves == 0 || nth < first {
            Verdict::Skip
        } else if nth == first {
            opening(run, &runs[..nth], &runs[nth + 1..])
        } else if nth <= last_firm && !list.has_ended() {
            amid(run)
        } else {
            list.judge_late(run)
        };
        match verdict {
            Verdict::Play => {
                list.add(run);
                if run.moves > 0 {
                    last_played = Some(run);
                }
            }
            Verdict::Skip => {}
            Verdict::Doubt => {
                list.words.push(doubtful(run.line, run.start));
                break;
            }
        }
    }
    if let Some(run) = last_played {
        list.reconsider_last_move(run);
    }
    list.words
}

/// A number with no dot is a point where the moves are numbers. Among lettered moves it is a
/// move's number, unless it stands apart in a list whose numbers have dots.
fn settle_bare_numbers(lines: &mut [Line]) {
    let words =
        || lines.iter().flat_map(Line::runs).filter(Run::may_open).flat_map(|run| run.words);
    let lettered = words().filter(|word| word.is_lettered()).count();
    if 2 * lettered < words().filter(|word| word.is_move()).count() {
        return;
    }
    let has_numbers = words().any(Word::is_number);
    for line in lines {
        let is_listed =
            line.runs().any(|run| run.numbered > 0) || line.words.iter().any(Word::is_lettered);
        let is_alone = line.words.len() == 1;
        for word in line.words.iter_mut().filter(|word| word.is_move() && !word.is_lettered()) {
            word.kind = match word.action().and_then(Action::bare_number) {
                Some(value) if is_listed || is_alone && !has_numbers => {
                    Kind::Number { value, is_blacks: false }
                }
                _ if is_listed => word.kind,
                _ => Kind::Prose,
            };
        }
    }
}

/// Where the moves begin; past the end if there are none.
fn first_of_the_list(runs: &[Run]) -> usize {
    let first_list = runs.iter().position(|run| run.is_list() || run.starts_game());
    if let Some(nth) = first_list
        && runs[nth].starts_game()
    {
        return nth;
    }
    if let Some(nth) = runs.iter().position(Run::may_open) {
        return nth;
    }
    runs.iter().position(|run| run.moves > 0 && run.starts_line()).unwrap_or(runs.len())
}

/// Whether `run` is the number in "From move 12:", and the `list` has none of its own.
fn is_only_number(run: &Run, list: Option<&Run>) -> bool {
    matches!(run.words, [only] if only.is_number() && only.text.starts_with(char::is_alphabetic))
        && list.is_some_and(|list| list.numbered == 0)
}

/// Whether the list surely reaches this far.
fn is_firm(run: &Run) -> bool {
    let is_numbered = run.numbered > 0 && (run.moves > 1 || run.sequel().is_none());
    run.starts_line() && is_numbered || run.is_clean() && run.has_end() || run.numbered > 2
}

/// The first moves may be quoted by a title. They are played where nothing suggests that.
fn opening(run: &Run, before: &[Run], after: &[Run]) -> Verdict {
    let is_doubtful = match run.number() {
        Some(_) => may_quote_numbered_moves(run, after),
        None => may_quote_bare_moves(run, before, after),
    };
    if is_doubtful { Verdict::Doubt } else { Verdict::Play }
}

/// As in "Why not 1. d6?", above the game itself.
fn may_quote_numbered_moves(run: &Run, after: &[Run]) -> bool {
    let has_more_moves = after.iter().any(|other| other.moves > 0);
    if run.moves > 2 || run.is_clean() || !has_more_moves {
        return false;
    }
    let starts_again =
        !run.follows_label() && after.iter().any(|other| other.number() == run.number());
    let goes_on = !starts_again && after.iter().any(|other| other.numbered > 0);
    run.is_marked() || !goes_on
}

/// As in "Reply to d6 f4", or "Board A1 d6 f4".
fn may_quote_bare_moves(run: &Run, before: &[Run], after: &[Run]) -> bool {
    let first_move = |run: &Run| run.words.iter().find_map(Word::action);
    if before.iter().any(|other| other.moves > 0 && first_move(other) != first_move(run)) {
        return true;
    }
    let is_short = run.moves <= 2;
    let is_in_sentence = !run.starts_line() && !run.follows_label();
    if is_short && is_in_sentence {
        return true;
    }
    let next = after.iter().find(|run| run.moves > 0);
    if changes_case_at_once(run, next) && (is_in_sentence || run.moves == 1) {
        return true;
    }
    let is_outdone = is_short && next.is_some_and(|next| next.moves > run.moves);
    is_outdone && (run.is_marked() || !run.starts_line())
}

/// Whether the first two lettered moves, of `run` and then of the `next`, differ in letter case.
fn changes_case_at_once(run: &Run, next: Option<&Run>) -> bool {
    let later = next.map_or(&[][..], |next| next.words);
    let mut cases = run.words.iter().chain(later).filter_map(Word::is_capital);
    let Some(first) = cases.next() else { return false };
    cases.next() == Some(!first)
}

/// Within the list, the numbers will show whether this was right.
fn amid(run: &Run) -> Verdict {
    let is_played = if run.starts_line() {
        run.numbered > 0 || run.moves > 1 || run.sequel().is_none()
    } else {
        let goes_on = run.follows_label() || run.line.words[0].kind != Kind::Prose;
        run.numbered > 1 || goes_on && run.numbered > 0
    };
    if is_played { Verdict::Play } else { Verdict::Skip }
}

impl<'a> List<'a> {
    fn add(&mut self, run: &Run<'_, 'a>) {
        if run.moves > 0 {
            if self.has_moves && run.starts_line() {
                self.widest_gap = self.widest_gap.max(run.line.gap);
            }
            self.wraps |= run.number().is_none() && (self.has_moves || run.moves == 1);
            self.has_moves = true;
        }
        self.words.extend(run.words);
    }

    /// The last few turns, numbers, brackets and results, from the latest back.
    fn latest(&self) -> impl Iterator<Item = &Word<'a>> {
        let words = self.words.iter().rev().take(LOOK_BACK);
        words.filter(|word| word.is_turn() || !word.is_move() && !word.is_annotation())
    }

    fn has_ended(&self) -> bool {
        self.has_moves && self.latest().next().is_some_and(Word::is_end)
    }

    /// Whether the next turn would have a number before it.
    fn awaits_number(&self) -> bool {
        let turns = self.latest().take_while(|word| word.is_turn()).count();
        turns == 2 && self.latest().nth(turns).is_some_and(Word::is_number)
    }

    /// Whether `word` is in a letter case that none of the last moves had.
    fn is_strange(&self, word: &Word) -> bool {
        let has = |case| self.latest().any(|word| word.is_capital() == Some(case));
        word.is_capital().is_some_and(|case| has(!case) && !has(case))
    }

    /// Judges moves that come after the last that is sure.
    fn judge_late(&self, run: &Run) -> Verdict {
        let last_number = self.latest().find_map(Word::number);
        let looks_back = match (run.number(), last_number) {
            (Some(number), Some(last)) if number.value == last => self.awaits_number(),
            (Some(number), Some(last)) => number.value < last,
            _ => false,
        };
        let is_apart = run.line.gap > self.widest_gap;
        let is_strange = run.words.iter().any(|word| self.is_strange(word));
        let is_chatty = is_strange || run.is_marked() || run.sequel().is_some();
        if run.moves <= 2 && (self.has_ended() || looks_back) {
            // A remark on an earlier move: "2. a5 was the mistake".
            Verdict::Skip
        } else if self.has_ended() {
            // Too many moves for a remark, after the result.
            Verdict::Doubt
        } else if !run.starts_line() {
            judge_after_prose(run, is_apart, is_chatty)
        } else if run.is_lone() && is_chatty && run.words.iter().any(Word::is_turn) {
            self.judge_point(run, is_strange)
        } else if is_apart && (last_number.is_some() || is_chatty || run.line.gap == Gap::Fence) {
            // Further down the page than the list's own lines are from each other.
            Verdict::Doubt
        } else if run.is_lone() && run.words[0].is_turn() && self.awaits_number() {
            // The list numbers its pairs, and this turn lacks its number.
            Verdict::Doubt
        } else {
            Verdict::Play
        }
    }

    /// Judges the last point of `run`, which may be the first word of a remark.
    fn judge_point(&self, run: &Run, is_strange: bool) -> Verdict {
        let is_alone = run.starts_line() && run.is_lone();
        let is_apart = is_alone && run.line.gap > self.widest_gap;
        let is_out_of_place = is_apart || self.awaits_number() || self.has_ended();
        let breaks_layout = is_alone && !self.wraps;
        let may_be_subject = run.sequel().is_some() && !is_followed_by_sentence(run);
        // In another letter case than the moves, and with words after it: "A7 looks better".
        let starts_a_sentence = is_strange && run.sequel().is_some();
        // On a line of its own, in a list that has none such: "a7 wins".
        let is_a_remark = breaks_layout && may_be_subject;
        if is_out_of_place || starts_a_sentence || is_a_remark {
            Verdict::Skip
        } else if may_be_subject || is_strange || breaks_layout {
            Verdict::Doubt
        } else {
            Verdict::Play
        }
    }

    /// Takes back the very last move, which ends `run`, if the words after it may be about it.
    fn reconsider_last_move(&mut self, run: &Run<'_, 'a>) {
        let marks = run.words.iter().rev().take_while(|word| matches!(word.kind, Kind::Glyph(_)));
        let place = run.words.len() - marks.count() - 1;
        let last = &run.words[place];
        let is_subject = run.sequel().is_some_and(|next| is_among(next.text, PREDICATES));
        let is_vouched_for =
            place > 0 && run.words[place - 1].is_number() && (run.moves > 1 || !is_subject);
        let is_move = last.action().is_some_and(|action| action.to.is_some());
        if !is_move || is_vouched_for || run.sequel().is_none() && !run.is_marked() {
            return;
        }
        let move_and_marks = run.words.len() - place;
        let mut tail = self.words.split_off(self.words.partition_point(|word| word.at < last.at));
        match self.judge_point(run, self.is_strange(last)) {
            Verdict::Play => self.words.append(&mut tail),
            Verdict::Skip => self.words.extend(&tail[move_and_marks..]),
            Verdict::Doubt => self.words.push(doubtful(run.line, run.start + place)),
        }
    }
}

/// Judges late moves that have prose before them on their line.
fn judge_after_prose(run: &Run, is_apart: bool, is_chatty: bool) -> Verdict {
    // One stray word does not end a list: the numbers must vouch for what follows it.
    let is_resumed = run.start > 1 && run.line.words[run.start - 2].kind != Kind::Prose;
    if is_resumed && !is_chatty {
        return Verdict::Play;
    }
    if is_resumed && run.numbered > 0 && !run.is_marked() {
        return Verdict::Doubt;
    }
    let is_remark = is_apart || is_chatty || run.is_lone() && !run.follows_label();
    if run.moves <= 2 && is_remark { Verdict::Skip } else { Verdict::Doubt }
}

fn is_followed_by_sentence(run: &Run) -> bool {
    let Some(next) = run.sequel() else { return false };
    let seam = run.line.quote(&run.line.words[run.end() - 1..=run.end()]);
    let mut letters = next.text.chars();
    let is_capitalised = letters.next().is_some_and(char::is_uppercase)
        && letters.next().is_some_and(char::is_lowercase);
    // "d1 and d2" may both be the subject.
    let is_paired = run.line.words.get(run.end() + 1).is_some_and(Word::is_lettered);
    let is_new = is_capitalised
        || is_among(next.text, SENTENCE_STARTS)
        || !next.text.contains(char::is_alphabetic);
    if is_paired {
        return false;
    }
    seam.contains('.') || is_among(next.text, CONJUNCTIONS) || is_new && !seam.contains(',')
}

/// One word for the rest of a line.
fn doubtful<'a>(line: &Line<'a>, from: usize) -> Word<'a> {
    Word { kind: Kind::Doubtful, text: line.quote(&line.words[from..]), at: line.words[from].at }
}

/// Quotes all of `lines` that is not `played`. Between two moves it stays too, as a word of prose.
fn gather<'a>(lines: &[Line<'a>], played: &[Word<'a>]) -> Sifted<'a> {
    let place = |word: &Word| played.binary_search_by_key(&word.at, |word| word.at).ok();
    let mut sifted = Sifted::default();
    let mut has_moves = false;
    let mut is_parted = false;
    let mut stray = None;
    for line in lines {
        is_parted |= has_moves && line.gap > Gap::None;
        for words in line.words.chunk_by(|a, b| place(a).is_some() == place(b).is_some()) {
            let text = line.quote(words);
            let is_line = words.len() == line.words.len();
            if let Some(start) = place(&words[0]) {
                let words = &played[start..start + words.len()];
                if words.iter().any(Word::is_move) {
                    sifted.words.extend(stray.take());
                    if is_parted && sifted.apart.is_none() {
                        sifted.apart = Some(text);
                    }
                }
                has_moves |= words.iter().any(|word| word.is_move() || word.kind == Kind::Doubtful);
                sifted.words.extend(words);
                continue;
            }
            let is_rule = is_line && text.len() > 2 && !text.contains(char::is_alphanumeric);
            is_parted |= has_moves && is_rule;
            if has_moves && !is_rule {
                stray.get_or_insert(Word { kind: Kind::Prose, text, at: words[0].at });
            }
            if !words.iter().all(says_nothing) {
                sifted.ignored.push(text);
                if is_line && !has_moves {
                    sifted.titles.push(text);
                }
            }
        }
    }
    sifted
}

fn says_nothing(word: &Word) -> bool {
    let text = word.text.trim_matches(|c: char| !c.is_alphanumeric());
    text.is_empty() || is_among(text, PLAIN_LABELS)
}
