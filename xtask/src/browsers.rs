//! Finds the browsers that the tests can drive.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::{cache, find};
use crate::toolchain::conda_install;

pub struct Browser {
    /// As `web/tests/harness/browser.js` knows it.
    pub name: &'static str,
    driver: PathBuf,
}

impl Browser {
    /// Tells a Node script which browser to drive.
    pub fn choose(&self, node: &mut Command) {
        node.env("TUGLINE_BROWSER", self.name).env("TUGLINE_DRIVER", &self.driver);
    }
}

const ADVICE: &str = "found no browser to test in. Put one of these on the PATH: Chromium or Chrome \
    with chromedriver (Debian: `apt-get install chromium chromium-driver`), Firefox with \
    geckodriver, or WebKitWebDriver with xvfb-run.";

/// The first that is installed, of Chromium, Firefox and WebKit.
pub fn first_browser() -> Result<Browser> {
    installed().next().context(ADVICE)?
}

/// At least one browser, in that order.
pub fn all_browsers() -> Result<Vec<Browser>> {
    let found = installed().collect::<Result<Vec<_>>>()?;
    ensure!(!found.is_empty(), ADVICE);
    Ok(found)
}

/// A driver is looked for only when its browser is asked for.
fn installed() -> impl Iterator<Item = Result<Browser>> {
    ["chromium", "firefox", "webkit"].into_iter().filter_map(|name| {
        let driver = match name {
            "chromium" => find("chromedriver").map(Ok),
            "firefox" => {
                find("firefox").or(find("firefox-esr")).and_then(|_| geckodriver().transpose())
            }
            _ => find("xvfb-run").and(find("WebKitWebDriver")).map(Ok),
        };
        Some(driver?.map(|driver| Browser { name, driver }))
    })
}

/// Debian has Firefox but not its driver, which conda-forge has.
fn geckodriver() -> Result<Option<PathBuf>> {
    let cached = cache()?.join("geckodriver/bin/geckodriver");
    let found = find("geckodriver").or(cached.is_file().then_some(cached));
    if found.is_none() && find("micromamba").is_some() {
        return Ok(Some(conda_install("geckodriver", "geckodriver")?.join("geckodriver")));
    }
    Ok(found)
}
