//! A child process that talks in lines, and does not outlive its owner.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Longer lines are cut, and a flood waits in the pipe, so a child cannot fill our memory.
const MAX_LINE_BYTES: usize = 4096;
const MAX_WAITING_LINES: usize = 256;
const EXIT_POLL: Duration = Duration::from_millis(2);
/// Engines built for Unix are used to managers that send no CR.
const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };

pub(super) struct Process {
    /// `None` once it has been killed and reaped.
    child: Option<Child>,
    lines: Receiver<String>,
}

impl Process {
    pub(super) fn spawn(program: &Path) -> io::Result<Self> {
        let mut command = Command::new(program);
        if program.is_file() {
            // Engines look for their weights in the working folder.
            let program = std::path::absolute(program)?;
            command = Command::new(&program);
            command.current_dir(program.parent().unwrap_or(&program));
        }
        // A group of its own lets us kill whatever a wrapper script starts, too.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());

        let mut child = command.spawn()?;
        let output = child.stdout.take();
        let (sender, lines) = mpsc::sync_channel(MAX_WAITING_LINES);
        let process = Self { child: Some(child), lines };
        thread::Builder::new().spawn(move || output.map(|output| forward(output, &sender)))?;
        Ok(process)
    }

    /// A failure to write is not reported: it shows as the end of the child's output.
    pub(super) fn send(&mut self, lines: &str) {
        if let Some(input) = self.child.as_mut().and_then(|child| child.stdin.as_mut()) {
            let _ = input.write_all(format!("{lines}\n").replace('\n', LINE_END).as_bytes());
        }
    }

    /// The next line, trimmed.
    pub(super) fn receive(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        self.lines.recv_timeout(patience)
    }

    /// Closes the child's input, and waits up to `patience` for its output to end.
    pub(super) fn wait_for_exit(&mut self, patience: Duration) {
        let Some(child) = &mut self.child else { return };
        drop(child.stdin.take());
        let start = Instant::now();
        while patience.checked_sub(start.elapsed()).is_some_and(|left| self.receive(left).is_ok()) {
        }
    }

    /// Gives the child time to exit, and then kills it. `None` if it had not exited by itself.
    pub(super) fn end_within(&mut self, patience: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        let has_exited = loop {
            let has_exited = self.child.as_mut().is_some_and(has_exited);
            if has_exited || start.elapsed() >= patience {
                break has_exited;
            }
            thread::sleep(EXIT_POLL);
        };
        self.kill().filter(|_| has_exited)
    }

    /// Kills the child and what it started. The status is its own if it had already exited.
    pub(super) fn kill(&mut self) -> Option<ExitStatus> {
        let mut child = self.child.take()?;
        // The child is not reaped yet, so its number cannot belong to anyone else.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        let _ = child.kill();
        child.wait().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Looks without reaping, so that the child's number still names its group.
#[cfg(unix)]
fn has_exited(child: &mut Child) -> bool {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    matches!(waitid(WaitId::Pid(Pid::from_child(child)), options), Ok(Some(_)))
}

#[cfg(not(unix))]
fn has_exited(child: &mut Child) -> bool {
    matches!(child.try_wait(), Ok(Some(_)))
}

/// Sends on each line until either end closes. CR and LF each end a line.
fn forward(output: impl Read, sender: &SyncSender<String>) {
    let mut line = Vec::new();
    for byte in BufReader::new(output).bytes().map_while(Result::ok).chain([b'\n']) {
        match byte {
            b'\r' | b'\n' => {
                if sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_err() {
                    return;
                }
                line.clear();
            }
            _ if line.len() < MAX_LINE_BYTES => line.push(byte),
            _ => {}
        }
    }
}
