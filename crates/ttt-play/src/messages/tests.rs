//! Every catalogue is held against the typed values, and those against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::caption::CAPTIONS;
use super::catalogue::FILES;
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
                (!is_form || !self.fields.contains(&field)).then(|| format!("lacks ${}", id.name))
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

fn faults(text: &str, signatures: &Signatures) -> Vec<String> {
    let (mut messages, mut faults) = (BTreeMap::new(), BTreeSet::new());
    for entry in fluent_syntax::parser::parse_runtime(text).expect("the file parses").body {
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
    let signatures = [signatures(), vec![("List", &["list", "next"])]].concat();
    for (tag, text) in FILES {
        assert_eq!(faults(text, &signatures), [""; 0], "in {tag}");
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
    let is_made = |id: &str| {
        let (owner, variant) = id.split_once('-').unwrap_or(("Phrase", id));
        [owner, "Self"].iter().any(|owner| paths.contains(&*format!("{owner}::{variant}")))
    };
    let unsaid: Vec<_> = signatures().into_iter().filter(|(id, _)| !is_made(id)).collect();
    assert_eq!(unsaid, []);
}
