"""All of the print shop's routes, for the host alone."""

from flask import Blueprint

from ..access import require_host
from . import editions, editor, files, my_box, shop, teach

blueprint = Blueprint("print_shop", __name__, url_prefix="/host")
blueprint.before_request(require_host)
for module in shop, editions, editor, files, teach, my_box:
    blueprint.register_blueprint(module.blueprint)
