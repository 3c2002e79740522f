// The second half of a double tap would land on whatever the first has put in that place. So for a
// moment the place is covered.

const DOUBLE_TAP = { ms: 700, px: 60 };

export class Taps {
  control; // the button that was pressed last
  #last; // where and when, unless that was by keyboard
  #scene;

  note(event) {
    this.control = event.target.closest("button");
    const pointed = event.detail > 0 && this.control;
    this.#last = pointed && { at: event.timeStamp, x: event.clientX, y: event.clientY, scene: this.#scene };
  }

  // Call this after a redraw. `scene` differs when the reader faces another screen or question.
  guard(scene) {
    this.#scene = scene;
    const tap = this.#last;
    const left = tap ? tap.at + DOUBLE_TAP.ms - performance.now() : 0;
    if (left <= 0 || (scene === tap.scene && !this.#isReplaced(tap))) return;
    this.#last = null;
    cover(tap, left);
  }

  // Cards close up as they are played, and a run may be played as fast as the reader likes.
  #isReplaced({ x, y }) {
    if (this.control.matches(".cm-slot")) return false;
    const there = document.elementFromPoint(x, y)?.closest("button, a");
    return Boolean(there) && there !== this.control;
  }
}

function cover({ x, y }, ms) {
  const { px } = DOUBLE_TAP;
  const shield = document.createElement("div");
  shield.style.cssText = `position:fixed;z-index:9999;left:${x - px / 2}px;top:${y - px / 2}px;width:${px}px;height:${px}px;touch-action:manipulation`;
  shield.onmousedown = (event) => event.preventDefault(); // the focus stays, and nothing is selected
  document.body.append(shield);
  setTimeout(() => shield.remove(), ms);
}
