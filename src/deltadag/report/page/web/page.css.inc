R"css(
/* Type, the two columns, and controls. */

:root {
  --ink: #1b2430;
  --muted: #5c6672;
  --rule: #e1e5ea;
  --band: #f4f5f7;
  --accent: #0072b2;
  --tint: #e3f0f8;
  color: var(--ink);
  background: #f5f6f8;
  font: 15px/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Helvetica, Arial, sans-serif;
  scroll-padding-top: 12px;
}

* { box-sizing: border-box; }
[hidden] { display: none !important; }

body { max-width: 1256px; margin: 0 auto; padding: 0 24px 60px; overflow-wrap: anywhere; }
h1 { margin: 0 0 4px; font-size: 27px; line-height: 1.2; letter-spacing: -0.015em; }
h1 span { color: var(--muted); font-weight: 400; }
h2 { margin: 0 0 4px; font-size: 17px; }
h3 { margin: 16px 0 4px; color: var(--muted); font-size: 12px; letter-spacing: 0.05em; text-transform: uppercase; }
p { margin: 0 0 8px; }
a { color: var(--accent); }
ul { margin: 0; padding: 0; list-style: none; }
code { padding: 1px 4px; border-radius: 4px; background: var(--band); font-size: 13px; }
small, .muted, .references { color: var(--muted); font-size: 13px; }
.references { padding-left: 20px; }

dl { display: grid; grid-template-columns: min(220px, 50%) 1fr; gap: 1px 12px; margin: 6px 0; font-size: 13px; }
dt { color: var(--muted); }
dd { margin: 0; font-variant-numeric: tabular-nums; }

nav { display: flex; flex-wrap: wrap; gap: 0 20px; align-items: baseline; padding: 12px 0 14px; font-size: 13px; }
nav b { margin-right: auto; color: var(--accent); font-size: 15px; }
nav a { color: var(--muted); text-decoration: none; }
nav a:hover { color: var(--accent); }

.columns { display: grid; grid-template-columns: 802px minmax(0, 1fr); gap: 16px; margin-top: 12px; }
main { grid-area: 1 / 1; min-width: 0; }
aside { position: sticky; top: 12px; align-self: start; min-width: 0; }
section, #strongest, #card, .tiles { border: 1px solid var(--rule); border-radius: 10px; background: #fff; }
section { margin-bottom: 16px; padding: 16px 20px; }
.heading { display: flex; gap: 12px; margin-bottom: 4px; justify-content: space-between; align-items: center; }

header .muted { font-size: 14px; }
.tiles { display: grid; grid-template-columns: repeat(6, 1fr); margin-top: 12px; overflow: hidden; }
.tiles li { display: grid; grid-template-columns: auto 1fr; gap: 0 12px; align-content: start; padding: 8px 16px; box-shadow: -1px -1px var(--rule); line-height: 1.35; }
.tiles b { grid-row: span 2; font-size: 28px; font-weight: 600; white-space: nowrap; }
.tiles .call { font-weight: 600; }
.tiles .zero b, .tiles .zero .call { color: var(--muted); font-weight: 400; }

.checks { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 10px; font-size: 13px; }
.checks li { display: flex; gap: 7px; align-items: baseline; padding: 3px 10px; border-radius: 6px; background: #e9ecf0; }
.checks li::before { content: "i"; flex: none; color: var(--muted); font-weight: 700; }
.checks .good { background: #dcf0e8; }
.checks .good::before { content: "\2713"; color: #00694c; }
.checks .warning { background: #fcebcb; }
.checks .warning::before { content: "!"; color: #9a4a00; }
section .checks { flex-direction: column; }
summary { color: var(--accent); cursor: pointer; }

button, input { color: inherit; font: inherit; font-size: 13px; }
button { cursor: pointer; }
button, input[type="search"] { padding: 4px 11px; border: 1px solid #cdd2d9; border-radius: 6px; background: #fff; }
button:hover { background: var(--band); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
button.name, th button { padding: 0; border: 0; background: none; font: inherit; text-align: inherit; }
button.variable:hover { color: var(--accent); }
.call { display: inline-flex; gap: 6px; align-items: center; font-size: 13px; white-space: nowrap; }
.call.none { color: var(--muted); }
[data-row] { cursor: pointer; }

@media (max-width: 1219px) {
  body { max-width: 850px; }
  .columns { display: block; }
  aside { position: static; margin-bottom: 16px; }
  .tiles { grid-template-columns: repeat(3, 1fr); }
}

@media (max-width: 719px) {
  body { padding: 0 8px 40px; }
  h1 { font-size: 22px; }
  nav a { display: none; }
  section { padding: 12px 10px; }
  .tiles { grid-template-columns: 1fr 1fr; }
  .tiles li { gap: 0 8px; padding: 6px 10px; }
  .tiles b { font-size: 22px; }
  .heading input { width: 55%; }
  input[type="search"] { font-size: 16px; } /* Anything smaller makes iOS zoom the page. */
}

@media print {
  :root { background: #fff; }
  .columns { display: block; }
  aside { position: static; }
  section, #strongest { padding: 0; border: 0; }
  nav a, .controls, .tabs, .save, .paging button, input, #close { display: none !important; }
  figure, tr { break-inside: avoid; }
  h2 { break-after: avoid; }
}
)css"
