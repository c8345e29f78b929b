"""Firefox and WebKitGTK as installed, which Playwright cannot drive, by their WebDriver dialects."""

import json
import os
import re
import socket
import subprocess
from contextlib import ExitStack, suppress
from itertools import count
from urllib.request import Request, urlopen

from tests.running_hub import Client, eventually
from tests.web.wire import Wire


class _Browser(ExitStack):
    def run(self, *command, **options):
        process = self.enter_context(subprocess.Popen(command, text=True, **options))
        self.callback(process.terminate)
        return process


class Firefox(_Browser):
    def start(self, program, folder):
        arguments = "--headless", "--remote-debugging-port=0", "--profile", folder
        process = self.run(program, *arguments, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL)
        port = next(found[1] for line in process.stderr if (found := re.search(r"ws://.*:(\d+)", line)))
        self._socket, self._ids = Wire(Client(int(port), ""), path="/session"), count(1)
        self.callback(self._socket.close)
        self._ask("session.new", capabilities={})

    def _ask(self, method, **params):
        self._socket.say({"id": next(self._ids), "method": method, "params": params})
        reply = self._socket.hear()
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        window = self._ask("browsingContext.create", type="window")["context"]
        self._ask("browsingContext.navigate", context=window, url=url, wait="complete")
        return window

    def evaluate(self, window, expression):
        arguments = {"expression": f"JSON.stringify({expression})", "target": {"context": window}}
        with suppress(AssertionError):  # the page is between two documents
            return json.loads(
                self._ask("script.evaluate", awaitPromise=False, **arguments)["result"]["value"]
            )

    def perform(self, window, actions):
        self._ask("input.performActions", context=window, actions=[actions])


class WebKit(_Browser):
    def start(self, program, folder):
        screen = self.run("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", stdout=subprocess.PIPE)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(folder)}
        self.run(program, f"--port={port}", env=environment, stderr=subprocess.DEVNULL)
        self._address = f"http://127.0.0.1:{port}/session"
        self._address += "/" + eventually(self._new_session, seconds=60)["sessionId"]
        self.callback(lambda: urlopen(Request(self._address, method="DELETE")).close())

    def _new_session(self):
        with suppress(OSError):
            return self._ask("", capabilities={})

    def _ask(self, path, **body):
        with urlopen(Request(self._address + path, json.dumps(body).encode()), timeout=60) as response:
            return json.load(response)["value"]

    def open(self, url):
        window = self._ask("/window/new", type="window")["handle"]
        self._ask("/window", handle=window)
        self._ask("/url", url=url)
        return window

    def evaluate(self, window, expression):
        self._ask("/window", handle=window)
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, window, actions):
        self._ask("/window", handle=window)
        self._ask("/actions", actions=[actions])
