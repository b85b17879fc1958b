R"css(
/* The side column: the strongest findings, or the card of one edge or variable. */

#strongest { padding: 14px 16px 6px; }
#strongest ol { margin: 0 0 8px; padding: 0; list-style: none; }
#strongest li { display: grid; grid-template-columns: 1fr auto; gap: 0 10px; align-items: baseline; padding: 6px 0; border-top: 1px solid var(--rule); }
#strongest li:hover .name { color: var(--accent); }
#strongest li > :nth-child(even) { justify-self: end; white-space: nowrap; }
#strongest .name { font-size: 14px; font-weight: 600; }

#card { position: relative; max-height: calc(100vh - 24px); padding: 12px 16px; overflow-y: auto; outline: 0; box-shadow: 0 2px 12px #1b243018; }
#card h2 { margin: 0 32px 0 0; }
#card dl { grid-template-columns: 1fr auto; }
#card dd, #card tr > :not(:first-child) { text-align: right; }
#card th, #card td { padding: 3px 0 3px 8px; }
#card tr > :first-child { padding-left: 0; overflow-wrap: anywhere; }
#card h3 { margin-top: 12px; }
#card p { margin: 0 0 4px; }
#card figure { margin: 0; }
#card .save { margin-top: 0; }
#close { position: sticky; top: 0; float: right; padding: 0 8px; border: 0; font-size: 20px; }

.states { font-size: 13px; }
.states li { display: flex; gap: 10px; justify-content: space-between; margin-top: 2px; padding: 2px 6px; background: linear-gradient(90deg, #bfdcee var(--share), var(--band) 0); }
.states span + span { white-space: nowrap; }

@media (min-width: 1220px) {
  .has-card #strongest { display: none; }
}

@media (max-width: 1219px) {
  #card { position: fixed; z-index: 1; right: 0; bottom: 0; width: min(100%, 420px); max-height: 70vh; border-radius: 10px 10px 0 0; box-shadow: 0 -2px 24px #1b243040; }
  #strongest li:nth-child(n + 4) { display: none; }
}
)css"
