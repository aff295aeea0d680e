//! Tells the moves of a game from the words around them.
//!
//! Titles and remarks may name points too. Where the layout shows that they are not moves, they
//! are skipped and reported. Where it does not, they are marked as doubtful, which is an error.

use super::action::Action;
use super::error::Fault;
use super::lines::{Gap, Line, Run};
use super::unread;
use super::words::{Kind, Word};
use crate::text::excerpt;

/// After a move, these start a remark of their own. Other words, like "was", may be about a move
/// that was never played; and after a comma, so may all but the conjunctions.
const CONJUNCTIONS: &str = "and then but when so why what";
const SENTENCE_STARTS: &str = "here now at after how who where we he she they it my the this that \
    white black resign resigns resigned draw drawn game end mill good nice thanks gg etc";

const PREDICATES: &str =
    "is was would could should might may looks seems wins loses draws instead or";

/// Labels that say only what plainly follows.
const PLAIN_LABELS: [&str; 6] = ["then", "position", "fen", "moves", "startpos", "setup"];

#[derive(Default)]
pub struct Sifted<'a> {
    pub words: Vec<Word<'a>>,
    /// The lines of prose above the moves.
    pub titles: Vec<&'a str>,
    pub ignored: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Play,
    Skip,
    Doubt,
}

/// How the moves that are played so far were laid out.
#[derive(Clone, Default)]
struct Habits {
    runs: usize,
    widest_gap: Gap,
    /// Whether lines begin with a move that has no number.
    wraps: bool,
    has_capitals: bool,
    has_small_letters: bool,
    numbers: usize,
    last_number: u32,
    turns_since_number: usize,
    has_ended: bool,
}

pub fn sift<'a>(lines: &mut [Line<'a>], has_start: bool) -> Result<Sifted<'a>, Fault> {
    settle_bare_numbers(lines);
    let runs: Vec<Run> = lines.iter().flat_map(Line::runs).collect();
    let first = first_of_the_list(&runs);
    let head = || runs[..first].iter().flat_map(|run| run.words);
    let (comments, others): (Vec<&Word>, Vec<&Word>) =
        head().partition(|word| word.kind == Kind::Comment);
    let described = others.iter().map(|word| word.text);
    if !has_start && first < runs.len() && unread::lists_men(described.clone()) {
        let text = described.collect::<Vec<_>>().join(" ");
        return Err(Fault::UnknownPosition(excerpt(&text)));
    }
    if !has_start && unread::lets_black_start(&described.collect::<Vec<_>>()) {
        return Err(Fault::BlackStarts);
    }
    if let Some(comment) =
        comments.iter().find(|word| !has_start && unread::looks_like_position(word.text))
    {
        return Err(Fault::UnknownPosition(excerpt(comment.text)));
    }

    let last_firm = runs.iter().rposition(is_firm).unwrap_or(0);
    let (mut habits, mut verdicts) = (Habits::default(), Vec::new());
    // The last run that is played, and the habits before it.
    let mut last = None;
    for (nth, run) in runs.iter().enumerate() {
        let verdict = match nth {
            _ if run.words.iter().any(|word| word.kind == Kind::OpenComment) => Verdict::Play,
            _ if run.moves == 0 && run.is_clean() => Verdict::Play,
            // "From move 12:" is the only number that such a list has.
            _ if nth + 1 == first
                && names_its_number(run)
                && runs.get(first).is_some_and(|next| next.numbered == 0) =>
            {
                Verdict::Play
            }
            _ if run.moves == 0 || nth < first => Verdict::Skip,
            _ if nth == first => opening(run, &runs[..nth], &runs[nth + 1..]),
            _ if nth <= last_firm && !habits.has_ended => amid(run),
            _ => habits.judge_late(run),
        };
        if verdict == Verdict::Play {
            last = if run.moves > 0 { Some((nth, habits.clone())) } else { last };
            habits.learn(run, run.words);
        }
        verdicts.push(verdict);
    }
    let cut = last.and_then(|(nth, before)| Some((nth, before.judge_last_move(&runs[nth])?)));
    Ok(gather(&runs, &verdicts, cut))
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
    let from_move_one = first_list.filter(|&nth| runs[nth].starts_game());
    let first_move = || runs.iter().position(|run| run.moves > 0 && run.starts_line());
    from_move_one
        .or_else(|| runs.iter().position(Run::may_open))
        .or_else(first_move)
        .unwrap_or(runs.len())
}

fn names_its_number(run: &Run) -> bool {
    matches!(run.words, [only] if only.is_number() && only.text.starts_with(char::is_alphabetic))
}

/// Whether the list surely reaches this far.
fn is_firm(run: &Run) -> bool {
    let is_numbered = run.numbered > 0 && (run.moves > 1 || run.sequel().is_none());
    run.starts_line() && is_numbered || run.is_clean() && run.has_end() || run.numbered > 2
}

