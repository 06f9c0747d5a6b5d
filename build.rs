//! Turns the keys of the English messages into enums, so that a misspelt one does not compile.

#![allow(clippy::disallowed_methods, reason = "this runs while building, not in the game")]

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const MESSAGES: &str = "assets/lang/en.ftl";

/// Cargo cannot see the files that `include_dir!` embeds.
const EMBEDDED: [&str; 7] = [
    "assets/after-hours",
    "assets/art",
    "assets/cases",
    "assets/plinko",
    "assets/shop",
    "assets/themes",
    "src/studio/pages",
];

fn variant(key: &str) -> String {
    key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn key_enum(name: &str, keys: &[&str]) -> String {
    let mut variants = String::new();
    let mut arms = String::new();
    for key in keys {
        let _ = write!(variants, "{},", variant(key));
        let _ = write!(arms, "Self::{} => {key:?},", variant(key));
    }
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq)] pub enum {name} {{ {variants} }}
        impl {name} {{ fn key(self) -> &'static str {{ match self {{ {arms} }} }} }}"
    )
}

fn main() {
    for path in EMBEDDED.into_iter().chain([MESSAGES]) {
        println!("cargo:rerun-if-changed={path}");
    }
    let source = fs::read_to_string(MESSAGES).expect("the messages are in the package");
    let lines: Vec<&str> = source.lines().collect();
    let mut messages = Vec::new();
    let mut families = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.starts_with(char::is_alphabetic)) {
        let key = line.split(' ').next().unwrap_or_default();
        let has_attributes = lines.get(index + 1).is_some_and(|next| next.trim_start().starts_with('.'));
        if has_attributes { families.push(key) } else { messages.push(key) }
    }
    let output = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("keys.rs");
    fs::write(output, key_enum("Msg", &messages) + &key_enum("Family", &families))
        .expect("OUT_DIR is writable");
}
