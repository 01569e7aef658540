"""Scoring the matcher on labelled cases, alone or behind the catalog's search."""

from enrichment.evaluation.cases import BadCases, Case, Part, read_cases
from enrichment.evaluation.scoring import Outcome, Score, Withheld, evaluate, score

__all__ = [
    "BadCases",
    "Case",
    "Outcome",
    "Part",
    "Score",
    "Withheld",
    "evaluate",
    "read_cases",
    "score",
]
