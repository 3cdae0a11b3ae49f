"""Stands in for Docker's name server, which gives a service an address for each container."""

import socket
import socketserver
import struct
import threading

_IPV4 = b"\0\1"


class NameServer(socketserver.UDPServer):
    """`addresses()` gives the present IPv4 addresses of `service`. No other name has any.

    Go's errors name the system's name server even when this is the one that it asked.
    """

    def __init__(self, service, addresses):
        super().__init__(("127.0.0.1", 0), _Answer)
        self.label, self.addresses = bytes([len(service)]) + service.encode(), addresses
        self.port = self.server_address[1]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Answer(socketserver.BaseRequestHandler):
    def handle(self):
        query, connection = self.request
        question = query[12 : query.index(0, 12) + 5]  # a name, a type and a class
        is_ours = question.startswith(self.server.label) and question[-4:-2] == _IPV4
        records = [
            struct.pack("!HHHIH", 0xC00C, 1, 1, 0, 4) + socket.inet_aton(address)
            for address in (self.server.addresses() if is_ours else [])
        ]
        header = query[:2] + struct.pack("!5H", 0x8580, 1, len(records), 0, 0)
        connection.sendto(header + question + b"".join(records), self.client_address)
