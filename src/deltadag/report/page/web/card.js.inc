R"js(
// Shows the evidence for one edge or variable.

class Card {
  #panel = one("#card");
  #variables = new Map(all("template[data-variable]").map((card) => [card.dataset.variable, card]));
  #opener = null;

  constructor() {
    one("#close").addEventListener("click", () => this.close());
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.close();
    });
  }

  /** Makes the edges under `root` easy to hit, and those without a card inert. */
  static prepare(root) {
    for (const edge of all("[data-row]", root)) {
      if (!document.getElementById(`card-${edge.dataset.row}`)) delete edge.dataset.row;
    }
    for (const edge of all(".edge[data-row]", root)) {
      const target = one("path", edge).cloneNode();
      target.classList.add("target");
      edge.prepend(target);
    }
  }

  openEdge(row) {
    this.#opener = document.activeElement;
    this.#show(one(`#card-${row}`), row);
    this.#panel.focus({ preventScroll: true });
  }

  /** Leaves the keyboard where it is, since the user may be typing the name. */
  openVariable(name) {
    this.#opener = null;
    this.#show(this.#variables.get(name));
  }

  close() {
    this.#show(undefined);
    this.#opener?.focus({ preventScroll: true });
    this.#opener = null;
  }

  #show(template, row) {
    this.#panel.hidden = !template;
    document.body.classList.toggle("has-card", !this.#panel.hidden);
    for (const element of all(".chosen")) element.classList.remove("chosen");
    if (!template) return;
    one("div", this.#panel).replaceChildren(template.content.cloneNode(true));
    Card.prepare(this.#panel);
    this.#panel.scrollTop = 0;
    for (const element of all(`[data-row="${row}"]`)) element.classList.add("chosen");
  }
}
)js"
