"""Prose that has not been put into a language yet: catalogue messages and the user's own text."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import yaml

from derive.errors import InputError, suggestion
from derive.resources import TEMPLATES

LANGUAGES = ("en", "cs", "pl", "ru", "zh")
DECIMAL_COMMA = frozenset({"cs", "pl", "ru"})


@dataclass(frozen=True, slots=True)
class Message:
    """A catalogue entry with what fills its <<holes>>.

    An argument is a str or an int (plain text), Prose, a Formula (inline maths), another Message,
    or a tuple of these (printed as "a, b and c").
    """

    id: str
    arguments: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Prose:
    """The user's text, with $maths$ in it, in one language or several."""

    by_language: tuple[tuple[str, str], ...]

    @staticmethod
    def of(text: str) -> "Prose":
        return Prose((("en", text),))

    def text(self, language: str) -> str:
        """The text in this language, else in English, else as first written."""
        texts = dict(self.by_language)
        return texts.get(language, texts.get("en", self.by_language[0][1]))


def known_language(language: str) -> str:
    if language not in LANGUAGES:
        raise InputError(f"There is no language '{language}'.", suggestion(language, LANGUAGES))
    return language


def with_decimal_mark(number: str, language: str) -> str:
    return number.replace(".", ",") if language in DECIMAL_COMMA else number


def say(id: str, /, **arguments: object) -> Message:
    """The message `topic.key`, which is `key` in templates/messages/LANGUAGE/topic.yaml."""
    return Message(id, arguments)


@cache
def wording(id: str, language: str) -> str:
    """A catalogue entry as written: text with $maths$ and <<holes>>."""
    topic, key = id.split(".", 1)
    return catalogue(topic, language)[key]


@cache
def catalogue(topic: str, language: str) -> Mapping[str, str]:
    text = (TEMPLATES / "messages" / language / f"{topic}.yaml").read_text(encoding="utf-8")
    entries: dict[str, str] = yaml.load(text, Loader=yaml.CBaseLoader)
    return entries
