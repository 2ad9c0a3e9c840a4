"""A static web server on loopback, which misbehaves when it is told to.

serve.py FOLDER CONTROL [CERTIFICATE KEY]

It writes its port to CONTROL/port, and each path that it is asked for to CONTROL/log. While
CONTROL/fault holds a fault's name and an ending, such as "cut .zip", paths with that ending get
the fault. It also answers as a proxy does, from the same folder.
"""

import http.server
import ssl
import sys
import time
import urllib.parse
from pathlib import Path
from typing import Any

FOLDER = Path(sys.argv[1])
CONTROL = Path(sys.argv[2])


class Handler(http.server.SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments, directory=str(FOLDER))

    def log_message(self, format: str, *arguments: Any) -> None:
        pass

    def do_GET(self) -> None:
        with (CONTROL / "log").open("a") as log:
            print(self.path, file=log)
        self.path = urllib.parse.urlsplit(self.path).path
        fault, _, ending = (CONTROL / "fault").read_text().partition(" ")
        if not fault or not self.path.endswith(ending):
            return super().do_GET()
        try:
            self.misbehave(fault, Path(self.translate_path(self.path)).read_bytes())
        except OSError:
            pass  # the game has hung up

    def begin(self, status: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def misbehave(self, fault: str, body: bytes) -> None:
        if fault.isdigit():
            self.begin(int(fault), {"Location": "/elsewhere", "Content-Length": "0"})
        elif fault == "login":
            self.begin(200, {"Content-Type": "text/html"})
            self.wfile.write(b"<html>Please log in</html>")
        elif fault == "endless":
            self.begin(200, {})
            self.wfile.write(body)
            while True:
                self.wfile.write(b" " * 65536)
        elif fault == "silent":
            time.sleep(600)
        else:  # "cut" or "stall"
            self.begin(200, {"Content-Length": str(len(body))})
            self.wfile.write(body[: len(body) // 2])
            time.sleep(600 if fault == "stall" else 0)


def main() -> None:
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    if len(sys.argv) > 3:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(sys.argv[3], sys.argv[4])
        server.socket = context.wrap_socket(server.socket, server_side=True)
    (CONTROL / "port.new").write_text(str(server.server_port))
    (CONTROL / "port.new").rename(CONTROL / "port")
    server.serve_forever()


main()
