//! Positions and names as other programs write them.

use crate::point::Point;
use crate::position::Position;
use crate::rules::{Game, Rules};
use crate::setup::{PositionError, Setup, parse_hand, parse_side};
use crate::side::Side;
use crate::text::{excerpt, is_gap};

/// Inner, middle and outer ring, each clockwise from its top middle.
const SANMILL_POINTS: &str =
    "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7";
/// Outer, middle and inner ring, each clockwise from its left middle.
const MALOM_POINTS: &str =
    "a4 a7 d7 g7 g4 g1 d1 a1 b4 b6 d6 f6 f4 f2 d2 b2 c4 c5 d5 e5 e4 e3 d3 c3";
const PENDING: &str =
    "a removal is pending, which is half a turn; give the position before or after that turn";

/// The game that a `Variant` tag names; `None` for Sanmill's "Custom".
pub fn variant(name: &str) -> Result<Option<Rules>, String> {
    let letters =
        |name: &str| name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    match letters(name).as_str() {
        "" | "custom" => Ok(None),
        "twelvemensmorris" => Ok(Rules::from(Game::Morabaraba).with_full_board_loses(true).ok()),
        plain => match Game::ALL.iter().find(|game| letters(game.name()) == plain) {
            Some(&game) => Ok(Some(game.into())),
            None => name.parse().map(Some).map_err(|error| format!("the Variant tag: {error}")),
        },
    }
}

/// The point that PlayOK gives this number.
pub fn numbered_point(rules: Rules, name: &str) -> Option<Point> {
    let nth = name.parse::<usize>().ok()?.checked_sub(1)?;
    rules.board().points().nth(nth).filter(|_| rules.board().size() == 24)
}

/// The part of `line` that is meant as a position, in any format, whether sound or not.
pub fn find_position(line: &str) -> Option<&str> {
    let is_rows = |word: &&str| {
        let marks = word.matches(['W', 'B', 'w', 'b', '.', '…', 'O', 'o', '@', '*', '/']).count();
        word.matches('/').count() >= 2 && 4 * marks >= 3 * word.chars().count()
    };
    // A label such as "FEN:" may come first.
    let text =
        line.split_once(": ").filter(|(label, _)| label.chars().all(|c| c.is_ascii_alphabetic()));
    let text = text.map_or(line, |(_, text)| text).trim_matches(|c| is_gap(c) || c == '"');
    let before_comment = text.split(['{', ';']).next()?;
    let first = before_comment.split(|c| is_gap(c) || c == '_').next();
    (first.filter(is_rows).is_some() || is_malom(before_comment)).then_some(text)
}

fn is_malom(text: &str) -> bool {
    let is_cell = |field: &str| matches!(field.trim(), "-1" | "0" | "1");
    text.split(',').take(8).filter(|field| is_cell(field)).count() >= 7
}

/// Reads a position in our text, Sanmill's FEN or Malom's line.
pub fn position(rules: Rules, text: &str) -> Result<Position, PositionError> {
    let (name, read): (_, fn(Rules, &str) -> _) = if is_malom(text) {
        ("Malom position", malom)
    } else if text.contains(['*', '@', 'O']) {
        ("Sanmill FEN", sanmill)
    } else {
        return Position::parse(rules, text);
    };
    let setup = if rules.board().size() == 24 {
        read(rules, text)
    } else {
        Err(format!("it has 24 points, and {rules} has {}", rules.board().size()))
    };
    setup.map_err(|why| PositionError(format!("{name}: {why}")))?.validate()
}

fn sanmill(rules: Rules, text: &str) -> Result<Setup, String> {
    let fields: Vec<&str> = text.split(is_gap).filter(|field| !field.is_empty()).collect();
    let &[rings, mover, _, action, white, white_hand, black, black_hand, ..] = &fields[..] else {
        return Err(format!("it has {} fields, and needs at least 8", fields.len()));
    };
    if action.eq_ignore_ascii_case("r") {
        return Err(PENDING.into());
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
    let mut setup = arrange(rules, SANMILL_POINTS, men, [white, black])?;
    setup.mover = parse_side(mover).map_err(|error| error.0)?;
    for (side, hand) in Side::BOTH.into_iter().zip([white_hand, black_hand]) {
        setup.hands[side] = parse_hand(side, hand).map_err(|error| error.0)?;
    }
    Ok(setup)
}

fn malom(rules: Rules, text: &str) -> Result<Setup, String> {
    let fields: Vec<&str> = text.split(',').map(str::trim).collect();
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
        setup.put(point, man?);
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
