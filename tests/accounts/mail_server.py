"""Just enough of an SMTP server, on loopback."""

import email
import socketserver
import threading
from email.policy import default


class MailServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Session)
        self.messages, self.unknown_recipients, self.busy = [], [], False
        self.refused_after_data, self.greylisted = [], []
        self.called, self.may_answer = threading.Event(), threading.Event()
        self.may_answer.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()


class _Session(socketserver.StreamRequestHandler):
    def handle(self):
        self.server.called.set()
        self.server.may_answer.wait(30)
        self.say("421 Busy" if self.server.busy else "220 Ready")
        for line in self.rfile:
            verb = line[:4].upper()
            if verb == b"DATA":
                self.say("354 Go on")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                message = email.message_from_bytes(text, policy=default)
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
