//! Reviews whole games in the background.

use futures::stream::{self, Stream, StreamExt};
use morris::Rules;
use morris::record::{Played, Record};
use morris::review::{Annotation, Review};
use morris::words::{Message, Worded};

use super::library::Library;
use crate::browser::{cache, timer};
use crate::model::kept_review::{self, Grounds};
use crate::model::saved::SavedGame;
use crate::model::tables::{GAMES_AT_ONCE, Hosts, Tables};

/// So many turns are judged between two looks at the clock.
const TURNS_AT_ONCE: usize = 100;
/// So many reviews are kept, of a few kilobytes each.
const KEPT: u32 = 2000;

impl Library {
    /// The review of the main line. One of a 24-point game takes hundreds of downloads, so it is kept.
    pub async fn review(self, record: &Record) -> Result<Review, Message> {
        let rules = record.start().rules();
        if rules.is_small() {
            return self.judge(record).await;
        }
        if let Some(review) = self.kept_review(record).await {
            return Ok(review);
        }
        let grounds = self.grounds(rules).await?;
        let review = self.judge(record).await?;
        let has_gaps = review.judgements().iter().any(|judgement| judgement.mistake().is_none());
        if has_gaps && let Hosts::Failed(cause) = self.hosts(rules) {
            return Err(cause);
        }
        if let Some(text) = kept_review::write(record, &review, &grounds) {
            cache::REVIEWS.put(&kept_review::place(record), &mut text.into_bytes()).await;
            cache::REVIEWS.trim(KEPT).await;
        }
        Ok(review)
    }

    /// One from bare results serves only for as long as there is nothing better.
    async fn kept_review(self, record: &Record) -> Option<Review> {
        let rules = record.start().rules();
        let text = cache::REVIEWS.get(&kept_review::place(record)).await?;
        let (review, grounds) = kept_review::read(record, &String::from_utf8_lossy(&text))?;
        let serves = grounds == Grounds::Distances
            || self.grounds(rules).await == Ok(grounds)
            || matches!(self.hosts(rules), Hosts::Failed(_));
        if serves { Some(review) } else { None }
    }

    /// What a review would rest on, once every host has answered or failed.
    async fn grounds(self, rules: Rules) -> Result<Grounds, Message> {
        self.await_hosts(rules).await;
        let is_bare = self.answer(rules, |table| Ok(table.lacks_distances())).await?;
        Ok(if is_bare { Grounds::Results(self.address()) } else { Grounds::Distances })
    }

    async fn judge(self, record: &Record) -> Result<Review, Message> {
        let line: Vec<Played> = record.main_line().collect();
        let mut review = Review::quick();
        while review.judgements().len() < line.len() {
            let part = &line[..line.len().min(review.judgements().len() + TURNS_AT_ONCE)];
            let follow = |table: &_| review.follow(table, part.iter().copied());
            self.answer(record.start().rules(), follow).await?;
        }
        Ok(review)
    }

    /// Reviews `games`, and gives them in order.
    pub fn review_all(
        self,
        games: Vec<SavedGame>,
    ) -> impl Stream<Item = Result<(Record, Review), Message>> {
        let review = move |game: SavedGame| async move {
            timer::breathe().await;
            let record = Record::from_pgn(&game.pgn).map_err(|error| error.message())?;
            let review = self.review(&record).await?;
            Ok((record, review))
        };
        stream::iter(games).map(review).buffered(GAMES_AT_ONCE)
    }

    /// The PGN of `record`, with its `review` written into it.
    pub async fn annotated(self, record: &Record, review: &Review) -> Result<String, Message> {
        let mut annotations = Vec::new();
        for &mistake in review.judgements().iter().filter(|judgement| judgement.is_mistake()) {
            let rules = record.start().rules();
            annotations.extend(self.answer(rules, |table| Annotation::of(table, mistake)).await?);
        }
        Ok(review.annotate_with(record, &annotations).to_string())
    }
}
