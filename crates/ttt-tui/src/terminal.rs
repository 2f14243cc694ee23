//! Taking over the terminal, and giving it back as it was however the program ends.

use std::io::{self, BufWriter, Stdout, stdout};
use std::{panic, process};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{execute, queue, style};
use ratatui::{Frame, Terminal};

/// The status with which Rust ends a program whose main thread panics.
const PANIC_STATUS: i32 = 101;

/// The terminal in full-screen mode. Dropping it restores the terminal.
pub(crate) struct FullScreen(Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl FullScreen {
    pub(crate) fn open() -> io::Result<Self> {
        // The theme decides about colour, so that `--color always` can overrule NO_COLOR.
        style::force_color_output(true);
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            leave();
            print_panic(info);
            // After a panic on another thread, the main one would draw over the shell.
            process::exit(PANIC_STATUS);
        }));
        let screen = Self(Terminal::new(CrosstermBackend::new(BufWriter::new(stdout())))?);
        enter()?;
        Ok(screen)
    }

    pub(crate) fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        queue!(self.0.backend_mut(), BeginSynchronizedUpdate)?;
        self.0.draw(render)?;
        execute!(self.0.backend_mut(), EndSynchronizedUpdate)
    }

    /// Wipes the screen, so that the next drawing is a whole one.
    pub(crate) fn wipe(&mut self) -> io::Result<()> {
        // `Terminal::clear` would ask for the cursor's position, and wait for the input thread.
        self.0.resize(self.0.size()?.into())
    }

    /// Hands the terminal to the shell until the job is brought back.
    #[cfg(unix)]
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        leave();
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        enter()?;
        self.wipe()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // Old Windows consoles lack this mode, and the game works without it.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried even if an earlier one fails, as when the window has been closed.
fn leave() {
    let _ = execute!(stdout(), EndSynchronizedUpdate, DisableBracketedPaste);
    let _ = execute!(stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
    let _ = disable_raw_mode();
}
