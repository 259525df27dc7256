"""The typed values that input is parsed into, and the parsing."""

import gc
import hashlib
import json
import operator
import re
import unicodedata
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, NoReturn, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from fieldapp import limits
from fieldapp.refusal import Refusal
from fieldapp.words import Phrase, joined, listed, number, t, tn

_BRIEF = 300
# Letters that Unicode does not split into a plain letter and an accent.
_UNSPLIT = str.maketrans("øłđðħıς", "olddhiσ") | str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"}
)
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def tidy_text(text: str) -> str:
    """Composed accents, plain line breaks, and no control characters."""
    lines = re.sub(r"\r\n?", "\n", text)
    return unicodedata.normalize("NFC", _CONTROLS.sub(" ", lines)).strip()


def tidy_name(text: str) -> str:
    plain = text.isascii() and text.isprintable()
    return " ".join((text if plain else tidy_text(text)).split())


def name_key(name: str) -> str:
    """Names match whatever their case. `lower`, not `casefold`: phones have to agree."""
    return name.lower()


def search_key(name: str) -> str:
    """A name as it is typed on any keyboard, with no case or accents. ui/search.ts is its twin."""
    parts = unicodedata.normalize("NFD", name.lower()).translate(_UNSPLIT)
    return "".join(part for part in parts if unicodedata.category(part)[0] != "M")


_AS_NAME = BeforeValidator(lambda value: tidy_name(value) if isinstance(value, str) else value)
_AS_TEXT = BeforeValidator(lambda value: tidy_text(value) if isinstance(value, str) else value)

Name = Annotated[str, Field(min_length=1, max_length=limits.NAME_CHARACTERS), _AS_NAME]
NameOrBlank = Annotated[str, Field(max_length=limits.NAME_CHARACTERS), _AS_NAME]
Text = Annotated[str, Field(max_length=limits.TEXT_CHARACTERS), _AS_TEXT]
# A key of a JSON object. Pydantic lets a lone surrogate into text that has no limit, and encoding
# refuses one.
Key = Annotated[str, AfterValidator(lambda text: text.encode().decode())]
Rating = Annotated[int, Field(ge=-limits.RATING, le=limits.RATING)]
Whole = Annotated[int, Field(ge=-(2**31), lt=2**31)]
ID_PATTERN = r"^[A-Za-z0-9_-]{8,40}$"
Id = Annotated[str, Field(pattern=ID_PATTERN)]
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
LAST_MOMENT = 2**47 - 1
Moment = Annotated[int, Field(ge=0, lt=LAST_MOMENT + 1, description="Milliseconds since 1970, UTC")]


class Value(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        strict=True,
        extra="forbid",
        json_schema_serialization_defaults_required=True,
    )


def omitted_if(default: object) -> Any:
    """A field that is left out of JSON while it has this default.

    Adding one to a model changes neither what is stored nor its hash.
    """
    # Both run for every roll. Pydantic would deep-copy a list, and a lambda is slow to call.
    is_default = partial(operator.eq, default)
    if default == []:
        return Field(default_factory=list, exclude_if=is_default)
    return Field(default=default, exclude_if=is_default)


V = TypeVar("V", bound=Value)


def parse(kind: type[V], data: object) -> V:
    try:
        return kind.model_validate(data)
    except ValidationError as invalid:
        raise refusal_of(invalid) from None


def refusal_of(invalid: ValidationError) -> Refusal:
    """With the place and the cause of the first thing that is wrong."""
    error = invalid.errors()[0]
    place = ".".join(str(step)[:40] for step in error["loc"])
    advice = brief(_advice(error))
    return Refusal("malformed", _in_unicode(labelled(place, advice) if place else _ended(advice)))


def parse_form(kind: type[V], data: object, labels: Mapping[str, str]) -> V:
    """Parses what a person typed. A refusal names the field by its label and says what to do.

    `labels` is keyed by dotted path, and a path also covers everything inside it. A field with no
    label is one that nobody types in.
    """
    try:
        return kind.model_validate(data)
    except ValidationError as invalid:
        error = invalid.errors()[0]
    steps = [str(step) for step in error["loc"]]
    for length in range(len(steps), 0, -1):
        if label := labels.get(".".join(steps[:length])):
            advice = _IN_A_FORM.get(error["type"]) or _advice(error)
            raise Refusal("malformed", labelled(label, advice))
    raise Refusal("malformed", t("This form is out of date or incomplete. Open its page again."))


