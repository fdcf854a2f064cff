//! Makes the site's manual from the Markdown files, each at the path that it has in the project.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// In the order of the list of contents.
const CHAPTERS: [&str; 19] = [
    "README.md",
    "docs/element.md",
    "docs/lamp.md",
    "docs/theming.md",
    "docs/sites.md",
    "docs/frameworks.md",
    "docs/javascript.md",
    "docs/world.md",
    "docs/games.md",
    "docs/canvas.md",
    "docs/recipes.md",
    "docs/rapier.md",
    "docs/3d.md",
    "docs/rust.md",
    "docs/solver.md",
    "docs/benchmarks.md",
    "docs/architecture.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
];

/// What the chapters link to.
const OTHER_PAGES: [&str; 4] = [
    "crates/tugline/README.md",
    "crates/tugline3d/README.md",
    "crates/tugline-rapier/README.md",
    "crates/tugline-egui/README.md",
];
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

pub fn write_manual(folder: &Path) -> Result<()> {
    let template = fs::read_to_string("site/manual.html")?;
    let read = |source| fs::read_to_string(source).with_context(|| format!("cannot read {source}"));
    let sources = CHAPTERS.into_iter().chain(OTHER_PAGES);
    let texts = sources.clone().map(read).collect::<Result<Vec<_>>>()?;
    let titles: Vec<_> = texts.iter().map(|markdown| title(markdown)).collect();
    for ((source, markdown), own_title) in sources.zip(&texts).zip(&titles) {
        let up = "../".repeat(source.matches('/').count());
        let mut contents = String::new();
        for (chapter, title) in CHAPTERS.into_iter().zip(&titles) {
            let current = if chapter == source { r#" aria-current="page""# } else { "" };
            let address = address(chapter);
            contents += &format!(r#"<a href="{up}{address}"{current}>{title}</a>"#);
        }
        let page = template
            .replace("$SITE/", &format!("../{up}"))
            .replace("$TITLE", own_title)
            .replace("$CONTENTS", &contents)
            .replace("$PAGE", &render(markdown));
        write(&folder.join(address(source)), page.as_bytes())?;
    }
    for licence in LICENCES {
        write(&folder.join(address(licence)), &fs::read(licence)?)?;
    }
    for image in fs::read_dir("docs/images")? {
        let image = image?.path();
        write(&folder.join(&image), &fs::read(&image)?)?;
    }
    Ok(())
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(file.parent().context("a page is in a folder")?)?;
    Ok(fs::write(file, bytes)?)
}

/// Where a link to a file of the project leads on the site.
fn address(link: &str) -> String {
    if link.contains("://") {
        link.to_owned()
    } else if LICENCES.contains(&link) {
        format!("{link}.txt")
    } else {
        link.replace("README.md", "index.html").replace(".md", ".html")
    }
}

/// The text of a page's first heading, as HTML.
fn title(markdown: &str) -> String {
    let mut title = String::new();
    html::push_html(&mut title, [Event::Text(heading(Parser::new(markdown)).into())].into_iter());
    title
}

/// The text of the heading that these events begin with.
fn heading<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let inside = events.take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(text.into_string()),
            _ => None,
        })
        .collect()
}

/// A heading's anchor, as GitHub makes it, so that one link serves both.
fn anchor(heading: &str) -> String {
    let kept = heading.to_lowercase().replace(' ', "-");
    kept.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
}

fn render(markdown: &str) -> String {
    let events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    let fitted = events.iter().cloned().enumerate().map(|(i, mut event)| {
        match &mut event {
            Event::Start(Tag::Link { dest_url, .. }) => *dest_url = address(dest_url).into(),
            Event::Start(Tag::Heading { id, .. }) => {
                *id = Some(anchor(&heading(events[i..].iter().cloned())).into());
            }
            _ => {}
        }
        event
    });
    let mut page = String::new();
    html::push_html(&mut page, fitted);
    // A wide table scrolls by itself, so a keyboard must be able to reach it.
    page.replace("<table>", r#"<table tabindex="0">"#)
}
