"""The symbols that the pages use for a problem's classes, decisions and features, in LaTeX."""

from dataclasses import dataclass

from derive.formula.latex import latex
from derive.formula.tree import Const
from derive.messages import Message, Prose, say
from derive.problem.model import Givens
from derive.problem.vocabulary import REJECT, TIE


@dataclass(frozen=True, slots=True)
class Notation:
    givens: Givens

    @property
    def x(self) -> str:
        """What the classifier sees: one feature by its own symbol, several in bold."""
        if kept := self.givens.estimate.components:
            return r"\mathbf{y}" if kept > 1 else "y_{1}"
        return self.measured

    @property
    def measured(self) -> str:
        """The features in use, before any projection."""
        using = self.givens.using
        if len(using) == 1:
            return latex(Const(self.givens.features[using[0]].symbol))
        return r"\mathbf{x}" if using else "x"

    def subscript(self, name: str) -> str:
        """Of a class or a decision, without braces."""
        for each in self.givens.classes:
            if each.name == name:
                return each.subscript
        return r"\mathrm{r}" if name == REJECT else str(self.givens.decisions.index(name) + 1)

    def omega(self, name: str) -> str:
        """ω for a class and for deciding it; α for any other action."""
        letter = r"\omega" if name in self.givens.names else r"\alpha"
        return f"{letter}_{{{self.subscript(name)}}}"

    def loss(self, decision: str, truth: str) -> str:
        return rf"\lambda({self.omega(decision)} \mid {self.omega(truth)})"

    def label(self, name: str) -> Prose | Message | str:
        """What a sentence calls a class or a decision."""
        for each in self.givens.classes:
            if each.name == name:
                return each.label
        if name in (REJECT, TIE):
            return say(f"decision.{name}")
        loss = self.givens.loss
        return (loss and loss.labels[loss.actions.index(name)]) or name
