"""The servers for loading.sh. A path names a method of Handler, and the query gives its arguments."""

import base64
import collections
import hashlib
import json
import queue
import select
import socket
import ssl
import sys
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from urllib.request import parse_http_list, parse_keqv_list

PATTERN = bytes(range(256)) * 256
requests_by_target: collections.Counter[str] = collections.Counter()
flooded: queue.Queue[int] = queue.Queue()


def pattern(size: int) -> bytes:
    return (PATTERN * (size // len(PATTERN) + 1))[:size]


def md5(*parts: str) -> str:
    return hashlib.md5(":".join(parts).encode()).hexdigest()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *arguments: object) -> None:
        pass

    def read_body(self) -> bytes:
        if self.headers["Transfer-Encoding"] != "chunked":
            return self.rfile.read(int(self.headers["Content-Length"] or 0))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size))
            self.rfile.readline()
        self.rfile.readline()
        return b"".join(chunks)

    def route(self) -> None:
        self.body = self.read_body()
        requests_by_target[self.path] += 1
        parts = urlsplit(self.path)
        getattr(self, "serve_" + parts.path.split("/")[1])(**dict(parse_qsl(parts.query, encoding="latin-1")))

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = route

    def reply(self, status: int, fields: dict[str, str], body: bytes, cut: int | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **fields}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD" and status != 304:
            self.wfile.write(body[:cut])
        self.close_connection |= cut is not None

    def wait_for_close(self) -> None:
        self.close_connection = True
        self.rfile.read(1)

    def serve_echo(self, status: str = "200", **fields: str) -> None:
        """Describes the request in JSON. The arguments are the fields of the response."""
        report = {name.lower(): value for name, value in self.headers.items()}
        is_pattern = self.body and self.body == pattern(len(self.body))
        report.update(method=self.command, target=self.path, port=str(self.client_address[1]),
                      count=str(requests_by_target[self.path]),
                      body=f"pattern {len(self.body)}" if is_pattern else self.body.decode("latin-1"))
        is_unchanged = any(name in fields and self.headers[condition] == fields[name] for name, condition
                           in [("ETag", "If-None-Match"), ("Last-Modified", "If-Modified-Since")])
        self.reply(304 if is_unchanged else int(status), fields, json.dumps(report).encode())

    def serve_raw(self, text: str = "", repeat: str = "", times: str = "0", then: str = "",
                  hold: str = "") -> None:
        """Sends exactly the given bytes, or else the request's body, and closes the connection or stalls."""
        self.wfile.write((text + repeat * int(times) + then).encode("latin-1") or self.body)
        self.close_connection = True
        if hold:
            self.wait_for_close()

    def serve_loop(self) -> None:
        self.reply(302, {"Location": "/loop"}, b"")

    def serve_bytes(self, size: str, cut: str = "", hold: str = "", changes: str = "",
                    slip: str = "0") -> None:
        """A resource with ranges. Only the first reply for a target is cut or stalls."""
        body, count = pattern(int(size)), requests_by_target[self.path]
        fields = {"ETag": f'"{count if changes else 0}"'}
        if self.headers["If-Range"] == fields["ETag"]:
            start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-")) + int(slip)
            self.reply(206, {"Content-Range": f"bytes {start}-{len(body) - 1}/{size}"}, body[start:])
            return
        self.reply(200, fields, body, int(cut) if cut and count == 1 else None)
        if hold and count == 1:
            self.wait_for_close()

    def serve_compressed(self, size: str, form: str = "gzip", copies: str = "1", drop: str = "0") -> None:
        compressor = zlib.compressobj(1, wbits={"gzip": 31, "zlib": 15, "raw": -15}[form])
        body = (compressor.compress(pattern(int(size))) + compressor.flush()) * int(copies)
        encoding = "gzip" if form == "gzip" else "deflate"
        self.reply(200, {"Content-Encoding": encoding}, body[:len(body) - int(drop)])

    def serve_flood(self) -> None:
        """Sends until the client stops reading, or up to a gigabyte, and tells serve_flooded how much."""
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        total = 0
        while total < 1 << 30 and select.select([], [self.connection], [], 0.05)[1]:
            total += self.connection.send(PATTERN, socket.MSG_DONTWAIT)
        flooded.put(total)
        self.close_connection = True

    def serve_flooded(self) -> None:
        self.reply(200, {}, str(flooded.get()).encode())

    def serve_basic(self, **fields: str) -> None:
        if self.headers["Authorization"] == "Basic " + base64.b64encode(b"cat:fi sh").decode():
            self.serve_echo(**fields)
        else:
            self.reply(401, {"WWW-Authenticate": r'Bearer realm="no", Basic realm="a, \"b\""'}, b"refused")

    def serve_digest(self) -> None:
        given = parse_keqv_list(parse_http_list((self.headers["Authorization"] or "").partition(" ")[2]))
        if given.get("response") == md5(md5("cat", "pond", "fi sh"), "abc", md5(self.command, self.path)):
            self.serve_echo()
        else:
            challenges = 'Basic realm="x", Digest nonce="abc", realm="pond"'
            self.reply(401, {"WWW-Authenticate": challenges}, b"refused")


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def server_bind(self) -> None:
        """The base class would also look up the machine's name."""
        self.socket.bind(self.server_address)


def start(certificate: str = "") -> str:
    server = Server(("127.0.0.1", 0), Handler)
    if certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(f"{certificate}.pem", f"{certificate}.key")
        server.socket = context.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http{'s' if certificate else ''}://127.0.0.1:{server.socket.getsockname()[1]}"


def main() -> None:
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        print(f"HOME_SERVER={start()} OTHER_SERVER={start()}",
              f"CLOSED=http://127.0.0.1:{closed.getsockname()[1]}",
              *(f"{name.upper()}={start(name)}" for name in ["trusted", "misnamed", "untrusted"]), flush=True)
        sys.stdin.read()


if __name__ == "__main__":
    main()
