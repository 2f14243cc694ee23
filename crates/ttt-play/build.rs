//! Lists the files in `locales`, so that adding a language is adding a file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    let mut languages = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales"))? {
        let path = entry?.path();
        let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl"))
        else {
            continue;
        };
        let text = fs::read_to_string(&path)?;
        let name = text.lines().next().unwrap_or_default().trim_start_matches('#').trim();
        // A page fetches the one other language that it needs.
        let text = if is_wasm && tag != "en" { "" } else { &text };
        let entry = format!("Language {{ tag: {tag:?}, name: {name:?}, text: {text:?} }}");
        languages.push((tag != "en", entry));
    }
    languages.sort();
    let list: Vec<String> = languages.into_iter().map(|(_, entry)| entry).collect();
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("languages.rs"), format!("&[{}]", list.join(",\n")))
}
