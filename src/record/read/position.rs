//! Positions, as we and other programs write them.

use super::action::Action;
use crate::game::error::{PositionError, PositionErrorKind};
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::setup::{Setup, parse_hand, parse_side};
use crate::game::side::Side;
use crate::record::fen::RINGS;
use crate::text::{excerpt, is_break, is_gap, is_space};

/// Outer, middle and inner ring, each clockwise from its left middle.
const MALOM_POINTS: &str =
    "a4 a7 d7 g7 g4 g1 d1 a1 b4 b6 d6 f6 f4 f2 d2 b2 c4 c5 d5 e5 e4 e3 d3 c3";
const PENDING: &str =
    "a removal is pending, which is half a turn; give the position before or after that turn";

/// No layout has more characters than this before its first space, or in all for Malom's.
const LONGEST_ROWS: usize = 48;
const LONGEST_MALOM: usize = 400;

/// The text after the position that starts `text`, whether that is sound or not.
pub fn skip(text: &str) -> Option<&str> {
    if is_malom(text) {
        let line = prefix(text, LONGEST_MALOM, |c| !is_break(c));
        let name = line.to_ascii_lowercase().find("malom").map(|at| at + "malom".len());
        let unnamed = line.contains("-1").then(|| &text[line.len()..]);
        return name.map(|end| text[end..].trim_start_matches('2')).or(unnamed);
    } else if let Some(rest) = strip_startpos(text) {
        return Some(rest);
    }
    // Nearly every word is no position, so the cheapest test comes first.
    let word =
        Some(prefix(text, LONGEST_ROWS, |c| !is_gap(c))).filter(|word| word.contains('/'))?;
    let rows = prefix(word, LONGEST_ROWS, |c| !"_:=,;\"'`“”([{<".contains(c));
    let marks = rows.matches(['W', 'B', 'w', 'b', '.', '…', 'O', 'o', '@', '*', '/']).count();
    let slashes = rows.matches('/').count();
    let length = rows.replace('…', "...").chars().count();
    if slashes < 2 || length < 9.max(3 * slashes) || 4 * marks < 3 * rows.chars().count() {
        return None;
    }
    let mut rest = &text[rows.len()..];
    for _ in 0..if is_sanmill(rows) { 7 } else { 3 } {
        let field = rest.trim_start_matches(|c| is_space(c) || c == '_');
        rest = field.trim_start_matches(|c: char| c.is_alphanumeric() || c == '-');
    }
    // Sanmill's later fields vary by release: they are numbers, or like `ids:nodes`.
    while is_sanmill(rows) && rest.starts_with(is_space) {
        let text = rest.trim_start_matches(is_space);
        let field = prefix(text, LONGEST_ROWS, |c| !is_gap(c) && !"\"'`”".contains(c));
        let (name, value) = field.split_once(':').unwrap_or_default();
        let is_named = name.starts_with(char::is_alphabetic) && !value.is_empty();
        if !is_named && field.parse::<i128>().is_err() || name.eq_ignore_ascii_case("moves") {
            break;
        }
        rest = &text[field.len()..];
    }
    Some(rest)
}

/// At most the first `most` characters of `text`, for as long as they pass `test`.
fn prefix(text: &str, most: usize, test: impl Fn(char) -> bool) -> &str {
    &text[..text.chars().take(most).take_while(|&c| test(c)).map(char::len_utf8).sum()]
}

/// Engines call the empty board this.
fn strip_startpos(text: &str) -> Option<&str> {
    let (word, rest) = text.split_at_checked("startpos".len())?;
    (word.eq_ignore_ascii_case("startpos") && !rest.starts_with(char::is_alphanumeric))
        .then_some(rest)
}

fn is_sanmill(text: &str) -> bool {
    text.contains(['*', '@', 'O'])
}

fn malom_fields(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\t']).map(|field| field.trim_matches(is_gap))
}

fn is_malom(text: &str) -> bool {
    let is_sign = |c| matches!(c, '-' | '0' | '1' | ',' | ';') || is_space(c);
    let start = prefix(text, LONGEST_ROWS, is_sign);
    let is_point = |field: &&str| matches!(*field, "-1" | "0" | "1");
    start.len() > 12 && malom_fields(start).take(8).filter(is_point).count() >= 7
}

/// Reads a position in our text, Sanmill's FEN or Malom's line.
pub fn read(rules: Rules, text: &str) -> Result<Position, PositionError> {
    Position::new(read_setup(rules, text)?)
}

/// If `text` is a FEN in which a removal is pending: its men, with the side that is to take one.
pub fn read_pending(rules: Rules, text: &str) -> Option<Result<Setup, PositionError>> {
    let mut fields: Vec<&str> = text.split(is_gap).filter(|field| !field.is_empty()).collect();
    let [_, _, phase, action, ..] = &mut fields[..] else { return None };
    let is_pending = action.eq_ignore_ascii_case("r") && !phase.eq_ignore_ascii_case("o");
    *action = "p";
    (is_sanmill(text) && is_pending).then(|| read_setup(rules, &fields.join(" ")))
}

