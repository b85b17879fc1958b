R"js(
// The network's controls: views, threshold, search and focus.

/** One SVG of the network. It was drawn elsewhere; this only shows, hides and fades its parts. */
class NetworkPicture {
  constructor(svg) {
    this.svg = svg;
    this.nodes = all(".node", svg).map((element) => ({ element, name: one("title", element).textContent }));
    this.edges = all(".edge", svg).map((element) => ({
      element,
      row: element.dataset.row,
      ends: [this.nodes[element.dataset.from], this.nodes[element.dataset.to]],
      probability: Number(element.dataset.p), // NaN for a line of the grey background.
      called: !element.hasAttribute("display"),
    }));
    this.rule = all(".rule text", svg).map((element) => ({ element, text: element.textContent }));
    this.coverage = one(".coverage", svg);
    this.spareKeys = all(".spare", svg);
  }

  get weakestCall() {
    const called = this.edges.filter((edge) => edge.called && edge.probability >= 0);
    return Math.min(0.99, ...called.map((edge) => edge.probability));
  }

  /** A null threshold shows the calls. `focus` is a set of names, or null. */
  show(threshold, rule, focus) {
    const passed = new Set(this.edges.filter((edge) => edge.probability >= threshold).map((edge) => edge.row));
    const isShown = (edge) => {
      if (threshold === null) return edge.called;
      return Number.isNaN(edge.probability) ? !passed.has(edge.row) : passed.has(edge.row);
    };
    const inFocus = (node) => focus === null || focus.has(node.name);
    const near = new Set(this.nodes.filter(inFocus));
    for (const edge of this.edges) {
      const lit = isShown(edge) && edge.ends.some(inFocus);
      if (lit) edge.ends.forEach((node) => near.add(node));
      setAttribute(edge.element, "display", isShown(edge) ? null : "none");
      setAttribute(edge.element, "opacity", lit ? null : 0.1);
    }
    for (const node of this.nodes) {
      setAttribute(node.element, "opacity", near.has(node) ? null : 0.2);
      node.element.classList.toggle("focused", focus !== null && inFocus(node));
    }
    setAttribute(this.coverage, "display", threshold === null ? null : "none");
    for (const key of this.spareKeys) setAttribute(key, "display", threshold === null ? "none" : null);
    this.rule.forEach(({ element, text }, line) => {
      element.textContent = threshold === null ? text : ([rule][line] ?? "");
    });
  }
}

class NetworkControls {
  #views = all("#network .view");
  #tabs = all("#network .tabs button");
  #search = one("#search");
  #slider = one("#threshold");
  #zooms = [".wide", ".narrow"].map((width) => new Zoom(all(`#network ${width} svg`)));
  #pictures = new Map();
  #view = this.#views[0];
  #threshold = null;
  #table;
  #names;
  #onFocus;

  /** `onFocus` hears of the one variable that a search means, or of undefined. */
  constructor(edgeTable, names, onFocus) {
    this.#onFocus = onFocus;
    this.#table = edgeTable;
    this.#names = [...new Set([...edgeTable.names, ...names])];
    one("#names").append(...this.#names.map((name) => new Option(name, name)));

    this.#tabs.forEach((tab, index) => tab.addEventListener("click", () => this.#select(index)));
    this.#search.addEventListener("input", () => this.find(this.#search.value));
    this.#slider.addEventListener("input", () => {
      this.#threshold = this.#slider.valueAsNumber;
      this.#show();
    });
    one("#zoom-in").addEventListener("click", () => this.#zoom(1.5));
    one("#zoom-out").addEventListener("click", () => this.#zoom(1 / 1.5));
    one("#reset").addEventListener("click", () => {
      this.#threshold = null;
      this.#zooms.forEach((zoom) => zoom.reset());
      this.find("");
    });
    this.#show();
  }

  #select(index) {
    const measure = this.#view.dataset.measure;
    this.#view = this.#views[index];
    if (this.#view.dataset.measure !== measure) this.#threshold = null;
    this.#views.forEach((view, i) => (view.hidden = i !== index));
    this.#tabs.forEach((tab, i) => (tab.ariaPressed = String(i === index)));
    this.#show();
  }

  #zoom(factor) {
    const svg = shownSvg(this.#view);
    this.#zooms.find((zoom) => zoom.owns(svg)).by(factor, svg);
  }

  find(query) {
    this.#search.value = query;
    const matches = matchingNames(query, this.#names);
    this.#onFocus(query !== "" && matches.length === 1 ? matches[0] : undefined);
    const rows = this.#table.filter(query);
    const drawn = all(".focused", this.#show().svg).length > 0;
    let text = `${rows} matching ${rows === 1 ? "pair is" : "pairs are"} in the table below.`;
    if (rows === 0) text = "No edge on this page matches.";
    else if (!drawn) text = `Not in the figure, but ${text}`;
    one("#focus-text").textContent = query === "" ? "" : text;
  }

  /** Brings the view up to date at both widths, and returns the picture that is on screen. */
  #show() {
    if (!this.#pictures.has(this.#view)) {
      this.#pictures.set(this.#view, all("svg", this.#view).map((svg) => new NetworkPicture(svg)));
    }
    const pictures = this.#pictures.get(this.#view);
    const { measure, scope } = this.#view.dataset;
    const cut = this.#threshold === null ? `${measure}: as called` : `${measure} ≥ ${this.#threshold.toFixed(2)}`;
    const query = this.#search.value;
    const focus = query === "" ? null : new Set(matchingNames(query, this.#names));
    for (const picture of pictures) picture.show(this.#threshold, `${cut}${scope}, whatever the call`, focus);

    const onScreen = pictures.find(({ svg }) => svg === shownSvg(this.#view)) ?? pictures[0];
    one("#threshold-text").textContent = cut;
    this.#slider.value = this.#threshold ?? Math.floor(100 * onScreen.weakestCall) / 100;
    return onScreen;
  }
}
)js"
