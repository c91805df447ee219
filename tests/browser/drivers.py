"""Drives the system's own Firefox and WebKit, which Playwright cannot.

Each driver opens a page, runs a script in it and enters its first frame.
"""

import http.client
import json
import os
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

HOST = "127.0.0.1"
PATIENCE = 60


def free_port():
    with socket.create_server((HOST, 0)) as server:
        return server.getsockname()[1]


class Driver:
    def start(self, command, port):
        """Starts the program in a home of its own, and connects once it listens."""
        self.process = subprocess.Popen(
            command,
            env={**os.environ, "HOME": self.home.name},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return socket.create_connection((HOST, port), PATIENCE)
            except ConnectionRefusedError:
                if time.monotonic() > deadline:
                    self.close()
                    raise
                time.sleep(0.1)

    def close(self):
        os.killpg(self.process.pid, signal.SIGTERM)
        self.process.wait()
        self.home.cleanup()


class Firefox(Driver):
    """By Marionette: each message is its length, a colon and JSON."""

    programs = ("firefox-esr",)

    def __init__(self):
        self.home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        port = free_port()
        preference = f'user_pref("marionette.port", {port});\n'
        Path(self.home.name, "user.js").write_text(preference)
        options = ["--headless", "--marionette", "--profile", self.home.name]
        with self.start(["firefox-esr", *options], port) as connection:
            self.stream = connection.makefile("rwb")
        self.receive()
        self.send("NewSession", {})

    def receive(self):
        size = b""
        while (byte := self.stream.read(1)).isdigit():
            size += byte
        return json.loads(self.stream.read(int(size)))

    def send(self, command, parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(error)
        return result.get("value")

    def open(self, address):
        self.send("Navigate", {"url": address})

    def run(self, script, *arguments):
        return self.send("ExecuteScript", {"script": script, "args": arguments})

    def enter_frame(self):
        self.send("SwitchToFrame", {"id": 0})

    def close(self):
        super().close()
        if hasattr(self, "stream"):
            self.stream.close()


class WebKit(Driver):
    """By WebDriver, on a display that nobody sees."""

    programs = ("WebKitWebDriver", "xvfb-run")

    def __init__(self):
        self.home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.port = free_port()
        command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={self.port}"]
        self.start(command, self.port).close()
        self.path = "/session"
        self.path += "/" + self.send("", {"capabilities": {}})["sessionId"]

    def send(self, command, parameters):
        connection = http.client.HTTPConnection(HOST, self.port, timeout=PATIENCE)
        connection.request("POST", self.path + command, json.dumps(parameters))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise RuntimeError(value)
        return value

    def open(self, address):
        self.send("/url", {"url": address})

    def run(self, script, *arguments):
        return self.send("/execute/sync", {"script": script, "args": arguments})

    def enter_frame(self):
        self.send("/frame", {"id": 0})
