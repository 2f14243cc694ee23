// Taps that are not meant for what is under the finger.

const MILLISECONDS = 500;
const PIXELS = 30;

/**
 * The second tap of a double tap is for the same thing as the first, or it is for nothing.
 * @param {(cell: Element) => boolean} mayRepeat Whether to pick this cell twice running makes sense.
 */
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

/** A tap beside an open menu closes it, and does nothing else. */
export function guardBesideMenus() {
  let isClosing = false;
  /** @param {Event} event */
  const isBeside = ({ target }) => target instanceof Element && !target.closest("[popover], [popovertarget]");
  /** @param {MouseEvent} event */
  const swallow = (event) => {
    if (isClosing && event.detail > 0) event.stopPropagation();
    isClosing = false;
  };
  addEventListener(
    "pointerdown",
    (event) => (isClosing = isBeside(event) && !!document.querySelector(":popover-open")),
  );
  addEventListener("click", swallow, { capture: true });
}
