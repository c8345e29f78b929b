"""The signed cookie, made to outlast a change of the laptop's date."""

from datetime import UTC, datetime
from typing import Any

from flask import Flask
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from itsdangerous import URLSafeTimedSerializer


class _NeverExpiring(URLSafeTimedSerializer):
    def loads(self, s: str | bytes, *args: Any, **kwargs: Any) -> Any:
        return super().loads(s)  # with a maximum age, one signed "in the future" would be refused


class LastingCookies(SecureCookieSessionInterface):
    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        signing = {"key_derivation": self.key_derivation, "digest_method": self.digest_method}
        return _NeverExpiring(app.config["SECRET_KEY"], self.salt, self.serializer, signer_kwargs=signing)

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime:
        return datetime(2100, 1, 1, tzinfo=UTC)  # browsers shorten it to about a year by their own clock
