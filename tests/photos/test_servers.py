"""Uploads through the real servers and the proxy."""

import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from tests.photos.pictures import JPEG, photo_of
from tests.production.compose import Compose
from tests.support.api import error, ok
from tests.support.stack import wait_until

LARGEST = JPEG.ljust(15 * 2**20, b"\0")


def client_of(server, caller):
    headers = {"Authorization": f"Bearer {caller.token}"}
    return httpx.Client(base_url=server.url, headers=headers, timeout=60, trust_env=False)


def send(http, content, *, chunked=False, **options):
    request = http.build_request("POST", "/api/v1/photos", files={"file": content}, **options)
    if chunked:
        del request.headers["Content-Length"]
        request.headers["Transfer-Encoding"] = "chunked"
    return http.send(request)


def test_only_this_route_takes_a_large_body(stack, owner, tmp_path):
    web, sockets = stack.web(wait=False), stack.sockets(wait=False)
    stack.wait_ready()
    proxy = Compose(stack, tmp_path).start_proxy(web=[web], sockets=[sockets])
    for server in (web, sockets, proxy):
        with client_of(server, owner) as http:
            for chunked in (False, True):
                photo = ok(send(http, LARGEST, chunked=chunked), 201)
                refusal = error(send(http, LARGEST + bytes(2**20), chunked=chunked), 413)
                assert refusal["detail"] == "A photo can be up to 15 MB."
            # The page renews its token when it hears this.
            ok(send(http, LARGEST, headers={"Authorization": "Bearer expired"}), 401)
            assert http.get(photo["url"]).headers["Content-Type"] == "image/jpeg"
            ok(http.post("/api/v1/jobs", json={"title": "x" * 2**18}), 413)
    assert photo["url"].partition("token=")[2] not in stack.logs()
    if (loaded := Path(f"/proc/{web.pid}/task/{web.pid}/children")).exists():
        for child in loaded.read_text().split():
            assert "/PIL/" not in Path(f"/proc/{child}/maps").read_text()


def test_slow_uploads_and_a_frozen_bucket_hold_up_nobody_else(stack, owner, worker, bucket):
    url = ok(owner.patch("/me", {"photoId": photo_of(owner)}))["photo"]["url"]
    web = stack.web("--threads", "2", env={"STORAGE_URL": bucket.storage_url})
    with client_of(web, worker) as http, ThreadPoolExecutor(6) as browser:
        assert http.get(url).content == JPEG
        senders = [socket.create_connection(("127.0.0.1", web.port)) for _ in range(4)]
        for sender, caller in zip(senders, [owner, worker] * 2, strict=True):
            sender.sendall(
                b"POST /api/v1/photos HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999\r\n"
                b"Content-Type: multipart/form-data; boundary=x\r\n"
                b"Authorization: Bearer %s\r\n\r\n--x" % caller.token.encode()
            )
        os.kill(bucket.pid, signal.SIGSTOP)
        try:
            pictures = [browser.submit(http.get, url) for _ in range(6)]
            wait_until(lambda: all(each.running() for each in pictures))
            for name in "abcde":
                ok(http.patch("/api/v1/me", json={"name": name}))
            assert not any(each.done() for each in pictures)
        finally:
            os.kill(bucket.pid, signal.SIGCONT)
            for sender in senders:
                sender.close()
        assert {each.result().content for each in pictures} == {JPEG}
