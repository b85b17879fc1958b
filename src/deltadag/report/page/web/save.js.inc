R"js(
// Downloads a figure as it now looks.

function saveFigure(figure) {
  const svg = shownSvg(figure).cloneNode(true);
  for (const unseen of all(".target, [display=none]", svg)) unseen.remove();
  const link = document.createElement("a");
  link.download = `${figure.dataset.name}.svg`;
  link.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  link.click();
}
)js"
