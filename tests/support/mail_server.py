"""Just enough of an SMTP server, on loopback."""

import email
import socket
import socketserver
import ssl
import threading
import time
from contextlib import contextmanager, suppress
from email.policy import default

import pytest


class MailServer(socketserver.ThreadingTCPServer):
    daemon_threads = allow_reuse_address = True

    def __init__(self, tls=None, starttls=None):
        super().__init__(("127.0.0.1", 0), _Session)
        self.messages, self.unknown_recipients, self.busy = [], [], False
        self.refused_after_data, self.greylisted = [], []
        self.hangs_up_after_data = False
        self.tls, self.starttls = tls, starttls
        self.recipient_reply, self.seconds_to_accept = None, 0
        # Each command, with whether it came encrypted; and each message, accepted or not.
        self.commands, self.offered = [], []
        self.called, self.may_answer = threading.Event(), threading.Event()
        self.may_answer.set()
        self.serve()

    def mail_to(self, address):
        return [message for message in self.messages if message["To"] == address]

    @contextmanager
    def dead(self):
        """The port stays ours, and refuses connections."""
        self.shutdown()
        # Closing alone leaves it listening while any other process has a copy.
        self.socket.shutdown(socket.SHUT_RDWR)
        self.socket.close()
        self.socket = socket.socket()
        self.server_bind()
        yield
        self.server_activate()
        self.serve()

    def serve(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()


class _Session(socketserver.StreamRequestHandler):
    def encrypt(self, context):
        self.request = context.wrap_socket(self.request, server_side=True)
        self.setup()

    def handle(self):
        with suppress(OSError):
            self.converse()
        self.request.close()

    def converse(self):
        if self.server.tls:
            self.encrypt(self.server.tls)
        self.server.called.set()
        self.server.may_answer.wait(30)
        self.say("421 Busy" if self.server.busy else "220 Ready")
        while line := self.rfile.readline():
            verb = line[:4].upper()
            self.server.commands.append((line.strip(), isinstance(self.request, ssl.SSLSocket)))
            if verb == b"EHLO":
                starttls = "250-STARTTLS\r\n" if self.server.starttls else ""
                self.say(f"250-Sample\r\n{starttls}250 AUTH PLAIN")
                continue
            if verb == b"STAR":
                self.say("220 Go on")
                self.encrypt(self.server.starttls)
                continue
            if reply := {b"AUTH": "235 OK", b"RCPT": self.server.recipient_reply}.get(verb):
                self.say(reply)
                continue
            if verb == b"DATA":
                self.say("354 Go on")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                message = email.message_from_bytes(text, policy=default)
                self.server.offered.append(message)
                time.sleep(self.server.seconds_to_accept)
                if self.server.hangs_up_after_data:
                    return
                if message["To"] in self.server.refused_after_data:
                    self.say("554 Rejected")
                    continue
                self.server.messages.append(message)
            if any(address.encode() in line for address in self.server.greylisted):
                self.say("450 Try later")
                continue
            unknown = any(address.encode() in line for address in self.server.unknown_recipients)
            self.say("550 No such user" if unknown else "221 Bye" if verb == b"QUIT" else "250 OK")

    def say(self, text):
        self.wfile.write(f"{text}\r\n".encode())


@pytest.fixture
def smtp(settings):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "aroundu.core.smtp.Relay"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        yield server
        server.shutdown()