fn read_setup(rules: Rules, text: &str) -> Result<Setup, PositionError> {
    let (name, read): (_, fn(Rules, &str) -> _) = if is_malom(text) {
        ("Malom position", malom)
    } else if strip_startpos(text) == Some("") {
        return Ok(Setup::new(rules));
    } else if is_sanmill(text) {
        ("Sanmill FEN", sanmill)
    } else {
        return Setup::parse(rules, text);
    };
    let setup = if rules.board().size() == 24 {
        read(rules, text)
    } else {
        Err(format!("it has 24 points, and {rules} has {}", rules.board().size()))
    };
    setup.map_err(|why| PositionErrorKind::Unreadable.because(format!("{name}: {why}")))
}

fn sanmill(rules: Rules, text: &str) -> Result<Setup, String> {
    let fields: Vec<&str> = text.split(is_gap).filter(|field| !field.is_empty()).collect();
    let &[rings, mover, phase, action, white, white_hand, black, black_hand, ref later @ ..] =
        &fields[..]
    else {
        return Err(format!("it has {} fields, and needs at least 8", fields.len()));
    };
    let is_over = phase.eq_ignore_ascii_case("o");
    if action.eq_ignore_ascii_case("r") && !is_over {
        return Err(PENDING.into());
    }
    let is_move =
        |field: &&&str| Action::take(field).is_some_and(|(action, _)| !action.is_numbered());
    if let Some(first) = later.iter().find(is_move) {
        return Err(format!(
            "moves follow it, from \"{}\", where only a position may stand",
            excerpt(first)
        ));
    }
    if !rings.split('/').map(|ring| ring.chars().count()).eq([8; 3]) {
        return Err(format!("\"{}\" is not three rings of eight points", excerpt(rings)));
    }
    let men = rings.chars().filter(|&c| c != '/').map(|c| match c {
        'O' | 'o' => Ok(Some(Side::White)),
        '@' => Ok(Some(Side::Black)),
        '*' => Ok(None),
        _ => Err(format!("\"{}\" has a sign that is not O, @ or *", excerpt(rings))),
    });
    let mut setup = arrange(rules, RINGS, men, [white, black])?;
    setup.mover = parse_side(mover).map_err(|error| error.to_string())?;
    for (side, hand) in Side::BOTH.into_iter().zip([white_hand, black_hand]) {
        setup.hands[side] = parse_hand(side, hand).map_err(|error| error.to_string())?;
    }
    Ok(if is_over { finished(setup) } else { setup })
}

/// Sanmill may leave the turn with the winner of a finished game. Ours passes to the loser.
fn finished(stated: Setup) -> Setup {
    let is_full = Side::BOTH.map(|side| stated.men[side].len()).iter().sum::<u8>() == 24;
    let first = if is_full { Side::White } else { stated.mover };
    let choices = [first, !first].map(|mover| Position::new(Setup { mover, ..stated }));
    let valid = choices.into_iter().flatten();
    valid.min_by_key(|position| position.end().is_none()).map_or(stated, Setup::from)
}

fn malom(rules: Rules, text: &str) -> Result<Setup, String> {
    let fields: Vec<&str> = malom_fields(text).collect();
    let ends_well = text.to_ascii_lowercase().trim_end_matches('2').ends_with("malom");
    if fields.len() < 34 || !ends_well {
        return Err("it needs at least 34 fields, and \"malom\" or \"malom2\" as the last".into());
    }
    match fields[32].to_ascii_lowercase().as_str() {
        "false" => {}
        "true" => return Err(PENDING.into()),
        other => return Err(format!("field 32 is \"{}\", not True or False", excerpt(other))),
    }
    let man = |nth: usize| match fields[nth] {
        "0" => Ok(Some(Side::White)),
        "1" => Ok(Some(Side::Black)),
        "-1" => Ok(None),
        other => Err(format!("field {nth} is \"{}\", not -1, 0 or 1", excerpt(other))),
    };
    let mut setup = arrange(rules, MALOM_POINTS, (0..24).map(man), [fields[30], fields[31]])?;
    setup.mover = man(24)?.ok_or("field 24 names no side to move")?;
    for (side, placed) in Side::BOTH.into_iter().zip([fields[28], fields[29]]) {
        let hand = placed.parse().ok().and_then(|placed| rules.men().checked_sub(placed));
        let hand = hand.ok_or_else(|| {
            format!(
                "{side} has placed \"{}\" men, but {rules} gives {}",
                excerpt(placed),
                rules.men()
            )
        })?;
        if fields[27] == "2" && hand > 0 {
            return Err(format!(
                "field 27 says that placing is over, but in {rules} {side} holds {hand}"
            ));
        }
        setup.hands[side] = hand;
    }
    Ok(setup)
}

/// Puts `men` on the points named in `order`, and checks them against the stated `counts`.
fn arrange(
    rules: Rules,
    order: &str,
    men: impl Iterator<Item = Result<Option<Side>, String>>,
    counts: [&str; 2],
) -> Result<Setup, String> {
    let mut setup = Setup::new(rules);
    for (point, man) in order.split(' ').filter_map(|name| rules.board().point(name)).zip(men) {
        setup.set(point, man?);
    }
    for (side, stated) in Side::BOTH.into_iter().zip(counts) {
        let shown = setup.men[side].len();
        if stated.parse() != Ok(shown) {
            return Err(format!(
                "it shows {shown} men of {side}'s, but counts \"{}\"",
                excerpt(stated)
            ));
        }
    }
    Ok(setup)
}
