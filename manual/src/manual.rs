//! Trunk runs this after each build, to put the docs into the site as pages.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use pulldown_cmark::{Event, Options, Parser, Tag, html};

const FRAME: &str = include_str!("frame.html");

fn main() -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    fs::create_dir_all(site.join("docs"))?;
    let mut sources = vec![PathBuf::from("CHANGELOG.md")];
    for file in fs::read_dir("docs")? {
        sources.push(file?.path());
    }
    for source in sources.iter().filter(|path| path.extension().is_some_and(|end| end == "md")) {
        let root = if source.parent() == Some(Path::new("")) { "./" } else { "../" };
        let page = page(&fs::read_to_string(source)?, root);
        fs::write(site.join(source).with_extension("html"), page)?;
    }
    Ok(())
}

fn page(markdown: &str, root: &str) -> String {
    let mut events: Vec<Event> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
    for nth in 0..events.len() {
        match &mut events[nth..] {
            [Event::Start(Tag::Link { dest_url, .. }), ..] if !dest_url.contains("://") => {
                *dest_url = dest_url.replace(".md", ".html").into();
            }
            [Event::Start(Tag::Heading { id, .. }), Event::Text(text), ..] => {
                *id = Some(anchor(text).into());
            }
            _ => {}
        }
    }
    let mut body = String::new();
    html::push_html(&mut body, events.into_iter());
    FRAME.replace("$ROOT", root).replace("$TITLE", title).replace("$BODY", &body)
}

/// A heading's name in a link, as GitHub makes it.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|letter| letter.is_alphanumeric() || " -".contains(*letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}
