//! Compiles the game to WebAssembly, and lays the site out round it.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";
/// These and the pictures keep their addresses. All else goes in a folder that is named for the build, so that no
/// cache can mix the files of two versions.
const AT_THE_TOP: [&str; 4] = ["index.html", "service-worker.js", "manifest.webmanifest", LIVE];
/// A server for live play answers for this file itself, so the page must never have a stored copy.
const LIVE: &str = "live.json";
/// These are joined, in this order.
const STYLE_SHEETS: [&str; 5] =
    ["theme.css", "layout.css", "panels.css", "dialogs.css", "board.css"];
const PICTURES: [&str; 2] = [".svg", ".png"];

pub(crate) fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Returns the site's folder. `home` is the address that it will have, if that is known.
pub(crate) fn build(home: Option<&str>) -> Result<PathBuf> {
    let workspace =
        Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).ok_or("no workspace")?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or(workspace.join("target"), PathBuf::from);
    let target = std::path::absolute(target)?;
    let home = home.map(folder_at).transpose()?.unwrap_or_default();
    check_for_target()?;
    let mut cargo = cargo();
    cargo.args(["rustc", "--locked", "--package", "ttt-web", "--crate-type", "cdylib"]);
    cargo.args(["--profile", "web", "--target", TARGET, "--target-dir"]).arg(&target);
    // The deepest search needs about 2 MiB of stack. With the usual 1 MiB it would give up sooner.
    cargo.args(["--", "-C", "link-arg=-zstack-size=4194304"]);
    if !cargo.current_dir(workspace).status()?.success() {
        return Err("ttt-web did not compile".into());
    }
    let bindings = target.join("web-bindings");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(target.join(TARGET).join("web/ttt_web.wasm")).typescript(true).web(true)?;
    bindgen.remove_name_section(true).omit_default_module_path(false).generate(&bindings)?;

    let mut files = BTreeMap::new();
    for folder in
        [bindings, workspace.join("crates/ttt-web/page"), workspace.join("crates/ttt-play/locales")]
    {
        for entry in fs::read_dir(folder)? {
            let (path, name) =
                entry.map(|it| (it.path(), it.file_name().to_string_lossy().into_owned()))?;
            // English is built in.
            if !name.ends_with(".ts") && !name.starts_with('.') && name != "en.ftl" {
                let is_source = [".js", ".css", ".ftl"].iter().any(|ending| name.ends_with(ending));
                let bytes = fs::read(path)?;
                let bytes = if is_source {
                    without_comments(&bytes, name.ends_with(".ftl"))?
                } else {
                    bytes
                };
                files.insert(name, bytes);
            }
        }
    }
    let sheets = STYLE_SHEETS.iter().filter_map(|name| files.remove(*name)).flatten().collect();
    files.insert("style.css".to_owned(), sheets);
    let site = target.join("site");
    lay_out(&files, &home, &site)?;
    Ok(site)
}

/// Leaves out the lines that hold only a comment, which are a third of the scripts' weight, and the
/// indentation unless that has a meaning.
fn without_comments(source: &[u8], is_indented: bool) -> Result<Vec<u8>> {
    let (mut kept, mut is_in_comment) = (String::new(), false);
    for line in str::from_utf8(source)?.lines() {
        let text = line.trim();
        // A comment that ends within its line may be followed by code.
        let opens =
            text.starts_with("/*") && text.find("*/").is_none_or(|end| end + 2 == text.len());
        if is_in_comment || opens {
            is_in_comment = !text.ends_with("*/");
        } else if !text.starts_with("//") && !line.starts_with("## ") && !line.starts_with("# ") {
            kept.extend([if is_indented { line } else { text }, "\n"]);
        }
    }
    Ok(kept.into_bytes())
}

fn folder_at(address: &str) -> Result<String> {
    let is_plain = !address.contains(|it: char| it.is_whitespace() || "\"<>&?#".contains(it));
    match is_plain && ["https://", "http://"].iter().any(|start| address.starts_with(start)) {
        true => Ok(format!("{}/", address.trim_end_matches("index.html").trim_end_matches('/'))),
        false => {
            Err("--address is the address of a folder, such as https://example.org/ttt/".into())
        }
    }
}

fn check_for_target() -> Result {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let printed = rustc.args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    if Path::new(String::from_utf8(printed)?.trim()).is_dir() {
        return Ok(());
    }
    let advice = format!(
        "Rust's WebAssembly target is missing. Add it with `rustup target add {TARGET}`, or, \
         without rustup, install the package rust-std-{TARGET} from conda-forge beside its rust"
    );
    Err(advice.into())
}

fn lay_out(files: &BTreeMap<String, Vec<u8>>, home: &str, site: &Path) -> Result {
    let mut hasher = DefaultHasher::new();
    (files, home).hash(&mut hasher);
    let build = format!("build-{:08x}", hasher.finish() as u32);
    let is_at_the_top =
        |name: &str| AT_THE_TOP.contains(&name) || PICTURES.iter().any(|it| name.ends_with(it));
    let address =
        |name: &String| if is_at_the_top(name) { name.clone() } else { format!("{build}/{name}") };
    // Only a system or another site asks for a PNG, so none is stored for use offline.
    let stored = files.keys().filter(|name| !name.ends_with(".png") && *name != LIVE);
    let addresses = stored.map(address).collect::<Vec<_>>().join(" ");
    let languages = files.keys().filter_map(|name| name.strip_suffix(".ftl"));
    let languages = languages.collect::<Vec<_>>().join(" ");
    let modules = files.keys().filter(|name| name.ends_with(".js") && !name.ends_with("worker.js"));
    let preloads: String = modules
        .map(|name| format!("<link rel=\"modulepreload\" href=\"{}\">", address(name)))
        .collect();
    let blanks = [
        ("@BUILD@", build.as_str()),
        ("@FILES@", &addresses),
        ("@LANGUAGES@", &languages),
        ("@HOME@", home),
        ("<!-- @MODULES@ -->", &preloads),
    ];

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&build))?;
    for (name, bytes) in files {
        let path = site.join(address(name));
        if AT_THE_TOP.contains(&name.as_str()) {
            let text = str::from_utf8(bytes)?.to_owned();
            fs::write(
                path,
                blanks.iter().fold(text, |text, (blank, filling)| text.replace(blank, filling)),
            )?;
        } else {
            fs::write(path, bytes)?;
        }
    }
    Ok(())
}
