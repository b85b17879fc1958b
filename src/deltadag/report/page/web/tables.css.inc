R"css(
/* The tables of edges and of variables. */

.scroll { margin-top: 6px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 5px 7px; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
th { color: var(--muted); font-weight: 600; vertical-align: bottom; }
.number { text-align: right; }
span.minor { color: var(--muted); }
td.number { white-space: nowrap; }
#variables th.minor { width: 6em; }
td small { display: block; font-size: 12px; }
.scroll td:first-child { min-width: 7em; overflow-wrap: anywhere; }

th[aria-sort] { color: var(--ink); }
th[aria-sort="ascending"] button::after { content: "\a0\2191"; }
th[aria-sort="descending"] button::after { content: "\a0\2193"; }
tr[data-row]:hover { background: var(--band); }
tr[data-row].chosen { background: var(--tint); }
.paging { display: flex; justify-content: space-between; align-items: center; margin: 8px 0 0; }

@media screen and (max-width: 719px) {
  .minor { display: none; }
  th, td { padding: 5px 4px; }
  td small { white-space: normal; overflow-wrap: anywhere; }
}
)css"
