//! Finds the browsers that the tests can drive.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};

use crate::shell::{cache, command, find, output, run};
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

/// At least one browser, Chromium first.
pub fn browsers() -> Result<Vec<Browser>> {
    let found = installed()?;
    if !found.is_empty() {
        return Ok(found);
    }
    let is_root = output(&mut command("id", "-u")).is_ok_and(|id| id == "0");
    if is_root && find("apt-get").is_some() {
        run(&mut command("apt-get", "update -qq"))?;
        run(command("apt-get", "install -y -qq --no-install-recommends chromium chromium-driver")
            .env("DEBIAN_FRONTEND", "noninteractive"))?;
        return installed();
    }
    bail!(
        "found no browser to test in. Put one of these on the PATH: Chromium or Chrome with \
         chromedriver (Debian: `apt-get install chromium chromium-driver`), Firefox with \
         geckodriver, or WebKitWebDriver with xvfb-run."
    )
}

fn installed() -> Result<Vec<Browser>> {
    let firefox = find("firefox").or_else(|| find("firefox-esr"));
    let drivers = [
        ("chromium", find("chromedriver")),
        ("firefox", if firefox.is_some() { geckodriver()? } else { None }),
        ("webkit", find("xvfb-run").and(find("WebKitWebDriver"))),
    ];
    Ok(drivers
        .into_iter()
        .filter_map(|(name, driver)| Some(Browser { name, driver: driver? }))
        .collect())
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
