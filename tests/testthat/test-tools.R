test_that("compare prefers the truth, and evaluate finds no fault in a clear fit", {
  expect_gt(compare_dags(frame, study, network[c("from", "to")], "group")$log_bf, 10)
  expect_identical(evaluate_dags(fit, study)$distances$shd, c(0, 0))
  expect_output(print(study), "control")
})

test_that("a graph may be a table or an adjacency matrix", {
  collider <- data.frame(from = c("v1", "v2"), to = "v3")
  cells <- rbind(c(0, 0, 1), c(0, 0, 1), 0)
  named <- `dimnames<-`(cells, rep(list(c("v1", "v2", "v3")), 2))
  for (graph in list(collider, as.matrix(collider), cells, cells == 1, named[3:1, ])) {
    expect_identical(essential_graph(graph)$essential, rep("directed", 2))
    expect_identical(nrow(moral_graph(graph)), 3L)
    expect_identical(d_separated(graph, "v1", "v2", given = "v3")$separated, "no")
    expect_identical(markov_equivalent(graph, collider)$equivalent, "yes")
    expect_identical(decomposable(graph)$perfect, "no")
  }
})

test_that("an adjacency matrix without names takes those of the data", {
  empty <- matrix(0, 4, 4)
  one_edge <- replace(empty, cbind(1, 2), 1)
  expect_identical(
    compare_dags(frame, one_edge, empty, "group")$nodes,
    compare_dags(frame, data.frame(from = "a", to = "b"), data.frame(from = "a", to = NA), "group")$nodes
  )
})
