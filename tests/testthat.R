library(testthat)
library(deltadag)

test_check("deltadag")
