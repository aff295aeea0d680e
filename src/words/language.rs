use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::fact::Fact;
use super::message::{Message, Worded};

const CATALOGUE: &str = include_str!("../../locales/en.ftl");

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::of_catalogue("en"));

/// A catalogue of messages.
pub struct Language {
    tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    /// The language that everything prints in.
    pub fn english() -> &'static Language {
        &ENGLISH
    }

    /// English with a mark on every letter, in which any text that bypasses the catalogue stands
    /// out.
    ///
    /// ```
    /// use morris::words::Language;
    ///
    /// assert_eq!(Language::pseudo().say(&morris::Side::White), "Ŵĥíţé");
    /// ```
    pub fn pseudo() -> Language {
        let mut language = Language::of_catalogue("en-XA");
        language.bundle.set_transform(Some(accented));
        language
    }

    fn of_catalogue(tag: &'static str) -> Language {
        let Ok(resource) = FluentResource::try_new(CATALOGUE.into()) else {
            unreachable!("the tests have parsed the catalogue");
        };
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        bundle.add_resource_overriding(resource);
        // The marks that set a fact apart from its sentence would end up in files and terminals.
        bundle.set_use_isolating(false);
        let added = bundle.add_function("NUMBER", number);
        debug_assert!(added.is_ok());
        Language { tag, bundle }
    }

    /// Its name in BCP 47, like `en`.
    pub fn tag(&self) -> &str {
        self.tag
    }

    /// The message of `what`, in this language.
    pub fn say(&self, what: &dyn Worded) -> String {
        self.format(&what.message()).into_owned()
    }

    /// A message that is plain text, for as long as the program runs.
    pub(crate) fn plain(&'static self, message: &Message) -> &'static str {
        match self.format(message) {
            Cow::Borrowed(text) => text,
            Cow::Owned(_) => unreachable!("{} is not plain text", message.id()),
        }
    }

    /// A message that the catalogue lacks is given as its id.
    pub(super) fn format(&self, message: &Message) -> Cow<'_, str> {
        let entry = self.bundle.get_message(message.id());
        let Some(pattern) = entry.and_then(|entry| entry.value()) else {
            return message.id().to_owned().into();
        };
        let mut arguments = FluentArgs::new();
        for (name, fact) in message.facts() {
            let value = match fact {
                Fact::Number(number) => FluentValue::from(*number),
                Fact::Text(text) => FluentValue::from(text.as_str()),
                Fact::Message(inner) => FluentValue::String(self.format(inner)),
            };
            arguments.set(name, value);
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id());
        text
    }
}

/// Fluent's `NUMBER`, which puts commas between the thousands.
fn number<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => grouped(number.value as u64).into(),
        _ => FluentValue::Error,
    }
}

fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

fn accented(text: &str) -> Cow<'_, str> {
    const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const MARKED: &str = "áƀçđéƒğĥíĵķĺɱñóƥɋřšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓƤɊŘŠŢÚṼŴẊÝŽ";
    let mark = |letter: char| PLAIN.find(letter).and_then(|nth| MARKED.chars().nth(nth));
    text.chars().map(|letter| mark(letter).unwrap_or(letter)).collect()
}
