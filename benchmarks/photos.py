"""A 12-megapixel upload's time and memory, and others' waits: `python -m benchmarks.photos`."""

import argparse
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from statistics import median

import psutil
from PIL import ExifTags, Image

from benchmarks.fairness import register
from benchmarks.feed import report
from benchmarks.servers import own_servers

SIZE = (4032, 3024)
ROUNDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.photos", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="more to upload, such as a HEIC")
    samples = _samples() | {each.name: each.read_bytes() for each in parser.parse_args().files}
    with own_servers() as servers:
        web = servers.stack.web()
        client, other = register(web.url, "client"), register(web.url, "worker")

        def upload(content: bytes) -> float:
            return _seconds(lambda: client.post("/photos", files={"file": content}))

        def others_wait() -> float:
            waits = []
            for _ in range(200):
                waits.append(1000 * _seconds(lambda: other.get("/me")))
                time.sleep(0.005)
            return median(waits)

        rows = []
        for name, content in samples.items():
            seconds = [upload(content) for _ in range(ROUNDS)]
            memory = _peak_growth(web.pid, upload, content)
            rows.append((name, len(content) / 2**20, median(seconds), max(seconds), memory))
        report.table("An upload", ["", "MB", "Median, s", "Slowest, s", "Memory, MB"], rows)

        quiet = others_wait()
        with ThreadPoolExecutor(8) as uploaders:
            flood = [uploaders.submit(upload, samples["JPEG"]) for _ in range(100)]
            loaded = others_wait()
            for each in flood:
                each.cancel()
        report.table("Another user's median, ms", ["Quiet", "Beside 8 uploads"], [(quiet, loaded)])


def _samples() -> dict[str, bytes]:
    """Blotches with a sensor's grain, stored on their side as a phone does."""
    blotches = [Image.effect_noise((SIZE[0] // 8, SIZE[1] // 8), 50) for _ in "RGB"]
    smooth = Image.merge("RGB", blotches).resize(SIZE)
    picture = Image.blend(smooth, Image.effect_noise(SIZE, 40).convert("RGB"), 0.15)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6

    def saved(image: Image.Image, kind: str, **options: int) -> bytes:
        image.save(content := BytesIO(), kind, exif=exif, **options)
        return content.getvalue()

    return {
        "JPEG": saved(picture, "JPEG", quality=92),
        "WebP": saved(picture, "WEBP", method=0),
        # In fewer shades, to fit the limit.
        "PNG": saved(smooth.point(lambda shade: shade & 0xF0), "PNG", compress_level=1),
    }


def _seconds(call: Callable) -> float:
    started = time.perf_counter()
    call().raise_for_status()
    return time.perf_counter() - started


def _peak_growth(pid: int, upload: Callable[[bytes], float], content: bytes) -> float:
    """MB that the server and its encoder take together, beyond what the server had before."""
    server = psutil.Process(pid)

    def resident() -> int:
        with suppress(psutil.NoSuchProcess):
            return sum(each.memory_info().rss for each in server.children(recursive=True))
        return 0

    before = peak = resident()
    uploading = threading.Thread(target=upload, args=[content])
    uploading.start()
    while uploading.is_alive():
        peak = max(peak, resident())
    return (peak - before) / 2**20


if __name__ == "__main__":
    main()
