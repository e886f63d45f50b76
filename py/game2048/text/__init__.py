"""Everything the page says, as (English, Korean) pairs. The Korean is model-written."""

from . import coach, errors, game, records

LANGUAGES = ("en", "ko")
MESSAGES = game.MESSAGES | errors.MESSAGES | records.MESSAGES | coach.MESSAGES


def say(language: str, key: str, /, **details: object) -> str:
    """A message named `KEY_one`, where there is one, is used when `count` is 1."""
    if details.get("count") == 1 and f"{key}_one" in MESSAGES:
        key += "_one"
    return MESSAGES[key][LANGUAGES.index(language)].format_map(details)


def shown_size(size: object) -> str:
    return str(size).replace("x", "×")


def choose_language(wishes: list[str]) -> str:
    """The first wish, such as `ko-KR`, that the game can meet."""
    codes = (wish.lower().partition("-")[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")
