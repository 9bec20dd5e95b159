"""Every language has every message, with the same holes; and the code uses them all, and no others."""

import re
from pathlib import Path

import pytest

import derive
from derive.messages import LANGUAGES, catalogue
from derive.resources import TEMPLATES

TOPICS = sorted(path.stem for path in (TEMPLATES / "messages" / "en").glob("*.yaml"))
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in Path(derive.__file__).parent.rglob("*.py"))
SOURCE += "\n".join(path.read_text(encoding="utf-8") for path in TEMPLATES.glob("*/*.*") if path.is_file())


def holes(text):
    return set(re.findall(r"<<(\w+)>>", text))


def maths(text):
    return sorted(re.sub(r"\\text\{[^}]*\}|\{,\}|[.,; ]", "", piece) for piece in text.split("$")[1::2])


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("topic", TOPICS)
def test_a_translation_is_complete(topic, language):
    english, translated = catalogue(topic, "en"), catalogue(topic, language)
    assert translated.keys() == english.keys()
    for key, text in english.items():
        assert holes(translated[key]) == holes(text), key
        assert maths(translated[key]) == maths(text), key


@pytest.mark.parametrize("topic", TOPICS)
def test_every_message_in_the_code_is_in_the_catalogue(topic):
    used = set(re.findall(rf'(?:say|wording)\(\s*"{topic}\.([\w.-]+)"', SOURCE))
    assert used <= catalogue(topic, "en").keys()


@pytest.mark.parametrize("topic", TOPICS)
def test_every_message_in_the_catalogue_is_used(topic):
    # An id may be put together at run time, as in f"shape.{name}".
    stems = tuple(re.findall(rf'f"{topic}\.([\w.-]*)\{{', SOURCE))
    assert [key for key in catalogue(topic, "en") if f"{topic}.{key}" not in SOURCE and not key.startswith(stems)] == []
