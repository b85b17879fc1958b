test_that("each form of the same data gives the same fit", {
  samples <- paste0("s", seq_along(labels))
  named <- `rownames<-`(as.matrix(values), samples)
  fits <- list(
    ordered_fit(values, group = labels),
    ordered_fit(as.matrix(values), group = factor(labels)),
    ordered_fit(split(values, labels)),
    ordered_fit(t(values), group = labels, transpose = TRUE),
    ordered_fit(named, group = "state", samples = data.frame(id = rev(samples), state = rev(labels))),
    ordered_fit(transform(frame, day = Sys.Date(), a = I(a), b = matrix(b)), "group"),
    fit_dags(frame, "group", order = c("a", "b", "c", "d")),
    fit_dags(frame, "group", order = list(first = "a", then = "b", later = "c", last = "d"))
  )
  for (other in fits) expect_identical(other$edges, fit$edges)
})

test_that("a bare matrix has numbered variables, whichever way it lies", {
  counts <- unname(round(as.matrix(values) * 10))
  storage.mode(counts) <- "integer"
  by_rows <- ordered_fit(counts, labels)
  expect_identical(by_rows$nodes$variable, paste0("v", 1:4))
  expect_equal(by_rows$nodes$mean_treated, colMeans(counts[labels == "treated", ]), tolerance = 1e-5)
  expect_identical(ordered_fit(t(counts), labels, transpose = TRUE)$edges, by_rows$edges)
})

test_that("the first level in use is the baseline", {
  reversed <- factor(labels, c("none", "treated", "control"))
  expect_identical(ordered_fit(values, reversed)$groups, c("treated", "control"))
  expect_identical(ordered_fit(values, labels == "treated")$groups, c("FALSE", "TRUE"))
  expect_identical(ordered_fit(values, (labels == "treated") + 1, groups = 2:1)$groups, c("2", "1"))
})

test_that("a factor of numbers is no measurement", {
  plate <- factor(seq_along(labels) %% 12 / 2)
  expect_identical(ordered_fit(cbind(frame, plate), "group")$edges, fit$edges)
  by_hand <- ordered_fit(frame, "group", covariates = stats::model.matrix(~plate)[, -1])
  expect_equal(ordered_fit(frame, "group", covariates = plate)$edges, by_hand$edges, tolerance = 1e-4)
})

test_that("NA is missing, in numbers, factors and text", {
  frame$a <- as.integer(round(frame$a * 100))
  frame$a[1] <- NA
  frame$group[2] <- NA
  for (convert in c(as.character, as.factor)) {
    gaps <- suppressWarnings(ordered_fit(transform(frame, group = convert(group)), "group"))
    expect_identical(gaps$run$groups[[1]]$rows, 199)
    expect_lt(abs(gaps$nodes$mean_control[1]), 50)
  }
})

test_that("names in Latin-1 come back as the same text", {
  names(values)[1] <- iconv("gr\u00f6\u00dfe", "UTF-8", "latin1")
  for (data in list(values, as.matrix(values))) {
    expect_identical(ordered_fit(data)$nodes$variable[1], "gr\u00f6\u00dfe")
  }
})

test_that("bad input and doubtful data are conditions that name the remedy", {
  refused <- function(call, message) expect_error(call, message, class = "deltadag_error")
  refused(fit_dags(frame, "grup"), "Did you mean 'group'")
  refused(fit_dags(frame, "group", fdr = NA), "`fdr` must be a number")
  refused(fit_dags(frame, "group", separate = NA), "`separate` must be true or false")
  refused(fit_dags(frame, "group", min.probability = 0), "Did you mean 'min_probability'")
  refused(fit_dags(frame, "group", 0.1), "by its name")
  refused(fit_dags(frame, ~group), "class formula")
  refused(fit_dags(values, labels[-1]), "399 values")
  refused(fit_dags("data.csv"), "must be a data frame")
  refused(fit_dags(frame[0, ]), "no data")
  values$wide <- cbind(values$a, values$b)
  refused(fit_dags(values), "one value a row")
  expect_warning(ordered_fit(frame), "name one with `group`", class = "deltadag_warning")
})

test_that("a time limit stops a long fit, as an interrupt does", {
  on.exit(setTimeLimit())
  progress <- capture.output(type = "message", {
    setTimeLimit(elapsed = 2)
    outcome <- try(fit_dags(frame, "group", permutations = 1e6, progress = TRUE), silent = TRUE)
  })
  expect_match(outcome, "time limit")
  expect_match(progress, "%", all = FALSE)
})
