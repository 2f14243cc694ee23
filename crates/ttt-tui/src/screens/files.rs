//! The dialog that asks for a file: to save, load, export or import.

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ttt_play::{Action, Caption, Command, LibraryError, Phrase};
use ttt_record::printable_path;
use ttt_term::Draft;

use super::collection::{Collection, Opening};
use super::confirm::Confirm;
use super::import;
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, TextField};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Transfer {
    Save,
    Load,
    Analyse,
    Export,
    Import,
}

pub(super) struct FileDialog {
    transfer: Transfer,
    name: TextField,
    notice: Notice,
}

impl FileDialog {
    pub(super) fn new(transfer: Transfer) -> Self {
        let notice = Notice::plain(match transfer {
            Transfer::Save => Caption::AboutSaving,
            Transfer::Load | Transfer::Analyse => Caption::AboutLoading,
            Transfer::Export => Caption::AboutExport,
            Transfer::Import => Caption::AboutImport,
        });
        Self { transfer, name: TextField::default(), notice }
    }

    fn default_name(&self) -> &'static str {
        match self.transfer {
            Transfer::Export | Transfer::Import => "library.ttt",
            _ => Command::DEFAULT_FILE,
        }
    }

    fn submit(&self, context: &mut Context) -> Result<Step, Notice> {
        let typed = self.name.text().and_then(|text| Command::file_name(text.lines().next()?));
        let (path, transfer) =
            (typed.unwrap_or_else(|| PathBuf::from(self.default_name())), self.transfer);
        let question = match transfer {
            Transfer::Load => return self.load(&path, Action::Open, context),
            Transfer::Analyse => return self.load(&path, Action::OpenAnalysis, context),
            Transfer::Import => return import::start(&path),
            Transfer::Save => ttt_term::save_question(&path).map_err(Notice::fault)?,
            Transfer::Export => {
                path.is_file().then(|| Phrase::ReplaceFile { file: printable_path(&path) })
            }
        };
        Ok(match question {
            Some(question) => Step::replace(Confirm {
                title: Caption::ReplaceTheFile,
                question: question.to_string(),
                on_yes: move |context: &mut Context| write(transfer, &path, context),
            }),
            None => write(transfer, &path, context),
        })
    }

    fn load(&self, path: &Path, opening: Opening, context: &mut Context) -> Result<Step, Notice> {
        if Collection::is_at(path) {
            return Collection::read(path, self.name.value().to_owned(), opening);
        }
        let series = context.read(self.name.value()).map_err(Notice::fault)?;
        Ok(Step::show(opening(Box::new(series)), context))
    }
}

/// Writes the file and closes the dialog, or asks again with the cause.
fn write(transfer: Transfer, path: &Path, context: &mut Context) -> Step {
    let written = match transfer {
        Transfer::Export => export(path, context).map_err(|cause| Notice::about(path, cause)),
        _ => save(path, context),
    };
    match written {
        Ok(report) => {
            context.notice = Notice::plain(report);
            Step::Close
        }
        Err(notice) => {
            Step::replace(FileDialog { transfer, name: TextField::new(path.display()), notice })
        }
    }
}

fn save(path: &Path, context: &Context) -> Result<Phrase, Notice> {
    let series = context.session().on_show().ok_or_else(|| Notice::error(Phrase::NoGame))?;
    let losses = ttt_term::save(&series.to_game(), path).map_err(Notice::fault)?;
    let saved = Phrase::Saved { file: printable_path(path) }.into();
    Ok([Phrase::Sentence { clause: saved }].into_iter().chain(losses).collect())
}

fn export(path: &Path, context: &mut Context) -> Result<Phrase, LibraryError> {
    context.refresh();
    let mut draft = BufWriter::new(Draft::new(path)?);
    let games = context.session().library().export(&mut draft)?;
    draft.into_inner().map_err(io::Error::from)?.replace()?;
    Ok(Phrase::Exported { games })
}

impl Screen for FileDialog {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (title, action) = match self.transfer {
            Transfer::Save => (Caption::SaveTheGame, Caption::ToSave),
            Transfer::Load => (Caption::LoadAGame, Caption::ToLoad),
            Transfer::Analyse => (Caption::AnalyseAGame, Caption::ToOpen),
            Transfer::Export => (Caption::ExportTheLibrary, Caption::ToExport),
            Transfer::Import => (Caption::ImportGames, Caption::ToImport),
        };
        let width = canvas.dialog_width(60);
        let notice = canvas.notice(&self.notice, width);
        let size = Size::new(width, 2 + notice.height() as u16);
        let room = canvas.dialog(
            title,
            size,
            &[(KeyCode::Enter, action), (KeyCode::Esc, Caption::ToCancel)],
        );
        canvas.put(Span::styled(Caption::File.to_string(), canvas.theme.accent()), room);
        let field = Rect::new(room.x + 6, room.y, room.width - 6, 1);
        self.name.draw(canvas, field, self.default_name(), true);
        canvas.put(notice, Rect { y: room.y + 2, height: room.height - 2, ..room });
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        match input {
            Input::Key(KeyCode::Esc) => return Step::Close,
            Input::Key(KeyCode::Enter) => match self.submit(context) {
                Ok(step) => return step,
                Err(notice) => self.notice = notice,
            },
            _ => self.name.handle(input),
        }
        Step::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
