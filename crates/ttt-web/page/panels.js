// What is said beside the board: whose turn it is, the coach's words, the key, the moves and the plot.

import { find, make, part, redraw, shape } from "./dom.js";

/** @import { Send } from "./send.js" */
/** @import { Picture } from "./types.js" */

/**
 * @param {Picture} picture
 * @param {Send} send
 * @param {(pattern: string) => void} explain
 */
export function drawPanels(picture, send, explain) {
  const { status, activity, notice, words, key, ending, rules, title, standing } = picture;
  document.body.classList.toggle("busy", picture.busy);
  document.body.dataset.phase = picture.phase;
  document.body.dataset.black = picture.scene.black ?? "";
  part("summary").className = ending?.mood ?? "";
  part("verdict").hidden = !ending;
  part("verdict").textContent = ending?.headline ?? "";
  redraw(part("status"), [status, activity], () => [
    ...status.map(({ text, tone }) => make("span", { class: tone }, text)),
    ...(activity ? [" ", make("small", {}, activity)] : []),
  ]);
  redraw(part("notice"), words, () =>
    words.map(({ text, tone, pattern }) => {
      if (!pattern) return make("span", { class: tone }, text);
      const name = make("button", { type: "button", class: "term" }, text);
      name.onclick = () => explain(pattern);
      return name;
    }),
  );
  part("notice").classList.toggle("error", notice.is_error);
  redraw(part("key"), key, () =>
    key.map(({ note, looks, text }) =>
      make("li", {}, ...(looks ? [make("b", { class: `sign ${looks}` }, note)] : []), text),
    ),
  );
  const watchers = picture.room?.watchers ? ` · ${picture.room.watchers}` : "";
  part("about-game").textContent = standing ? `${rules} · ${title}\n${standing}${watchers}` : "";
  drawMoves(picture, send);
  drawPlot(picture, send);
}

/**
 * @param {Picture} picture
 * @param {Send} send
 */
function drawMoves({ moves, move_number, can_step, study }, send) {
  const list = part("moves");
  list.hidden = study !== null || !moves.length;
  redraw(list, [moves, move_number, can_step], () =>
    moves.map(({ name, side, grade, sign }, index) => {
      const number = index + 1;
      const entry = make(can_step ? "button" : "span", { class: side }, `${number}. ${name}`, make("b", {}, sign));
      if (can_step) {
        // The arrow keys step through them, so Tab need not.
        entry.tabIndex = -1;
        entry.title = grade ?? "";
        entry.ariaCurrent = number === move_number ? "step" : null;
        entry.onclick = () => send({ "go-to": number });
      }
      return make("li", {}, entry);
    }),
  );
  const current = list.children[move_number - 1];
  if (current instanceof HTMLElement && list.dataset.shown !== String(move_number)) {
    list.dataset.shown = String(move_number);
    requestAnimationFrame(() => (list.scrollTop = current.offsetTop - list.clientHeight / 2));
  }
}

/**
 * @param {Picture} picture
 * @param {Send} send
 */
function drawPlot({ moves, move_number, about_plot }, send) {
  const plot = find("plot", SVGSVGElement);
  part("chart").hidden = !about_plot || !moves.length;
  if (part("chart").hidden) return;
  part("about-plot").textContent = about_plot;
  plot.setAttribute("viewBox", `0 -1 ${moves.length} 2`);
  plot.onclick = (event) => {
    const { left, width } = plot.getBoundingClientRect();
    send({ "go-to": Math.max(1, Math.ceil(((event.clientX - left) / width) * moves.length)) });
  };
  redraw(plot, [moves, move_number], () => [
    shape("rect", { class: "now", x: move_number - 1, y: -1, width: 1, height: 2 }),
    ...moves.map(({ score, proven }, index) => {
      const lead = 2 * (score ?? 0.5) - 1;
      const looks = `${lead > 0 ? "for-x" : "for-o"} ${proven ? "" : "estimated"}`;
      return shape("rect", { class: looks, x: index + 0.1, y: Math.min(-lead, 0), width: 0.8, height: Math.abs(lead) });
    }),
    shape("line", { x1: 0, x2: moves.length }),
    ...moves.flatMap(({ sign }, index) =>
      sign ? shape("line", { class: "dot", x1: index + 0.5, x2: index + 0.501 }) : [],
    ),
  ]);
}
