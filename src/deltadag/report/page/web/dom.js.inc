R"js(
// Helpers for the other files, which share this module's scope.

const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Of a figure's two widths, the one that the style sheet shows. */
const shownSvg = (root) => all("svg[role=img]", root).find((svg) => svg.getClientRects().length > 0);

/** Sets an attribute, or removes it for null. */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** The names that a query means: the one that it spells in full, or else all that contain it. */
function matchingNames(query, names) {
  if (names.includes(query)) return [query];
  const wanted = query.trim().toLowerCase();
  const exact = names.filter((name) => name.toLowerCase() === wanted);
  return exact.length > 0 ? exact : names.filter((name) => name.toLowerCase().includes(wanted));
}
)js"