/// With no number to vouch for it, the first move must be the first thing that looks like one.
fn opening(run: &Run, before: &[Run], after: &[Run]) -> Verdict {
    let first_move = |run: &Run| run.words.iter().find_map(Word::action);
    let next = after.iter().find(|run| run.moves > 0);
    let is_rival = |other: &Run| other.moves > 0 && first_move(other) != first_move(run);
    let is_outdone = next.is_some_and(|next| next.moves > run.moves);
    if run.number().is_some() {
        let is_quoted = run.moves <= 2 && !run.is_clean();
        let is_another_list = |next: &Run| {
            let starts_again =
                !run.follows_label() && after.iter().any(|other| other.number() == run.number());
            run.is_marked()
                || starts_again
                || next.is_clean() && after.iter().all(|run| run.numbered == 0)
        };
        return if is_quoted && next.is_some_and(is_another_list) {
            Verdict::Doubt
        } else {
            Verdict::Play
        };
    }
    let is_quoted = match run.moves {
        3.. => {
            let mut cases = run.words.iter().filter_map(|word| word.action()?.is_capital());
            !run.starts_line() && !run.follows_label() && cases.next() != cases.next()
        }
        _ if !run.starts_line() => !run.follows_label() || is_outdone,
        _ => {
            let case = |run: &Run| first_move(run).and_then(Action::is_capital);
            let later: Vec<&Run> =
                after.iter().filter(|run| run.moves > 0 && run.is_clean()).collect();
            let strange = later.iter().filter(|later| case(later) != case(run));
            let strangers: usize = strange.map(|later| later.moves).sum();
            is_outdone && run.is_marked()
                || run.moves == 1 && 2 * strangers > later.iter().map(|later| later.moves).sum()
        }
    };
    if is_quoted || before.iter().any(is_rival) { Verdict::Doubt } else { Verdict::Play }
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

impl Habits {
    fn learn(&mut self, run: &Run, words: &[Word]) {
        if run.moves > 0 {
            if self.runs > 0 && run.starts_line() {
                self.widest_gap = self.widest_gap.max(run.line.gap);
            }
            self.wraps |= run.number().is_none() && (self.runs > 0 || run.moves == 1);
            self.runs += 1;
        }
        let mut depth = 0;
        for word in words {
            match word.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth -= 1,
                _ if depth > 0 => {}
                Kind::Number { value, .. } => {
                    (self.last_number, self.turns_since_number) = (value, 0);
                    self.numbers += 1;
                }
                Kind::End(_) => self.has_ended = self.runs > 0,
                _ => self.turns_since_number += usize::from(word.is_turn()),
            }
            match word.action().and_then(Action::is_capital) {
                Some(true) => self.has_capitals = true,
                Some(false) => self.has_small_letters = true,
                None => {}
            }
        }
    }

    /// Whether the next turn would have a number before it.
    fn awaits_number(&self) -> bool {
        self.numbers > 0 && self.turns_since_number == 2
    }

    /// Whether `word` is in a letter case that no move before it had.
    fn is_strange(&self, word: &Word) -> bool {
        match word.action().and_then(Action::is_capital) {
            Some(true) => self.has_small_letters && !self.has_capitals,
            Some(false) => self.has_capitals && !self.has_small_letters,
            None => false,
        }
    }

    /// Judges moves that come after the last that is sure.
    fn judge_late(&self, run: &Run) -> Verdict {
        let is_apart = run.line.gap > self.widest_gap;
        let looks_back = run.number().is_some_and(|(number, _)| {
            number < self.last_number || number == self.last_number && self.awaits_number()
        });
        let is_strange =
            run.words.iter().find(|word| word.is_move()).is_some_and(|word| self.is_strange(word));
        let is_chatty = is_strange || run.is_marked() || run.sequel().is_some();
        let is_fenced_off = is_apart && run.line.gap == Gap::Fence;

        if run.moves <= 2 && (self.has_ended || looks_back) {
            return Verdict::Skip;
        } else if self.has_ended {
            return Verdict::Doubt;
        } else if !run.starts_line() {
            // One stray word does not end a list: the numbers must vouch for what follows it.
            let before = &run.line.words[..run.start];
            let is_resumed = before.len() > 1 && before[before.len() - 2].kind != Kind::Prose;
            let is_mention = run.moves == 1 && run.numbered == 0 && !run.follows_label();
            return match run.moves {
                _ if is_resumed && !is_chatty => Verdict::Play,
                _ if is_resumed && run.numbered > 0 && !run.is_marked() => Verdict::Doubt,
                ..=2 if is_apart || is_chatty || is_mention => Verdict::Skip,
                _ => Verdict::Doubt,
            };
        } else if run.moves > 1 || run.numbered > 0 {
            let is_doubtful = is_apart && (self.numbers > 0 || is_chatty || is_fenced_off);
            return if is_doubtful { Verdict::Doubt } else { Verdict::Play };
        }

        // A lone point starts the line.
        let is_out_of_place = is_apart || self.awaits_number();
        match run.sequel() {
            None if !run.words.iter().any(Word::is_turn) => Verdict::Play,
            _ if is_fenced_off || is_out_of_place && is_chatty => Verdict::Skip,
            Some(_) if is_strange || !self.wraps && !is_followed_by_sentence(run) => Verdict::Skip,
            Some(_) => Verdict::Doubt,
            None if is_strange || run.is_marked() && !self.wraps => Verdict::Doubt,
            None if is_out_of_place && self.numbers > 0 => Verdict::Doubt,
            None => Verdict::Play,
        }
    }

    /// The very last move may be the first word of a remark. If so, gives its place in `run`.
    fn judge_last_move(mut self, run: &Run) -> Option<(usize, Verdict)> {
        let place = run.words.iter().rposition(|word| !matches!(word.kind, Kind::Glyph(_)))?;
        let (last, before) =
            (run.words.get(place).filter(|word| word.is_turn())?, &run.words[..place]);
        self.learn(run, before);
        let (is_strange, has_sequel) = (self.is_strange(last), run.sequel().is_some());
        let is_extra = self.numbers > 1 && self.awaits_number();
        let verdict = if last.kind == Kind::Unreadable
            || before.last().is_some_and(Word::is_number) && (run.moves > 1 || !is_subject(run))
        {
            return None;
        } else if is_extra && (has_sequel || run.is_marked()) || is_strange && has_sequel {
            Verdict::Skip
        } else if is_strange && run.is_marked() || has_sequel && !is_followed_by_sentence(run) {
            Verdict::Doubt
        } else {
            return None;
        };
        Some((place, verdict))
    }
}

