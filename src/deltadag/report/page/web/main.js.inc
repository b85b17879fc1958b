R"js(
// Connects the page's parts.

const card = new EdgeCard();
const edgeTable = new SortableTable(one("#edges"));
const variableTable = new SortableTable(one("#variables"));
new NetworkControls(edgeTable, variableTable.names);

for (const cell of all("#probabilities [data-row]")) {
  if (!EdgeCard.exists(cell.dataset.row)) delete cell.dataset.row;
}

document.addEventListener("click", ({ target }) => {
  if (target.closest(".save")) saveFigure(target.closest("figure"));
  const edge = target.closest("[data-row]");
  if (edge) card.open(edge.dataset.row);
});
)js"
