//! Every catalogue is held against the typed values, and those against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::argument::KEYED;
use super::caption::CAPTIONS;
use super::catalogue::LANGUAGES;
use super::facts::{FACTS, FLAWS, MERITS};
use super::phrase::PHRASES;

type Signatures<'a> = [(&'a str, &'a [&'a str])];

fn signatures() -> Vec<(&'static str, &'static [&'static str])> {
    [PHRASES, CAPTIONS, FACTS, MERITS, FLAWS].concat()
}

/// Goes through one value's message, and the messages that it refers to.
struct Walk<'a> {
    messages: &'a BTreeMap<&'a str, Message<&'a str>>,
    id: &'a str,
    fields: &'a [&'a str],
    reached: BTreeSet<&'a str>,
    faults: BTreeSet<String>,
}

impl<'a> Walk<'a> {
    fn message(&mut self, id: &'a str) {
        match self.messages.get(id) {
            None => drop(self.faults.insert(format!("{id} is missing"))),
            Some(Message { value, attributes, .. }) => {
                let patterns = value.iter().chain(attributes.iter().map(|form| &form.value));
                patterns.for_each(|pattern| self.pattern(pattern));
            }
        }
        self.reached.insert(id);
    }

    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(it) } => self.inline(it),
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.inline(selector);
                    variants.iter().for_each(|variant| self.pattern(&variant.value));
                }
            }
        }
    }

    fn inline(&mut self, expression: &'a InlineExpression<&'a str>) {
        let has_form = |message: &Message<&str>, form: &str| {
            message.attributes.iter().any(|it| it.id.name == form)
        };
        let fault = match expression {
            InlineExpression::StringLiteral { .. } => None,
            InlineExpression::VariableReference { id } => {
                let (field, form) = id.name.split_once('-').unwrap_or((id.name, ""));
                let is_form =
                    form.is_empty() || self.messages.values().any(|it| has_form(it, form));
                let is_given = field == "black" || self.fields.contains(&field);
                (!is_form || !is_given).then(|| format!("lacks ${}", id.name))
            }
            InlineExpression::MessageReference { id, attribute } => {
                if id.name != self.id {
                    self.message(id.name);
                }
                let is_there =
                    |form: &&str| self.messages.get(id.name).is_some_and(|it| has_form(it, form));
                let lacking = attribute.as_ref().map(|form| form.name).filter(|it| !is_there(it));
                lacking.map(|form| format!("lacks {}.{form}", id.name))
            }
            other => Some(format!("has {other:?}, which is not checked")),
        };
        self.faults.extend(fault.map(|fault| format!("{} {fault}", self.id)));
    }
}

fn entries(text: &str) -> Vec<Entry<&str>> {
    let parsed = fluent_syntax::parser::parse_runtime(text).map_err(|(_, errors)| {
        let line = |place: usize| text.bytes().take(place).filter(|&it| it == b'\n').count() + 1;
        Vec::from_iter(errors.iter().map(|it| format!("line {}: {it}", line(it.pos.start))))
    });
    parsed.expect("the file parses").body
}

fn faults(text: &str, signatures: &Signatures) -> Vec<String> {
    let (mut messages, mut faults) = (BTreeMap::new(), BTreeSet::new());
    for entry in entries(text) {
        if let Entry::Message(message) = entry {
            let earlier = messages.insert(message.id.name, message);
            faults.extend(earlier.map(|it| format!("{} comes twice", it.id.name)));
        }
    }
    let mut walk =
        Walk { messages: &messages, id: "", fields: &[], reached: BTreeSet::new(), faults };
    for &(id, fields) in signatures {
        (walk.id, walk.fields) = (id, fields);
        walk.message(id);
    }
    let unused = messages.keys().filter(|id| !walk.reached.contains(*id));
    unused.map(|id| format!("{id} is unused")).chain(walk.faults).collect()
}

#[test]
fn each_catalogue_words_every_value_and_nothing_else() {
    let parts = vec![("List", &["list", "next"][..]), ("OfSide", &["key"])];
    let signatures = [signatures(), parts, KEYED.to_vec()].concat();
    for (tag, text) in files() {
        assert_eq!(faults(&text, &signatures), [""; 0], "in {tag}");
    }
}

/// Each language's tag and text. With `LOCALE`, only the file at that path, which needs no rebuild.
fn files() -> Vec<(String, String)> {
    match std::env::var("LOCALE") {
        Ok(path) => vec![(path.clone(), std::fs::read_to_string(path).unwrap())],
        Err(_) => LANGUAGES.iter().map(|it| (it.tag.to_owned(), it.text.to_owned())).collect(),
    }
}

/// What the code reads of a file beside the messages' values: the forms that it asks for, and the tags.
#[test]
fn each_catalogue_has_the_terms_of_the_english_one_and_closes_its_tags() {
    let terms = |text: &str| -> BTreeSet<String> {
        let entries = entries(text).into_iter();
        let with_a_term = |entry: Entry<&str>| match entry {
            Entry::Message(it) if it.attributes.iter().any(|form| form.id.name == "term") => {
                Some(it.id.name.to_owned())
            }
            _ => None,
        };
        entries.filter_map(with_a_term).collect()
    };
    for (tag, text) in files() {
        let (own, english) = (terms(&text), terms(LANGUAGES[0].text));
        assert_eq!(Vec::from_iter(own.symmetric_difference(&english)), [""; 0], "in {tag}");
        let text: String = text.lines().filter(|line| !line.starts_with('#')).collect();
        assert_eq!(text.matches('<').count(), 2 * text.matches("</").count(), "in {tag}");
    }
}

#[test]
fn each_kind_of_fault_in_a_catalogue_is_found() {
    let text = "A = { $a } { $a-plural } { helper }\nhelper = { $b ->\n *[other] { A.no }\n}\nC = c\nC = c\n";
    assert_eq!(
        faults(text, &[("A", &["a"]), ("B", &[])]),
        [
            "C is unused",
            "A lacks $a-plural",
            "A lacks $b",
            "A lacks A.no",
            "B is missing",
            "C comes twice"
        ]
    );
}

fn source(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
    }
}

/// The compiler does not warn of a public variant that nothing makes.
#[test]
fn every_value_is_said_somewhere() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").read_dir().unwrap();
    let source: String = crates.map(|it| source(&it.unwrap().path().join("src"))).collect();
    let paths: BTreeSet<&str> = source.split(|c: char| !c.is_alphanumeric() && c != ':').collect();
    let page = self::source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../ttt-web/page"));
    let is_made = |id: &str| {
        if let Some(word) = id.strip_prefix("Caption-Page") {
            // The page's types name each of them once.
            return page.matches(&format!("\"{word}\"")).count() > 1;
        }
        let (owner, variant) = id.split_once('-').unwrap_or(("Phrase", id));
        [owner, "Self"].iter().any(|owner| paths.contains(&*format!("{owner}::{variant}")))
    };
    let unsaid: Vec<_> = signatures().into_iter().filter(|(id, _)| !is_made(id)).collect();
    assert_eq!(unsaid, []);
}
