R"css(
/* Type, the two columns, and controls. */

:root {
  --ink: #1b2430;
  --muted: #5c6672;
  --rule: #dde1e6;
  --band: #f4f5f7;
  --accent: #0072b2;
  --tint: #e3f0f8;
  color: var(--ink);
  background: #fff;
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Helvetica, Arial, "Liberation Sans", sans-serif;
}

* { box-sizing: border-box; }
[hidden] { display: none !important; }

body { max-width: 1216px; margin: 0 auto; padding: 22px 24px 60px; overflow-wrap: anywhere; }
h1 { margin: 0 0 6px; font-size: 25px; line-height: 1.25; letter-spacing: -0.01em; }
h1 span { color: var(--muted); font-weight: 400; }
h2 { margin: 0 0 6px; font-size: 18px; }
h3 { margin: 18px 0 4px; font-size: 14px; }
p { margin: 0 0 8px; }
header p { margin: 0; }
a { color: var(--accent); }
code { padding: 1px 4px; border-radius: 4px; background: var(--band); font-size: 13px; }
small, figcaption, .muted, .references { color: var(--muted); font-size: 13px; }
section + section { margin-top: 28px; padding-top: 22px; border-top: 1px solid var(--rule); }
.references { padding-left: 20px; }

dl { display: grid; grid-template-columns: minmax(0, 220px) minmax(90px, 1fr); gap: 1px 12px; margin: 6px 0; font-size: 13px; }
dt { color: var(--muted); }
dd { margin: 0; font-variant-numeric: tabular-nums; }

.columns { display: grid; grid-template-columns: 760px minmax(0, 1fr); gap: 32px; margin-top: 14px; }
main { grid-area: 1 / 1; min-width: 0; }
aside { position: sticky; top: 12px; align-self: start; min-width: 0; }

.checks { display: flex; flex-wrap: wrap; gap: 6px; margin: 10px 0 0; padding: 0; list-style: none; font-size: 13px; }
.checks li { display: flex; gap: 7px; align-items: baseline; padding: 3px 10px; border-radius: 6px; background: var(--band); }
.checks li::before { content: "i"; flex: none; color: var(--muted); font-weight: 700; }
.checks .good { background: #e4f4ee; }
.checks .good::before { content: "\2713"; color: #00694c; }
.checks .warning { background: #fdf1dc; }
.checks .warning::before { content: "!"; color: #9a4a00; }
section .checks { flex-direction: column; }
summary { color: var(--accent); cursor: pointer; }

button, input { color: inherit; font: inherit; font-size: 13px; }
button { cursor: pointer; }
button, input[type="search"] { padding: 4px 11px; border: 1px solid #c5cad1; border-radius: 6px; background: #fff; }
button:hover { background: var(--band); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
button.name, th button { padding: 0; border: 0; background: none; font: inherit; text-align: inherit; }
.call { display: inline-flex; gap: 6px; align-items: center; font-size: 13px; white-space: nowrap; }
.call.none { color: var(--muted); }
[data-row] { cursor: pointer; }

@media (max-width: 1199px) {
  body { max-width: 808px; }
  .columns { display: block; }
  aside { position: static; margin-bottom: 18px; }
}

@media (max-width: 719px) {
  body { padding: 16px 12px 40px; }
  h1 { font-size: 21px; }
  input[type="search"] { font-size: 16px; } /* Anything smaller makes iOS zoom the page. */
}

@media print {
  .columns { display: block; }
  aside { position: static; }
  .controls, .tabs, .save, .paging button, input, #close { display: none; }
  figure, tr { break-inside: avoid; }
  h2 { break-after: avoid; }
}
)css"
