import signal
import subprocess

# Hours of work, so that only an interrupt ends it.
CODE = """
library(deltadag)
data <- simulate_dags(nodes = 30)$data
tryCatch(
  fit_dags(data, "group", permutations = 1e6, progress = TRUE),
  interrupt = function(condition) cat(simulate_dags(nodes = 2)$order)
)
"""


def test_ctrl_c_stops_a_fit_and_r_goes_on():
    with subprocess.Popen(["Rscript", "-e", CODE], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        try:
            assert child.stderr.read(2) == b"\r["
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == b"v1 v2"
        finally:
            child.kill()
