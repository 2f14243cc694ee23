//! Writes the JSON's types for the scripts, and checks that `page/types.d.ts` has them.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{TS, TypeVisitor};

use crate::{bookmark, command, files, games, menus, picture, rooms, setup, words};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/page/types.d.ts");
const REMEDY: &str = "UPDATE_TYPES=1 cargo test -p ttt-web --lib";

/// The declarations of the types that were visited and of all that they hold, by their names.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.0.insert(T::ident(), T::decl()).is_none() {
            T::visit_dependencies(self);
        }
    }
}

fn page_words() -> impl Iterator<Item = &'static str> {
    ttt_play::Caption::NAMES.iter().filter_map(|it| it.0.strip_prefix(words::PREFIX))
}

/// TypeScript checks the words that the scripts ask for, but not those in the HTML.
#[test]
fn the_catalogue_has_every_word_of_the_html() {
    let html = include_str!("../page/index.html");
    let asked = ["data-t=\"", "data-label=\"", "data-placeholder=\""]
        .iter()
        .flat_map(|start| html.split(start).skip(1));
    let asked: Vec<&str> = asked.filter_map(|rest| rest.split('"').next()).collect();
    assert!(asked.len() > 50);
    assert_eq!(
        Vec::from_iter(asked.into_iter().filter(|&it| !page_words().any(|word| word == it))),
        [""; 0]
    );
}

#[test]
fn the_types_of_the_page_are_current() {
    let mut all = Declarations::default();
    all.visit::<bookmark::Arrival>();
    all.visit::<command::Command>();
    all.visit::<command::Reply>();
    all.visit::<files::FilePage>();
    all.visit::<games::Query>();
    all.visit::<games::Scores>();
    all.visit::<menus::Choices>();
    all.visit::<picture::Picture>();
    all.visit::<menus::Rulebook>();
    all.visit::<rooms::Call>();
    all.visit::<rooms::ListedRoom>();
    all.visit::<setup::Setup>();
    all.visit::<words::Remark>();
    let names = page_words().map(|name| format!("\n  | \"{name}\""));
    all.0.insert("Word".to_owned(), format!("type Word ={};", names.collect::<String>()));
    let mut text = format!("// Generated from the Rust in ../src by `{REMEDY}`.\n");
    for declaration in all.0.values() {
        format!("\nexport {declaration}").lines().for_each(|it| text.extend([it.trim_end(), "\n"]));
    }
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    let stored = fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(stored == text, "page/types.d.ts is out of date; run `{REMEDY}`");
}
