"""Reading a language's file, which a family may have edited. What cannot be used stays English."""

import logging
import re
from gettext import GNUTranslations, NullTranslations
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages import Message, mofile, pofile

log = logging.getLogger(__name__)


def read_catalogue(path: Path) -> NullTranslations:
    try:
        return _compiled(path)
    except UnicodeDecodeError:
        log.warning("%s is not UTF-8, so its screens are in English. Save it again as UTF-8.", path)
    except (OSError, ValueError, LookupError) as error:
        log.warning("%s cannot be read (%s), so its screens are in English.", path, error)
    return NullTranslations()


def _compiled(path: Path) -> GNUTranslations:
    catalogue = pofile.read_po(StringIO(path.read_text(encoding="utf-8-sig")))
    for message in [it for it in catalogue if it.id and not _can_be_said(it)]:
        log.warning("%s: line %s has a wrong %% mark, so it stays English.", path, message.lineno)
        catalogue.delete(message.id)
    compiled = BytesIO()
    mofile.write_mo(compiled, catalogue)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _can_be_said(message: Message) -> bool:
    marks = re.findall(r"%\((\w+)\)(.)", str(message.id)) + [("num", "d")] * message.pluralizable
    values = {name: "" if kind == "s" else 0 for name, kind in marks}
    try:
        for form in [message.string] if isinstance(message.string, str) else message.string or ():
            _ = form % values
    except (KeyError, TypeError, ValueError):
        return False
    return True
