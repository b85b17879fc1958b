#include "deltadag/report/figures/figures.hpp"
#include "deltadag/report/page/parts.hpp"
#include "deltadag/report/text.hpp"

namespace deltadag::report {

Markup network_section(const Findings& findings, const Network& wide, const Network& narrow) {
  Markup tabs;
  Markup views;
  for (const NetworkView& view : network_views(findings)) {
    const bool first = !view.group;
    const std::string name = first ? "Differences" : shortened(findings.groups[*view.group].name, 24);
    if (findings.compares())
      tabs.add("<button aria-pressed='{}'>{}</button>", first ? "true" : "false", name);
    views.add("<div class='view' data-measure='{}' data-scope='{}'{}>{}</div>\n",
              first && findings.compares() ? "P(differs)" : "P(edge)", first ? "" : " in " + name,
              first ? "" : " hidden",
              figure_pair(view.file, network_figure(findings, wide, view.group, true),
                          network_figure(findings, narrow, view.group, true)));
  }
  return Markup(R"(<section id='network' aria-label='Network'>
<div class='tabs'>{}</div>
<div class='controls'>
<input id='search' type='search' list='names' placeholder='Find a variable' aria-label='Find a variable'>
<datalist id='names'></datalist>
<label class='slider'><output id='threshold-text'></output>
<input id='threshold' type='range' min='{}' max='0.99' step='0.01'></label>
<span class='buttons'><button id='zoom-out' aria-label='Zoom out'>−</button><button id='zoom-in'
aria-label='Zoom in'>+</button><button id='reset'>Reset</button></span>
</div>
<p id='focus-text' class='muted' role='status'></p>
{}</section>
)",
                tabs, kLeastCandidate, views);
}

}  // namespace deltadag::report
