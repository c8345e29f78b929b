"""Another device on the network: it finds hubs by zeroconf, or visits one once its certificate fits."""

import json
import ssl
import sys
import threading
import time
from http.client import HTTPSConnection

from zeroconf import DNSQuestionType, ServiceBrowser, Zeroconf

SERVICE = "_http._tcp.local."


def find(ip, count):
    names = set()
    enough = threading.Event()

    def seen(name, **_):
        names.add(name)
        if len(names) >= int(count):
            enough.set()

    with Zeroconf(interfaces=[ip]) as zeroconf:
        ServiceBrowser(zeroconf, SERVICE, handlers=[seen], question_type=DNSQuestionType.QM)
        enough.wait(15)
        services = [zeroconf.get_service_info(SERVICE, name, 5000, DNSQuestionType.QM) for name in set(names)]
    return {service.server: [*service.parsed_addresses(), service.port] for service in services}


def visit(ip, port, certificate):
    for _ in range(200):
        try:
            connection = HTTPSConnection(
                ip, int(port), context=ssl.create_default_context(cafile=certificate)
            )
            connection.request("GET", "/")
            return connection.getresponse().read().decode()
        except ssl.SSLCertVerificationError:
            time.sleep(0.05)
    return None


if __name__ == "__main__":
    print(json.dumps({"find": find, "visit": visit}[sys.argv[1]](*sys.argv[2:])))
