"""A file to save, under a name that is safe whatever a family called their edition."""

import re
from io import BytesIO

from flask import Response, send_file


def download(content: bytes, mimetype: str, title: str, extension: str) -> Response:
    stem = "-".join(re.findall(r"\w+", title.lower())) or "crownbank"
    return send_file(BytesIO(content), mimetype, as_attachment=True, download_name=f"{stem}.{extension}")
