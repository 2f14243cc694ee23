//! The Fluent files, one for each language.

use std::sync::{OnceLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use ttt_core::Player;

use super::argument::Argument;
use crate::Notation;

pub(super) struct Language {
    pub(super) tag: &'static str,
    name: &'static str,
    pub(super) text: &'static str,
}

/// English is first.
pub(super) const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];
static DEFAULT: RwLock<Catalogue> = RwLock::new(Catalogue::ENGLISH);

/// The words of one language. The default is English, until [another is made so](Self::make_default).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catalogue {
    language: usize,
    black: Option<Player>,
    names_levels: bool,
}

impl Default for Catalogue {
    fn default() -> Self {
        *DEFAULT.read().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Catalogue {
    /// English, whatever the default is.
    pub const ENGLISH: Self = Self { language: 0, black: None, names_levels: false };

    /// One for each language.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(|language| Self { language, ..Self::ENGLISH })
    }

    /// The catalogue for a tag such as `es`, `zh-CN` or `ru_RU.UTF-8`, if there is one.
    pub fn for_language(tag: &str) -> Option<Self> {
        let tag = tag.trim().split('.').next()?.replace('_', "-");
        let find = |tag: &str| Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag));
        find(&tag).or_else(|| find(tag.split('-').next()?))
    }

    /// The tag of its language, such as `ja`.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.language].tag
    }

    /// What its language calls itself.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.language].name
    }

    /// Makes it the one that the whole program's phrases display in, and that new sessions start with.
    pub fn make_default(self) {
        *DEFAULT.write().unwrap_or_else(PoisonError::into_inner) = self;
    }

    /// Gives it the text of its file. In WebAssembly only English is built in, and stands in for
    /// any language that has not had this call.
    pub fn supply(self, text: String) {
        BUNDLES[self.language].get_or_init(|| self.read(text));
    }

    /// The same, calling a level only by its plain name, and never by the word that is typed for it.
    #[must_use]
    pub fn naming_levels(self) -> Self {
        Self { names_levels: true, ..self }
    }

    /// The same, speaking of stones, of which this side has the black ones; or else of X and O.
    #[must_use]
    pub fn with_black(self, black: Option<Player>) -> Self {
        Self { black, ..self }
    }

    /// The side with the black stones, if it speaks of stones.
    pub fn black(self) -> Option<Player> {
        self.black
    }

    fn bundle(self) -> &'static Bundle {
        let (bundle, text) = (&BUNDLES[self.language], LANGUAGES[self.language].text);
        match text {
            "" => bundle.get().unwrap_or_else(|| Self::ENGLISH.bundle()),
            _ => bundle.get_or_init(|| self.read(text.to_owned())),
        }
    }

    fn read(self, text: String) -> Bundle {
        let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
        // A terminal would print the isolation marks.
        bundle.set_use_isolating(false);
        // The front ends wrap paragraphs themselves.
        bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
        let resource = FluentResource::try_new(text);
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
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
        args.set("black", self.catalogue.black.map_or("none", |side| ["X", "O"][side.index()]));
        for &(name, argument) in arguments {
            let Forms { value, others } = argument.forms(self);
            others.into_iter().for_each(|(form, text)| args.set(format!("{name}-{form}"), text));
            args.set(name, value);
        }
        self.each_form(id, |format| format(&args))
    }

    /// A key to select by, with the forms that the message `id` has for it.
    pub(super) fn keyed(self, id: &str, key: String) -> Forms {
        let is_typed = !self.catalogue.names_levels;
        let others = self.message(id, &[("key", &key), ("is_typed", &is_typed)]).others;
        Forms { value: key.into(), others }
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
        // The tests find any that is missing, but a host may give a page the wrong file.
        let Some(message) = bundle.get_message(id) else { return Forms::only(id.to_owned()) };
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
