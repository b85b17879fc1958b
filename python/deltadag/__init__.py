"""Learns the Gaussian DAGs of several groups jointly, and says which dependencies differ.

>>> import deltadag
>>> study = deltadag.simulate(nodes=10, rows=200)
>>> result = deltadag.fit(study.data, group="group")
>>> result.groups
['g0', 'g1']
"""

from deltadag._answers import Comparison, Evaluation, Simulation
from deltadag._call import VERSION, DataWarning
from deltadag._commands import compare, evaluate, fit, simulate
from deltadag._graphs import d_separated, decomposable, essential_graph, markov_equivalent, moral_graph
from deltadag._result import Result, load

__version__ = VERSION

__all__ = [
    "Comparison",
    "DataWarning",
    "Evaluation",
    "Result",
    "Simulation",
    "compare",
    "d_separated",
    "decomposable",
    "essential_graph",
    "evaluate",
    "fit",
    "load",
    "markov_equivalent",
    "moral_graph",
    "simulate",
]
