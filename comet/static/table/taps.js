// The second tap of a double tap would press whatever the first tap has put in that place. So an invisible
// element covers the place for a moment.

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

  // A card is never covered, because the reader may play several in a row quickly.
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
