R"css(
/* Figures, and the network's controls. */

figure { margin: 8px 0 0; }
figure svg { display: block; max-width: 100%; height: auto; margin: 0 auto; }
.narrow { display: none; }
.save { display: block; margin: 2px -6px 0 auto; padding: 2px 6px; border: 0; color: var(--accent); }

#network { padding-top: 8px; padding-bottom: 10px; }
.tabs { display: flex; flex-wrap: wrap; gap: 0 2px; border-bottom: 1px solid var(--rule); }
.tabs:empty { display: none; }
.tabs button { border: 0; border-radius: 0; color: var(--muted); font-size: 14px; }
.tabs [aria-pressed="true"] { box-shadow: 0 2px 0 var(--accent); color: var(--ink); position: relative; }

.controls { display: flex; flex-wrap: wrap; gap: 8px 20px; align-items: center; margin-top: 10px; }
.controls .buttons { display: flex; gap: 4px; margin-left: auto; }
#search { flex: 1 1 120px; min-width: 0; max-width: 200px; }
.slider { display: flex; gap: 8px; align-items: center; font-size: 13px; }
.slider output { min-width: 10.5em; text-align: right; white-space: nowrap; }
.slider input { width: 170px; accent-color: var(--accent); }
#focus-text { min-height: 1.5em; margin: 0 0 -12px 6px; }

#network svg { user-select: none; }
#network figure { margin-top: 10px; }
#network .zoomed { cursor: grab; touch-action: none; }
.node { cursor: pointer; }
.node:hover rect, .node.focused rect { stroke: var(--ink); stroke-width: 2; }
.node.focused rect { fill: #fff3bf; }

/* A wide, unseen copy of each line, which is easier to hit. */
.target { stroke: transparent; stroke-width: 11; stroke-dasharray: none; }
.edge:hover .target { stroke: #1b243018; }
.edge.chosen .target { stroke: #ffe680; }
#slopes .chosen rect, #slopes [data-row]:hover rect { fill: var(--tint); }
#probabilities .chosen rect, #probabilities [data-row]:hover rect { stroke: var(--ink); stroke-width: 2; }

@media screen and (max-width: 719px) {
  .wide { display: none; }
  .narrow { display: block; }
  .narrow svg { width: 100%; max-width: 440px; }
  .slider { order: 1; width: 100%; }
  .slider input { flex: 1; }
  .slider output { text-align: left; }
}
)css"
