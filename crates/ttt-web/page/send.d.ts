import type { Command, Question, Reply } from "./types.js";

/** Carries out a command, and draws what comes of it. */
export type Send = (command: Command) => Reply;

/** Puts a question to the player, and on a yes sends its command. */
export type Ask = (question: Question, then?: (reply: Reply) => void) => void;
