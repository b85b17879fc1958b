plot.deltadag <- function(x, group = NULL, main = NULL, ...) {
  shapes <- core("plot", list(result = x, group = group))
  previous <- graphics::par(mar = rep(0.5, 4))
  on.exit(graphics::par(previous))
  graphics::plot.new()

  # In the core's units, with y downwards: the title and the key stand above 0, and the caption below.
  line <- 1.5 * shapes$font_size
  characters <- shapes$width / (0.52 * shapes$font_size)
  title <- strwrap(if (is.null(main)) shapes$title else main, 0.9 * characters)
  caption <- strwrap(shapes$caption, characters)
  key_columns <- 4
  key_lines <- ceiling(nrow(shapes$legend) / key_columns)
  top <- -line * (length(title) + key_lines + 0.5)
  bottom <- shapes$height + line * (length(caption) + 0.5)
  graphics::plot.window(c(0, shapes$width), c(bottom, top), xaxs = "i", yaxs = "i", asp = 1)

  inches <- graphics::par("pin")[1] / diff(graphics::par("usr")[1:2])
  cex <- shapes$font_size * inches * 72 / (graphics::par("ps") * graphics::par("cex"))
  lwd <- inches * 96
  write_lines <- function(text, from, ...) {
    for (i in seq_along(text)) graphics::text(0, from + line * (i - 0.5), text[i], adj = 0, cex = cex, ...)
  }
  write_lines(title, top, font = 2)
  write_lines(caption, shapes$height + line / 2, col = "grey35")
  cell <- c(shapes$width / key_columns, line)
  draw_key(shapes$legend, top + line * length(title), cell, key_columns, cex, lwd)
  draw_network(shapes, cex, lwd)
  invisible(x)
}

draw_strokes <- function(strokes, x0, y0, x1, y1, lwd) {
  graphics::segments(
    x0, y0, x1, y1,
    col = strokes$colour, lwd = strokes$width * lwd, lty = strokes$dash, lend = "butt"
  )
}

draw_key <- function(strokes, top, cell, columns, cex, lwd) {
  if (nrow(strokes) == 0) {
    return()
  }
  place <- seq_len(nrow(strokes)) - 1
  x <- cell[1] * (place %% columns)
  y <- top + cell[2] * (place %/% columns + 0.5)
  draw_strokes(strokes, x, y, x + 1.5 * cell[2], y, lwd)
  graphics::text(x + 1.8 * cell[2], y, strokes$kind, adj = 0, cex = cex)
}

draw_network <- function(shapes, cex, lwd) {
  lines <- shapes$lines
  heads <- shapes$arrowheads
  nodes <- shapes$nodes
  if (nrow(lines) > 0) {
    draw_strokes(lines, lines$x0, lines$y0, lines$x1, lines$y1, lwd)
  }
  if (nrow(heads) > 0) {
    graphics::polygon(
      c(rbind(heads$x0, heads$x1, heads$x2, NA)), c(rbind(heads$y0, heads$y1, heads$y2, NA)),
      col = heads$colour, border = NA
    )
  }
  if (nrow(nodes) > 0) {
    graphics::rect(
      nodes$x - nodes$width / 2, nodes$y - nodes$height / 2,
      nodes$x + nodes$width / 2, nodes$y + nodes$height / 2,
      col = nodes$fill, border = nodes$border, lwd = lwd
    )
    graphics::text(nodes$x, nodes$y, nodes$label, col = nodes$colour, cex = cex)
  }
}
