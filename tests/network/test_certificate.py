import os
import shutil
import time
from datetime import timedelta

import pytest
from cryptography import x509

from hub.network.certificate import DAY, Certificate

HOME, GRANDMAS = "192.168.1.20", "10.0.0.7"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("certificate") / "certificate.pem"
    Certificate(path).cover([HOME])
    return path


@pytest.fixture
def path(original, tmp_path):
    return shutil.copy(original, tmp_path / original.name)


def read(path):
    return x509.load_pem_x509_certificate(path.read_bytes())


def covered(path):
    return {
        str(name.value)
        for name in read(path).extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    }


def test_it_meets_apples_rules_and_can_sign_nothing_else(original):
    certificate = read(original)
    extension = certificate.extensions.get_extension_for_class
    assert covered(original) >= {HOME, "127.0.0.1", "localhost", "crownbank.local", "crownbank-2.local"}
    assert x509.ExtendedKeyUsageOID.SERVER_AUTH in extension(x509.ExtendedKeyUsage).value
    assert certificate.signature_hash_algorithm.name == "sha256"
    assert certificate.public_key().key_size >= 2048
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc <= timedelta(days=825)
    assert not extension(x509.BasicConstraints).value.ca


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_only_its_owner_can_read_the_key(original):
    assert original.stat().st_mode & 0o777 == 0o600


def test_it_is_kept_while_it_covers_the_address(original, path):
    Certificate(path).cover([HOME, "127.0.0.1"])
    assert read(path) == read(original)


def test_a_new_address_is_added_to_the_old_ones(path):
    Certificate(path).cover([GRANDMAS])
    assert covered(path) >= {HOME, GRANDMAS}


def test_it_is_renewed_before_it_expires(original, path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: read(original).not_valid_after_utc.timestamp() - 7 * DAY)
    Certificate(path).cover([HOME])
    assert read(path) != read(original)


@pytest.mark.parametrize("kept", [0, 2000])
def test_a_damaged_file_is_replaced(original, path, kept):
    path.write_bytes(path.read_bytes()[:kept])
    certificate = Certificate(path)
    certificate.cover([HOME])
    assert certificate.ready
    assert read(path) != read(original)
