//! Compiles the game to WebAssembly, and lays the site out round it.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";
/// These keep their addresses. All else goes in a folder that is named for the build, so that no
/// cache can mix the files of two versions.
const AT_THE_TOP: [&str; 4] =
    ["index.html", "service-worker.js", "manifest.webmanifest", "icon.svg"];

/// Returns the site's folder.
pub(crate) fn build() -> Result<PathBuf> {
    let workspace =
        Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).ok_or("no workspace")?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or(workspace.join("target"), PathBuf::from);
    let target = std::path::absolute(target)?;
    check_for_target()?;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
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
    for folder in [bindings, workspace.join("crates/ttt-web/page")] {
        for entry in fs::read_dir(folder)? {
            let (path, name) =
                entry.map(|it| (it.path(), it.file_name().to_string_lossy().into_owned()))?;
            if !name.ends_with(".ts") && !name.starts_with('.') {
                files.insert(name, fs::read(path)?);
            }
        }
    }
    let site = target.join("site");
    lay_out(&files, &site)?;
    Ok(site)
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

fn lay_out(files: &BTreeMap<String, Vec<u8>>, site: &Path) -> Result {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let build = format!("build-{:08x}", hasher.finish() as u32);
    let is_at_the_top = |name: &str| AT_THE_TOP.contains(&name);
    let address =
        |name: &String| if is_at_the_top(name) { name.clone() } else { format!("{build}/{name}") };
    let addresses = files.keys().map(address).collect::<Vec<_>>().join(" ");

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&build))?;
    for (name, bytes) in files {
        let path = site.join(address(name));
        if is_at_the_top(name) {
            fs::write(
                path,
                str::from_utf8(bytes)?.replace("@BUILD@", &build).replace("@FILES@", &addresses),
            )?;
        } else {
            fs::write(path, bytes)?;
        }
    }
    Ok(())
}
