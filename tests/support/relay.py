"""Stands between phones and the server, to weigh what they download and to lose chosen files."""

import re
import socket
import threading
from collections import Counter
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

ACCEPTED = re.compile(rb"(?<=\r\nAccept-Encoding: )[^\r]+")


class Relay(ThreadingTCPServer):
    """`encodings` replaces what the browser says that it accepts."""

    daemon_threads = True

    def __init__(self, server, encodings):
        super().__init__(("127.0.0.1", 0), Connection)
        self.behind, self.port = server, self.server_address[1]
        self.encodings = encodings.encode()
        self.url = f"http://127.0.0.1:{self.port}"
        self.plain_url = f"http://larp.test:{self.port}"
        self.lost = set()  # Paths whose requests get no answer.
        self.downloaded = Counter()  # Bytes of bodies by path, for all but the API.

    def kilobytes(self):
        return self.downloaded.total() / 1000


class Connection(BaseRequestHandler):
    path = ""

    def handle(self):
        address = ("127.0.0.1", self.server.behind.port)
        with suppress(OSError), socket.create_connection(address) as behind:
            threading.Thread(target=self.answer, args=[behind], daemon=True).start()
            while asked := self.request.recv(65536):
                if line := re.match(rb"[A-Z]+ (/[^? ]*)\S* HTTP/", asked):
                    self.path = line[1].decode()
                if self.path in self.server.lost:
                    break
                behind.sendall(ACCEPTED.sub(self.server.encodings, asked))
            behind.shutdown(socket.SHUT_RDWR)

    def answer(self, behind):
        with suppress(OSError):
            while sent := behind.recv(65536):
                body = sent.partition(b"\r\n\r\n")[2] if sent.startswith(b"HTTP/") else sent
                if not self.path.startswith("/api/"):
                    self.server.downloaded[self.path] += len(body)
                self.request.sendall(sent)
        with suppress(OSError):
            self.request.shutdown(socket.SHUT_RDWR)


@contextmanager
def relay_to(server, encodings="gzip"):
    with Relay(server, encodings) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
