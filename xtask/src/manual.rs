//! Builds the manual with VitePress, and its reference for JavaScript with TypeDoc.

use anyhow::Result;

use crate::shell::{install_packages, npm_tool_in, run};

/// It has packages of its own, so that an install from git does not fetch them.
pub const MANUAL: &str = "site/manual";

/// `base` is the path that the site will be served at, with a slash at each end.
pub fn manual(base: &str) -> Result<()> {
    install_packages(MANUAL)?;
    run(npm_tool_in(MANUAL, "typedoc", "").current_dir(MANUAL))?;
    run(npm_tool_in(MANUAL, "vitepress", &format!("build {MANUAL} --base"))
        .arg(format!("{base}manual/")))
}