/// Whether the words after a run plainly say something about it.
fn is_subject(run: &Run) -> bool {
    run.sequel()
        .is_some_and(|next| PREDICATES.split(' ').any(|word| word.eq_ignore_ascii_case(next.text)))
}

fn is_followed_by_sentence(run: &Run) -> bool {
    let Some(next) = run.sequel() else { return false };
    let seam = run.line.quote(run.end() - 1..run.end() + 1);
    let mut letters = next.text.chars();
    let is_capitalised = letters.next().is_some_and(char::is_uppercase)
        && letters.next().is_some_and(char::is_lowercase);
    // "d1 and d2" may both be the subject.
    let is_paired = run.line.words.get(run.end() + 1).is_some_and(Word::is_lettered);
    let is_among = |words: &str| words.split(' ').any(|word| word.eq_ignore_ascii_case(next.text));
    let is_new =
        is_capitalised || is_among(SENTENCE_STARTS) || !next.text.contains(char::is_alphabetic);
    !is_paired && (seam.contains('.') || is_among(CONJUNCTIONS) || is_new && !seam.contains(','))
}

/// Carries out the verdicts. `cut` overrules one, from a word of that run on.
fn gather<'a>(
    runs: &[Run<'_, 'a>],
    verdicts: &[Verdict],
    cut: Option<(usize, (usize, Verdict))>,
) -> Sifted<'a> {
    let mut sifted = Sifted::default();
    let mut has_moves = false;
    // The first word of the line that is being skipped; and what was skipped since the last move.
    let (mut skipped_from, mut stray): (Option<usize>, Option<Word>) = (None, None);
    for (nth, (run, &verdict)) in runs.iter().zip(verdicts).enumerate() {
        let (played, verdict) = match (cut, verdict) {
            (Some((cut, overruled)), _) if cut == nth => overruled,
            (_, Verdict::Play) => (run.words.len(), verdict),
            _ => (0, verdict),
        };
        if played > 0 && run.moves > 0 {
            sifted.words.extend(stray.take());
            has_moves = true;
        }
        sifted.words.extend(&run.words[..played]);
        match verdict {
            Verdict::Play => {}
            Verdict::Doubt => {
                let text = run.line.quote(run.start + played..run.line.words.len());
                sifted.words.push(Word { kind: Kind::Doubtful, text, at: run.words[played].at });
                break;
            }
            Verdict::Skip => {
                let from = *skipped_from.get_or_insert(run.start + played);
                if run.sequel().is_some() && verdicts[nth + 1] == Verdict::Skip {
                    continue;
                }
                skipped_from = None;
                let (words, text) =
                    (&run.line.words[from..run.end()], run.line.quote(from..run.end()));
                let is_line = words.len() == run.line.words.len();
                if has_moves && !(is_line && is_rule(text)) {
                    stray.get_or_insert(Word { kind: Kind::Prose, text, at: words[0].at });
                }
                if !words.iter().all(says_nothing) {
                    sifted.ignored.push(text);
                    sifted.titles.extend((is_line && !has_moves).then_some(text));
                }
            }
        }
    }
    sifted
}

/// Whether a line is only drawn across the page.
fn is_rule(text: &str) -> bool {
    text.chars().count() > 2 && !text.contains(char::is_alphanumeric)
}

fn says_nothing(word: &Word) -> bool {
    let text = word.text.trim_matches(|c: char| !c.is_alphanumeric());
    text.is_empty() || PLAIN_LABELS.iter().any(|label| label.eq_ignore_ascii_case(text))
}
