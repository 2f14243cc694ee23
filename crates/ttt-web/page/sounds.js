// Quiet sounds, which are made on the spot, and the button that mutes them.

import { make, part } from "./dom.js";
import { icon } from "./icons.js";
import { preferences } from "./preferences.js";
import { t } from "./words.js";

/** @import { Picture } from "./types.js" */

/** Each note has a pitch in hertz, a start and a length in seconds. */
const TUNES = {
  move: [[520, 0, 0.06]],
  win: [
    [523, 0.2, 0.25],
    [659, 0.32, 0.25],
    [784, 0.44, 0.25],
    [1047, 0.56, 0.6],
  ],
  loss: [
    [392, 0.2, 0.35],
    [311, 0.42, 0.6],
  ],
  draw: [
    [440, 0.2, 0.25],
    [440, 0.42, 0.4],
  ],
  wrong: [[233, 0.1, 0.25]],
};
const LOUDNESS = 0.07;

/** @type {AudioContext | undefined} */
let context;

/** @param {keyof typeof TUNES} name */
function play(name) {
  // A browser plays nothing before the first tap, and would save it up for then.
  if (!preferences.get("sound") || !navigator.userActivation?.hasBeenActive || document.hidden) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  for (const [frequency, delay, length] of TUNES[name]) {
    const [note, volume] = [
      new OscillatorNode(context, { frequency, type: "triangle" }),
      new GainNode(context, { gain: 0 }),
    ];
    const start = context.currentTime + delay;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + length);
  }
}

/** @param {Picture} picture */
const marks = ({ scene }) => scene.cells.filter(({ mark }) => mark).length;

/**
 * Sounds what has happened between two pictures.
 * @param {Picture} before
 * @param {Picture} after
 */
export function sound(before, after) {
  if (before.is_game !== after.is_game || before.rules !== after.rules) return;
  const wasSolving = before.phase === "Puzzle";
  /** @type {(keyof typeof TUNES | false | null)[]} */
  const tunes = [
    [1, 2].includes(marks(after) - marks(before)) && "move",
    !before.ending && after.ending && after.ending.mood,
    wasSolving && after.phase === "Refuted" && "wrong",
    wasSolving && after.phase === "PuzzleOver" && after.status[0]?.tone === "good" && "win",
  ];
  // Later, since the first sound takes a while to set up, and the board should not wait for it.
  for (const tune of tunes) if (tune) setTimeout(() => play(tune), 20);
}

export function wireMute() {
  const button = part("sound");
  const draw = () => {
    const isOn = preferences.get("sound");
    button.ariaPressed = String(isOn);
    button.replaceChildren(make("span", {}, t("Sound")), ...icon(isOn ? "sound" : "muted"));
  };
  button.onclick = () => {
    preferences.set("sound", !preferences.get("sound"));
    draw();
    play("move");
  };
  addEventListener("storage", draw);
  draw();
}
