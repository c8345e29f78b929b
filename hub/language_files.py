"""Which files in the folder of languages are languages. A family may leave copies and backups there."""

import logging
import re
from functools import cache
from pathlib import Path

log = logging.getLogger(__name__)

# A language, with a script or a region if it has one, as Poedit and browsers write them.
_NAME = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?")


@cache
def language_files(folder: Path) -> dict[str, Path]:
    """By the language's code as a browser gives it, such as "pt-BR" for pt_BR.po."""
    files = {}
    for path in sorted(folder.glob("*.po")):
        if path.is_file() and (code := _code_of(path.stem)):
            files[code] = path
        else:
            log.warning("%s is left out, because its name is not a language such as sv.po or pt_BR.po.", path)
    return files


def _code_of(name: str) -> str | None:
    if not (parts := _NAME.fullmatch(name.lower())):
        return None
    from babel import Locale, UnknownLocaleError  # late: printing in English needs no list of languages

    language, script, region = parts.groups("")
    code = "-".join(filter(None, (language, script.title(), region.upper())))
    try:
        known = Locale.parse(code, sep="-")
    except UnknownLocaleError:  # so no number or date could be written in it
        return None
    return code if known.language == language else None  # Babel takes "bak" for Bashkir
