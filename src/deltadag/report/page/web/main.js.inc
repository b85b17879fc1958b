R"js(
// Connects the page's parts.

Card.prepare(one("main"));
const card = new Card();
const edgeTable = new SortableTable(one("#edges"));
const variableTable = new SortableTable(one("#variables"));
const network = new NetworkControls(edgeTable, variableTable.names, (name) => card.openVariable(name));

document.addEventListener("click", ({ target }) => {
  const edge = target.closest("[data-row]");
  const node = target.closest(".node");
  const variable = target.closest(".variable");
  if (target.closest(".save")) saveFigure(target.closest("figure"));
  else if (edge) card.openEdge(edge.dataset.row);
  else if (node) network.find(node.classList.contains("focused") ? "" : one("title", node).textContent);
  else if (variable) card.openVariable(variable.textContent);
});
)js"
