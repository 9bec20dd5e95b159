"""Marks a student's work against the derivation graph. Nothing is authored for any one problem."""

from derive.marking.marker import mark, read_work
from derive.marking.report import Answer, Line, PartMarks, PassedOver, Report, Verdict

__all__ = ["Answer", "Line", "PartMarks", "PassedOver", "Report", "Verdict", "mark", "read_work"]
