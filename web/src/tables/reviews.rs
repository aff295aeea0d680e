//! Reviews whole games in the background.

use std::hash::{DefaultHasher, Hash, Hasher};

use futures::stream::{self, Stream, StreamExt};
use morris::internal::{read_verdicts, write_verdicts};
use morris::record::{Played, Record};
use morris::review::{Annotation, Review};

use super::library::Library;
use crate::browser::{cache, timer};
use crate::model::saved::SavedGame;
use crate::model::tables::GAMES_AT_ONCE;

/// So many turns are judged between two looks at the clock.
const TURNS_AT_ONCE: usize = 100;

impl Library {
    /// The review of the main line. One of a 24-point game takes hundreds of downloads, so it is kept.
    pub async fn review(self, record: &Record) -> Result<Review, String> {
        let (rules, line) = (record.start().rules(), record.main_line().collect::<Vec<Played>>());
        let place = (!rules.is_small()).then(|| place_of(&line));
        if let Some(place) = &place
            && let Some(kept) = cache::REVIEWS.get(place).await
            && let Some(review) = read_verdicts(&line, &String::from_utf8_lossy(&kept))
        {
            return Ok(review);
        }
        let mut review = Review::quick();
        while review.judgements().len() < line.len() {
            let part = &line[..line.len().min(review.judgements().len() + TURNS_AT_ONCE)];
            self.answer(rules, |table| review.follow(table, part.iter().copied())).await?;
        }
        if let Some((place, text)) = place.zip(write_verdicts(&review)) {
            cache::REVIEWS.put(&place, &mut text.into_bytes()).await;
        }
        Ok(review)
    }

    /// Reviews `games`, and gives them in order.
    pub fn review_all(
        self,
        games: Vec<SavedGame>,
    ) -> impl Stream<Item = Result<(Record, Review), String>> {
        let review = move |game: SavedGame| async move {
            timer::breathe().await;
            let record = Record::from_pgn(&game.pgn).map_err(|error| error.to_string())?;
            let review = self.review(&record).await?;
            Ok((record, review))
        };
        stream::iter(games).map(review).buffered(GAMES_AT_ONCE)
    }

    /// The PGN of `record`, with its `review` written into it.
    pub async fn annotated(self, record: &Record, review: &Review) -> Result<String, String> {
        let mut annotations = Vec::new();
        for &mistake in review.judgements().iter().filter(|judgement| judgement.is_mistake()) {
            let rules = record.start().rules();
            annotations.extend(self.answer(rules, |table| Annotation::of(table, mistake)).await?);
        }
        Ok(review.annotate_with(record, &annotations).to_string())
    }
}

/// Where the review of `line` is kept.
fn place_of(line: &[Played]) -> String {
    let mut hasher = DefaultHasher::new();
    line.iter().for_each(|played| (played.position(), played.turn()).hash(&mut hasher));
    format!("reviews/{:x}", hasher.finish())
}
