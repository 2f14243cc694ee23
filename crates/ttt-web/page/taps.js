// The second tap of a double tap is for the same thing as the first, or it is for nothing. So it
// cannot press what has come under the finger meanwhile.

const MILLISECONDS = 500;
const PIXELS = 30;

/** @param {(cell: Element) => boolean} mayRepeat Whether to pick this cell twice running makes sense. */
export function guardAgainstDoubleTaps(mayRepeat) {
  /** @type {{ time: number, x: number, y: number, control: Element | null, command?: string | null } | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const check = (event) => {
    // A key makes a click too, but with no place.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest("label") ?? event.target.closest("button, summary, [role=gridcell]");
    const tap = {
      time: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
      control,
      command: control?.getAttribute("data-command"),
    };
    if (first && tap.time - first.time < MILLISECONDS && Math.hypot(tap.x - first.x, tap.y - first.y) < PIXELS) {
      const isSame = tap.command ? tap.command === first.command : control === first.control;
      const areCells = control?.role === "gridcell" && first.control?.role === "gridcell";
      const isToggle = control?.matches("[popovertarget], [aria-pressed], summary");
      if (areCells ? isSame && !mayRepeat(control) : !isSame || isToggle) {
        event.preventDefault();
        return event.stopPropagation();
      }
    }
    first = tap;
  };
  addEventListener("click", check, { capture: true });
}
