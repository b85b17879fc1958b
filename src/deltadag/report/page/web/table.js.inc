R"js(
// Sorts, filters and pages a table.

class SortableTable {
  #section;
  #rows;
  #limit;

  constructor(section) {
    this.#section = section;
    this.#rows = all("tbody tr", section).map((element) => ({
      element,
      names: all("bdi", element).map((name) => name.textContent),
    }));
    this.#limit = this.#rows.filter((row) => !row.element.hidden).length;
    this.names = [...new Set(this.#rows.flatMap((row) => row.names))];

    one("input", section).addEventListener("input", () => this.#show());
    one(".paging button", section).addEventListener("click", () => {
      this.#limit *= 4;
      this.#show();
    });
    for (const heading of all("th", section)) heading.addEventListener("click", () => this.#sort(heading));
    this.#show();
  }

  /** Returns how many rows match. */
  filter(query) {
    one("input", this.#section).value = query;
    return this.#show();
  }

  #sort(heading) {
    const numeric = heading.classList.contains("number");
    const descending = heading.ariaSort ? heading.ariaSort === "ascending" : numeric;
    for (const other of all("th", this.#section)) other.ariaSort = null;
    heading.ariaSort = descending ? "descending" : "ascending";

    const sign = descending ? -1 : 1;
    const collator = new Intl.Collator("en", { numeric: true });
    this.#rows.sort((...pair) => {
      const [a, b] = pair.map((row) => row.element.cells[heading.cellIndex]);
      if (!numeric) return sign * collator.compare(a.textContent, b.textContent);
      // Empty cells go last either way.
      if (!a.dataset.value || !b.dataset.value) return !a.dataset.value - !b.dataset.value;
      return sign * (a.dataset.value - b.dataset.value);
    });
    one("tbody", this.#section).append(...this.#rows.map((row) => row.element));
    this.#show();
  }

  #show() {
    const wanted = new Set(matchingNames(one("input", this.#section).value, this.names));
    let matches = 0;
    for (const row of this.#rows) {
      row.element.hidden = !row.names.some((name) => wanted.has(name)) || ++matches > this.#limit;
    }
    one(".paging span", this.#section).textContent =
      `${Math.min(matches, this.#limit)} of ${matches.toLocaleString("en")} shown`;
    one(".paging button", this.#section).hidden = matches <= this.#limit;
    return matches;
  }
}
)js"
