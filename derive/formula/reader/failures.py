"""Why a text could not be read: in English for a lecturer, and from the catalogue for a student."""

import re

from derive.errors import BeyondLimits, InputError
from derive.messages import Message, wording


class _Explained(InputError):
    def __init__(self, message: Message) -> None:
        english = wording(message.id, "en")
        super().__init__(re.sub(r"<<(\w+)>>", lambda hole: str(message.arguments[hole[1]]), english))
        self.message = message

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.message,), self.__dict__


class Unreadable(_Explained):
    """The text is not a formula."""


class Ambiguous(Unreadable):
    """The text can be read in two ways, and the message gives both."""


class TooLarge(_Explained, BeyondLimits):
    """The text is longer or deeper than limits.py allows."""
