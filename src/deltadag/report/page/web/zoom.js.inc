R"js(
// Zooms and pans the views of one layout together.

class Zoom {
  static #most = 8;
  #svgs;
  #scale = 1;
  #shift = { x: 0, y: 0 };

  constructor(svgs) {
    this.#svgs = svgs;
    for (const svg of svgs) {
      // A plain wheel scrolls the page. A trackpad's pinch arrives as a wheel with Ctrl.
      svg.addEventListener("wheel", (event) => {
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        this.by(Math.exp(-event.deltaY / 200), svg, Zoom.#pointOf(event, svg));
      });
      svg.addEventListener("pointerdown", (event) => this.#drag(event, svg));
    }
  }

  static #pointOf(event, svg) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  }

  owns(svg) {
    return this.#svgs.includes(svg);
  }

  /** Keeps `fixed`, by default the middle, where it is. */
  by(factor, svg, fixed = { x: svg.viewBox.baseVal.width / 2, y: svg.viewBox.baseVal.height / 2 }) {
    const ratio = Math.min(Math.max(this.#scale * factor, 1), Zoom.#most) / this.#scale;
    this.#scale *= ratio;
    this.#move(svg, fixed.x + ratio * (this.#shift.x - fixed.x), fixed.y + ratio * (this.#shift.y - fixed.y));
  }

  reset() {
    this.#scale = 1;
    this.#move(this.#svgs[0], 0, 0);
  }

  #drag(down, svg) {
    if (this.#scale === 1) return;
    const grip = Zoom.#pointOf(down, svg);
    const origin = this.#shift;
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    const follow = (event) => {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < 4) return;
      // Once captured, the release is no click on whatever lies under the pointer.
      svg.setPointerCapture(event.pointerId);
      const point = Zoom.#pointOf(event, svg);
      this.#move(svg, origin.x + point.x - grip.x, origin.y + point.y - grip.y);
    };
    svg.addEventListener("pointermove", follow, options);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => listeners.abort(), options);
  }

  #move(svg, x, y) {
    const { width, height } = svg.viewBox.baseVal;
    const within = (shift, size) => Math.min(0, Math.max(shift, size * (1 - this.#scale)));
    this.#shift = { x: within(x, width), y: within(y, height) };
    const transform = `translate(${this.#shift.x} ${this.#shift.y}) scale(${this.#scale})`;
    for (const view of this.#svgs) {
      setAttribute(one(".scene", view), "transform", this.#scale === 1 ? null : transform);
      view.classList.toggle("zoomed", this.#scale > 1);
    }
  }
}
)js"
