"""Prints tables as Markdown, and each target with its verdict."""

from collections.abc import Iterable, Sequence


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [header, ["---", *["---:"] * (len(header) - 1)], *rows]
    print(f"\n### {title}\n")
    for line in lines:
        print("| " + " | ".join(map(_cell, line)) + " |")
    print(flush=True)


def at_least(target: float, measured: float, what: str) -> None:
    _verdict(measured >= target, f"{what}: {measured:.2f}, target at least {target:g}")


def at_most(target: float, measured: float, what: str) -> None:
    _verdict(measured <= target, f"{what}: {measured:.2f}, target at most {target:g}")


def _verdict(met: bool, text: str) -> None:
    print(f"- {'Met' if met else 'MISSED'}. {text}", flush=True)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return "" if value is None else str(value)