def labelled(label: str, advice: str) -> Phrase:
    """Advice about one field, which ends with a full stop."""
    return t("{label}: {value}", label=label, value=_ended(advice))


def _ended(advice: str) -> Phrase:
    return joined("", [advice] if advice.endswith(".") else [advice, "."])


def brief(text: str) -> str:
    """At most 300 characters. What has to be cut is no longer a phrase, and so stays English."""
    return text if len(text) <= _BRIEF else text[:_BRIEF]


def _in_unicode(phrase: Phrase) -> Phrase:
    """A message can quote the input, which may not be valid Unicode."""
    both = json.dumps([phrase, phrase.stored], ensure_ascii=False)
    return Phrase.of(*json.loads(both.encode(errors="replace")))


# A form gives None for a field that was left empty, and shows its choices under other names.
_IN_A_FORM = {"literal_error": t("Choose one of those offered.")} | dict.fromkeys(
    ("string_type", "int_type", "list_type", "model_type"), t("Fill this in.")
)
_ADVICE = {
    "extra_forbidden": t("This is not known here. Remove it, or check its spelling."),
    "string_pattern_mismatch": t("This is not in the right form."),
    "string_unicode": t("This holds a broken letter. Type it again."),
    "string_type": t("Give text."),
    "int_type": t("Give a whole number."),
    "float_type": t("Give a number."),
    "bool_type": t("Give true or false."),
    "list_type": t("Give a list."),
} | dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), t("Give an object."))


def _advice(error: Mapping[str, Any]) -> str:
    """What to do about one of pydantic's errors, whose own words are for programmers."""
    limit = error.get("ctx", {})
    match error["type"]:
        case "value_error":
            phrases = (one for one in limit["error"].args if isinstance(one, Phrase))
            return next(phrases, str(limit["error"]))
        case "string_too_long":
            return tn(
                limit["max_length"],
                "Shorten '{text}…' to {most} character or fewer.",
                "Shorten '{text}…' to {most} characters or fewer.",
                text=error["input"][:20],
                most=number(limit["max_length"]),
            )
        case "too_long":
            return tn(
                len(error["input"]),
                "Give at most {most}. There is {count} here.",
                "Give at most {most}. There are {count} here.",
                most=number(limit["max_length"]),
                count=number(len(error["input"])),
            )
        case "too_short":
            return t("Give at least {least}.", least=limit["min_length"])
        case "greater_than_equal":
            return t("Give a number of {limit} or more.", limit=limit["ge"])
        case "less_than_equal":
            return t("Give a number of {limit} or less.", limit=limit["le"])
        case "less_than":
            return t("Give a number below {limit}.", limit=limit["lt"])
        case "greater_than":
            return t("Give a number above {limit}.", limit=limit["gt"])
        case "literal_error" | "union_tag_invalid":
            offered = limit.get("expected") or limit["expected_tags"]
            return t("Choose from {choices}.", choices=listed(offered.rsplit(" or ", 1), "or"))
        case "union_tag_not_found":
            # Translators: {field} is the name of a field in JSON, such as 'type'.
            return t("Give its {field}.", field=limit["discriminator"])
        case "missing" | "string_too_short":
            return t("Fill this in.")
    return _ADVICE.get(error["type"], t("Correct this."))


def whole_number(text: str, field: str) -> int:
    try:
        return int(text)
    except ValueError:
        advice = t("Type a number, such as 3.")
        if text.strip():
            advice = joined(" ", [t("'{text}' is not a whole number.", text=text[:40]), advice])
        raise Refusal("malformed", labelled(field, advice)) from None


def parse_json(raw: bytes) -> Any:
    try:
        data = json.loads(raw, parse_constant=_refuse_constant)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise Refusal("malformed", t("This is not valid JSON: {cause}.", cause=error)) from None
    level = [data]
    for _ in range(limits.NESTING):
        level = gc.get_referents(*level)  # What its lists and dictionaries hold, with no loop.
    if any(isinstance(node, dict | list) for node in level):
        raise _too_deep()
    return data


def _too_deep() -> Refusal:
    return Refusal("too-large", t("The JSON is nested more than {most} deep.", most=limits.NESTING))


def _refuse_constant(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a number")


def digest(data: object) -> str:
    """A content hash. The text that is hashed is what `JSON.stringify` writes."""
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]
