//! What the classes in `package/api.js` call. Games and positions cross as text, and answers as JSON.
//! An answer is `undefined` while a part of a table has yet to be downloaded.

#![cfg(target_family = "wasm")]
#![forbid(unsafe_code)]

use std::ops::Range;

use js_sys::{Function, Uint8Array};
use morris::json::{Chosen, Described, Probe, Reviewed};
use morris::play::{Evaluator, Opponent};
use morris::record::{read_position, read_records};
use morris::review::Review;
use morris::{Position, ReadError, Rules, Storage, TableError, Tablebase};
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn position(game: &str, text: Option<String>) -> Result<Position, JsError> {
    let rules = game.parse()?;
    Ok(text.map_or(Ok(Position::start(rules)), |text| read_position(rules, &text))?)
}

/// The position of this `text`, or the start, after `turn` if there is one.
#[wasm_bindgen]
pub fn describe(game: &str, text: Option<String>, turn: Option<String>) -> Result<String, JsError> {
    let before = position(game, text)?;
    let position = turn.map_or(Ok(before), |turn| before.play(before.parse_turn(&turn)?))?;
    Ok(serde_json::to_string(&Described::new(&position))?)
}

/// Whether the game's table is one file, that is read whole.
#[wasm_bindgen(js_name = isSmall)]
pub fn is_small(game: &str) -> Result<bool, JsError> {
    Ok(game.parse::<Rules>()?.is_small())
}

/// Calls `read(file, start, end)` for bytes: `null` means no such file, and `undefined` not yet.
struct Callback {
    read: Function,
    /// The address of the folder.
    folder: String,
}

impl Storage for Callback {
    fn read(&self, file: &str, range: Range<u64>) -> Result<Vec<u8>, ReadError> {
        let [start, end] = [range.start, range.end].map(|offset| JsValue::from(offset as f64));
        match self.read.call3(&JsValue::NULL, &file.into(), &start, &end) {
            Ok(bytes) if bytes.is_undefined() => Err(ReadError::Pending),
            Ok(bytes) if bytes.is_null() => Err(ReadError::Missing),
            Ok(bytes) => Ok(bytes.unchecked_into::<Uint8Array>().to_vec()),
            Err(_) => Err(ReadError::Failed("the download could not be read".into())),
        }
    }

    fn locate(&self, file: &str) -> String {
        format!("{}{file}", self.folder)
    }
}

#[wasm_bindgen]
pub struct Core(Tablebase);

fn unless_pending<T>(answer: Result<T, TableError>) -> Result<Option<T>, JsError> {
    match answer {
        Err(error) if error.is_pending() => Ok(None),
        answer => Ok(Some(answer?)),
    }
}

fn json(answer: Result<impl Serialize, TableError>) -> Result<Option<String>, JsError> {
    Ok(unless_pending(answer)?.map(|answer| serde_json::to_string(&answer)).transpose()?)
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(game: &str, bytes: Option<Vec<u8>>) -> Result<Core, JsError> {
        let rules = game.parse()?;
        Ok(Core(bytes.map_or(Ok(Tablebase::empty(rules)), |b| Tablebase::from_bytes(rules, b))?))
    }

    pub fn open(game: &str, read: Function, folder: String) -> Result<Option<Core>, JsError> {
        unless_pending(Tablebase::open(game.parse()?, Callback { read, folder }).map(Core))
    }

    /// The file with the net that the top level of this game goes by, unless it has that or needs none.
    #[wasm_bindgen(js_name = lackingNet)]
    pub fn lacking_net(&self) -> Option<String> {
        Evaluator::file(self.0.rules()).filter(|_| !self.0.evaluator().is_learned())
    }

    #[wasm_bindgen(js_name = takeNet)]
    pub fn take_net(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        let rules = self.0.rules();
        let evaluator = Evaluator::from_bytes(rules, bytes)?;
        self.0 = std::mem::replace(&mut self.0, Tablebase::empty(rules)).with_evaluator(evaluator);
        Ok(())
    }

    pub fn probe(&self, game: &str, text: String, traps: bool) -> Result<Option<String>, JsError> {
        let table = &self.0;
        let position = position(game, Some(text))?;
        let analysis =
            if traps { table.analyse_with_traps(&position) } else { table.analyse(&position) };
        let analysis = analysis.and_then(|analysis| table.measure(&position, analysis));
        json(analysis.map(|analysis| Probe::new(&position, &analysis)))
    }

    pub fn choose(
        &self,
        game: &str,
        line: Vec<String>,
        level: &str,
        seed: u32,
    ) -> Result<Option<String>, JsError> {
        let line = line
            .into_iter()
            .map(|text| position(game, Some(text)))
            .collect::<Result<Vec<_>, _>>()?;
        let choice = Opponent::new(level.parse()?, seed.into()).choose(&self.0, &line);
        json(choice.map(|choice| choice.map(Chosen::new)))
    }

    pub fn review(&self, text: &str) -> Result<Option<String>, JsError> {
        let mut games = read_records(text, self.0.rules())?;
        let (Some(game), None) = (games.next(), games.next()) else {
            return Err(JsError::new("the text holds several games: review one at a time"));
        };
        let notes: Vec<String> = game.notes().iter().map(ToString::to_string).collect();
        let record = game.into_record()?;
        let reviewed = Review::of(&self.0, &record).and_then(|review| {
            Ok(Reviewed::new(&record, &review, &[]).with_reasons(&review.reasons(&self.0)?))
        });
        json(reviewed.map(|reviewed| (reviewed, notes)))
    }
}
