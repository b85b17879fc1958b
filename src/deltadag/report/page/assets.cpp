#include "deltadag/report/page/assets.hpp"

// Each file under web/ is one raw string, so that no build system needs a step to embed it.
namespace deltadag::report {

std::string_view page_style() {
  return
#include "deltadag/report/page/web/page.css.inc"
// The rules above are the base that these refine.
#include "deltadag/report/page/web/card.css.inc"
#include "deltadag/report/page/web/figures.css.inc"
#include "deltadag/report/page/web/tables.css.inc"
      ;
}

std::string_view page_script() {
  return
#include "deltadag/report/page/web/card.js.inc"
#include "deltadag/report/page/web/dom.js.inc"
#include "deltadag/report/page/web/network.js.inc"
#include "deltadag/report/page/web/save.js.inc"
#include "deltadag/report/page/web/table.js.inc"
#include "deltadag/report/page/web/zoom.js.inc"
// The files above only define; this one runs.
#include "deltadag/report/page/web/main.js.inc"
      ;
}

}  // namespace deltadag::report
