"""Scripts and styles lose their comments on the way to a browser, and nothing else."""

import pytest
import tinycss2

from hub.folders import STATIC
from hub.web.assets import without_comments


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("js", 'const types = "image/* and */*";'),
        ("js", "const text = `one\n  // two ${a ? `/* three */` : b}\n    four`;"),
        ("js", "const slashes = /[/* ]+/.test(a) / 2;"),
        ("css", 'a::after { content: "/* so */" !important; }'),
    ],
)
def test_what_only_looks_like_a_comment_stays(language, code):
    assert without_comments(f"/* Why. */\n    {code} /* And why. */", language).strip() == code


def test_every_style_sheet_means_the_same_without_its_comments():
    for path in STATIC.glob("css/**/*.css"):
        source = path.read_text(encoding="utf-8")
        served = tinycss2.parse_component_value_list(without_comments(source, "css"))
        written = tinycss2.parse_component_value_list(source, skip_comments=True)
        assert tinycss2.serialize(served).split() == tinycss2.serialize(written).split(), path
