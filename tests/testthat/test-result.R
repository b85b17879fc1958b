test_that("the calls are the truth's, and the slopes those of lm", {
  called <- summary(fit)$edges
  expect_identical(called$call[order(called$to)], c("shared", "flipped", "gained"))
  treated <- stats::lm(d ~ c, frame, subset = group == "treated")
  expect_equal(coef(fit)["c -> d", "treated"], coef(treated)[["c"]], tolerance = 1e-4)
  expect_identical(as.data.frame(fit), fit$edges)
  expect_output(print(fit), "2 edges differ")
  expect_output(print(summary(fit)), "a +b +shared")
  expect_identical(adjacency(fit)[cbind(c("a", "b"), c("b", "a"))], c(1, 0))
})

test_that("a result survives saving, in either way, and is not replaced unasked", {
  folder <- save_result(fit, tempfile())
  expect_identical(load_result(folder), fit)
  expect_error(save_result(fit, folder), "Add `force`")
  copy <- unserialize(serialize(fit, NULL))
  expect_identical(readLines(report(copy, browse = FALSE)), readLines(file.path(folder, "report.html")))
})

test_that("a revised result is what a new fit would give", {
  expect_identical(
    revise(fit, fdr = 0.001, no_values = TRUE),
    ordered_fit(frame, "group", fdr = 0.001, no_values = TRUE)
  )
})

test_that("a plot shows every variable, and leaves the parameters alone", {
  file <- tempfile()
  grDevices::pdf(file, compress = FALSE)
  margins <- graphics::par("mar")
  plot(fit)
  plot(fit, group = "control", main = "mine")
  plot(fit_dags(simulate_dags(nodes = 3, edges = 0, groups = 1)$data, min_probability = 0.9))
  expect_identical(graphics::par("mar"), margins)
  grDevices::dev.off()
  page <- readLines(file, warn = FALSE)
  for (text in c(names(values), "mine")) {
    expect_match(page, paste0("(", text, ") Tj"), fixed = TRUE, all = FALSE, useBytes = TRUE)
  }
})

test_that("graphs go to igraph and back", {
  skip_if_not_installed("igraph")
  expect_setequal(igraph::E(igraph::as.igraph(fit))$call, c("shared", "flipped", "gained"))
  control <- as_igraph(fit, "control")
  expect_identical(igraph::degree(control), c(a = 1, b = 2, c = 1, d = 0))
  expect_identical(d_separated(control, "a", "d")$separated, "yes")
})
