"""Splits text into letters (grapheme clusters), and gives each a font and its place in the display order."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.util import find_spec
from typing import NamedTuple

from .direction import INVISIBLE, ISOLATES, display_order, is_right_to_left
from .fonts import ARABIC, CHINESE, COLOUR_EMOJI, DEJAVU, FREDOKA, JAPANESE, KOREAN, LINE_EMOJI, glyphs_of

CAN_SHAPE = find_spec("uharfbuzz") is not None  # HarfBuzz has no wheel for Windows on ARM
STAND_IN = "\ufffd"

_FALLBACK_FONTS = (FREDOKA, DEJAVU, ARABIC, LINE_EMOJI, KOREAN, CHINESE, JAPANESE)
_SET_SYMBOLS = frozenset("●▲♥■◆★♣✚")  # the default edition's, known to be in DejaVu Sans
_POLISH = "ĄĆĘŃŚŹŻąćęńśźż"  # Fredoka has these only in parts, which shaping puts together
_EMOJI = r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\ufe0f\u20e3\p{Emoji_Modifier}]"
_KANA = r"[\p{Hiragana}\p{Katakana}]"
_PILED_MARKS = r"(?<=\p{M}{3})\p{M}"  # no spelling needs more, and a tall pile would cover the QR code


class Letter(NamedTuple):
    text: str
    font: str
    rank: int = 0  # a line's letters are drawn from left to right in order of rank
    lacking: str = ""  # the characters that no font has, and that this stands in for


def is_simple(text: str) -> bool:
    """Whether each character is a whole letter that runs from left to right."""
    return text.isascii() or not (
        is_right_to_left(text) or any(unicodedata.category(character)[0] in "CM" for character in text)
    )


@lru_cache(maxsize=1024)
def letters_of(text: str, *, colour: bool = True) -> Sequence[Letter]:
    bare = text.translate(dict.fromkeys(map(ord, ISOLATES)))
    if set(bare) <= glyphs_of(FREDOKA).keys() and is_simple(bare):
        return [Letter(character, FREDOKA) for character in bare]
    if bare in _SET_SYMBOLS:
        return [Letter(bare, DEJAVU)]
    import regex  # late: English needs none of this

    visible = display_order(regex.sub(_PILED_MARKS, "", text))
    emoji = (COLOUR_EMOJI, LINE_EMOJI) if colour and CAN_SHAPE else (LINE_EMOJI,)
    scripts: dict[str, tuple[str, ...]] = {
        _EMOJI: emoji,
        r"\p{Arabic}|(?=\P{Latin})(?=\P{Mn})\p{Block=Arabic}": (ARABIC, DEJAVU),
        r"\p{Hebrew}": (FREDOKA, DEJAVU),
        r"\p{Hangul}": (KOREAN,),
        rf"\p{{Han}}|{_KANA}|[\u3000-\u30ff\uff00-\uffef]": (
            (JAPANESE,) if regex.search(_KANA, text) else (CHINESE,)
        ),
        r"\p{Letter}": (FREDOKA, DEJAVU),
    }
    by_script = defaultdict(list)
    for cluster in dict.fromkeys(cluster for _, cluster in visible):
        by_script[next((script for script in scripts if regex.match(script, cluster)), "")].append(cluster)
    chosen: dict[str, list[Letter]] = {}
    for script, clusters in by_script.items():
        fonts = scripts.get(script, ())
        if script != _EMOJI:
            # One font for all of a script where there is one, so that no word changes face halfway.
            fonts = (*_fonts_with("".join(clusters), fonts), *fonts)
        chosen |= {cluster: _drawn(cluster, (*fonts, *_FALLBACK_FONTS)) for cluster in clusters}
    return [letter._replace(rank=rank) for rank, cluster in visible for letter in chosen[cluster]]


def _fonts_with(text: str, fonts: Iterable[str]) -> tuple[str, ...]:
    """The first font that has all of the text, if any has. Later ones are not even read."""
    import regex

    needed = set(regex.sub(INVISIBLE, "", text))
    for font in fonts:
        built = set(_POLISH if font == FREDOKA and CAN_SHAPE else "")
        if needed - built <= glyphs_of(font).keys():
            return (font,)
    return ()


def _drawn(cluster: str, fonts: tuple[str, ...]) -> list[Letter]:
    """Tries the cluster as it is, then its NFKC form, then each character alone, and then a stand-in."""
    if not CAN_SHAPE and unicodedata.bidirectional(cluster[0]) == "AL" and cluster[0].isalpha():
        return [Letter(STAND_IN, DEJAVU, lacking=cluster[0])]  # Arabic letters must be joined to be read
    for form in cluster, unicodedata.normalize("NFKC", cluster):
        for font in _fonts_with(form, fonts):
            return [Letter(form, font)]
    if len(cluster) == 1:
        return [Letter(STAND_IN, DEJAVU, lacking=cluster)]
    import regex

    return [letter for part in regex.sub(INVISIBLE, "", cluster) for letter in _drawn(part, fonts)]
