R"js(
// Shows the evidence for one edge.

class EdgeCard {
  #panel = one("#card");
  #opener = null;

  constructor() {
    one("#close").addEventListener("click", () => this.close());
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.close();
    });
  }

  static exists(row) {
    return document.getElementById(`card-${row}`) !== null;
  }

  open(row) {
    if (!EdgeCard.exists(row)) return;
    this.#opener = document.activeElement;
    one("div", this.#panel).replaceChildren(one(`#card-${row}`).content.cloneNode(true));
    this.#choose(row);
    this.#panel.scrollTop = 0;
    this.#panel.focus({ preventScroll: true });
  }

  close() {
    if (this.#panel.hidden) return;
    this.#choose(null);
    this.#opener.focus({ preventScroll: true });
  }

  #choose(row) {
    this.#panel.hidden = row === null;
    document.body.classList.toggle("has-card", row !== null);
    for (const element of all(".chosen")) element.classList.remove("chosen");
    for (const element of all(`[data-row="${row}"]`)) element.classList.add("chosen");
  }
}
)js"
