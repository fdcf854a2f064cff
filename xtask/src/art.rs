//! Writes out an SVG file as JSON, for a script that may not parse markup.

use std::fs;

use anyhow::Result;
use roxmltree::{Document, Node};
use serde_json::{Value, json};

pub fn svg_to_json(svg: &str, json: &str) -> Result<()> {
    let text = fs::read_to_string(svg)?;
    Ok(fs::write(json, tree(Document::parse(&text)?.root_element()).to_string())?)
}

/// `[tag, attributes, ...children]`. A title would show as a tooltip, and is left out.
fn tree(element: Node) -> Value {
    let attributes: Value = element.attributes().map(|each| (each.name(), each.value())).collect();
    let children =
        element.children().filter(|node| node.is_element() && !node.has_tag_name("title"));
    [json!(element.tag_name().name()), attributes].into_iter().chain(children.map(tree)).collect()
}
