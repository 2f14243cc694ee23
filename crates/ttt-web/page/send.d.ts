import type { Store } from "./store.js";
import type { Page } from "./ttt_web.js";
import type { Command, Question, Reply } from "./types.js";

/** Carries out a command, and draws what comes of it. */
export type Send = (command: Command) => Reply;

/** Puts a question to the player, and on a yes sends its command. */
export type Ask = (question: Question, then?: (reply: Reply) => void) => void;

/** A tag, and the text of its catalogue unless that is built in. */
export type Language = { tag: string; text: string };

/** All that has been loaded. */
export type Site = { page: Page; store: Store; module: WebAssembly.Module; language: Language };
