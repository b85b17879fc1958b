network <- data.frame(
  from = c("a", "b", "c"), to = c("b", "c", "d"),
  slope_control = c(0.8, 0.8, 0), slope_treated = c(0.8, -0.8, 0.8)
)
study <- simulate_dags(network = network, rows = 200)
values <- study$data[c("a", "b", "c", "d")]
labels <- study$data$group
frame <- cbind(group = labels, values)

ordered_fit <- function(...) fit_dags(..., order = "columns")
fit <- ordered_fit(frame, "group")
