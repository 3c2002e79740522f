// The second half of a double tap would land on whatever the next screen has in that place.

const DOUBLE_TAP = { ms: 450, px: 30 };

export class Taps {
  #last;
  #arrivedAt; // how far the page was scrolled when this screen appeared

  // The button that was tapped last.
  get control() {
    return this.#last?.control;
  }

  arrived() {
    this.#arrivedAt = scrollY;
  }

  dropSecond(event, screen) {
    const control = event.target.closest("button");
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, screen, control };
    const last = this.#last;
    const soon = event.detail && last && tap.at - last.at < DOUBLE_TAP.ms;
    const again = soon && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.px;
    if (again && last.screen !== screen && scrollY === this.#arrivedAt) {
      event.preventDefault();
      event.stopPropagation();
    } else this.#last = tap;
  }
}
