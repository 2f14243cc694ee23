//! The Fluent files, one for each language.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::argument::Argument;
use crate::Notation;

/// Each language's tag and file. The first is the default.
pub(super) const FILES: &[(&str, &str)] = &[("en", include_str!("../../locales/en.ftl"))];

/// The words of one language. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Catalogue(usize);

impl Catalogue {
    /// The catalogue with a tag such as `en`, if there is one.
    pub fn for_language(tag: &str) -> Option<Self> {
        FILES.iter().position(|file| file.0.eq_ignore_ascii_case(tag)).map(Self)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FILES.len()] =
            [const { OnceLock::new() }; FILES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (tag, text) = FILES[self.0];
            let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
            // A terminal would print the isolation marks.
            bundle.set_use_isolating(false);
            // The front ends wrap paragraphs themselves.
            bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
            let resource = FluentResource::try_new(text.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

/// A worded value, and the other forms that its message has as attributes, such as a plural or a
/// case. A message takes the form `owned` of its argument `threat` as `$threat-owned`.
#[derive(Clone)]
pub(super) struct Forms {
    value: FluentValue<'static>,
    others: Vec<(&'static str, String)>,
}

impl Forms {
    pub(super) fn only(value: impl Into<FluentValue<'static>>) -> Self {
        Self { value: value.into(), others: Vec::new() }
    }

    pub(super) fn text(&self) -> String {
        match &self.value {
            FluentValue::Number(number) => number.as_string().into_owned(),
            FluentValue::String(text) => text.to_string(),
            _ => String::new(),
        }
    }
}

/// All that wording depends on.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub(super) catalogue: Catalogue,
    pub(super) notation: Notation,
}

impl Voice {
    pub(super) fn message(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> Forms {
        let mut args = FluentArgs::new();
        for &(name, argument) in arguments {
            let Forms { value, others } = argument.forms(self);
            others.into_iter().for_each(|(form, text)| args.set(format!("{name}-{form}"), text));
            args.set(name, value);
        }
        self.each_form(id, |format| format(&args))
    }

    /// Joins the items in each of the ways that the message `List` has.
    pub(super) fn list(self, first: &Forms, rest: &[Forms]) -> Forms {
        self.each_form("List", |format| {
            rest.iter().fold(first.text(), |list, next| {
                format(&FluentArgs::from_iter([("list", list), ("next", next.text())]))
            })
        })
    }

    fn each_form(self, id: &str, word: impl Fn(&dyn Fn(&FluentArgs) -> String) -> String) -> Forms {
        let bundle = self.catalogue.bundle();
        let message = bundle.get_message(id).expect("the tests find any missing message");
        let word = |pattern| {
            word(&|args| {
                let mut errors = Vec::new();
                let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
                debug_assert!(errors.is_empty(), "{id}: {errors:?}");
                text
            })
        };
        Forms {
            value: message.value().map(word).unwrap_or_default().into(),
            others: message.attributes().map(|form| (form.id(), word(form.value()))).collect(),
        }
    }
}
