"""Finds the sentences in the source: in Python, in the page's JavaScript and in templates."""

import ast
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.jslexer import tokenize, unquote_string
from django.template.base import Lexer, TokenType
from django.utils.text import unescape_string_literal

ROOT = Path(__file__).parents[3]
PACKAGES = ("aroundu", "config", "enrichment", "jobs")
# How many of each function's first arguments are text.
FUNCTIONS = {"t": 1, "t_lazy": 1, "tx": 1, "tn": 2, "tc": 2}
NOTE = "Translators:"
# These define the functions, and pass their arguments on.
_DEFINITIONS = ("core/languages/__init__.py", "core/templatetags/sentences.py", "js/language.js")


class Call(NamedTuple):
    function: str
    texts: list[str | None]  # None for an argument that is no plain literal.
    line: int


class Use(NamedTuple):
    english: str | tuple[str, str]
    context: str | None
    path: str
    note: str


class NotLiteral(Exception):
    pass


def uses(root: Path = ROOT) -> list[Use]:
    found, faults = [], []
    for path in sorted(each for name in PACKAGES for each in (root / name).rglob("*.*")):
        name = path.relative_to(root).as_posix()
        if path.suffix not in _READERS or name.endswith(_DEFINITIONS):
            continue
        source = path.read_text(encoding="utf-8")
        for call in _READERS[path.suffix](source):
            texts = [text for text in call.texts if text]
            if len(texts) == FUNCTIONS[call.function]:
                found.append(_use(call.function, texts, name, _note_above(source, call.line)))
            else:
                faults.append(f"{name}, line {call.line}: {call.function} needs a plain literal.")
    if faults:
        raise NotLiteral("\n".join(faults))
    return found


def _use(function: str, texts: list[str], path: str, note: str) -> Use:
    if function == "tn":
        return Use((texts[0], texts[1]), None, path, note)
    return Use(texts[-1], texts[0] if function == "tc" else None, path, note)


def _note_above(source: str, line: int) -> str:
    above = source.split("\n")[line - 2] if line > 1 else ""
    return above.partition(NOTE)[2].removesuffix("#}").strip()


def _in_python(source: str) -> Iterator[Call]:
    if "languages" not in source:
        return
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            name = ast.unparse(node.func).removeprefix("languages.")
            if name in FUNCTIONS:
                values = [getattr(each, "value", None) for each in node.args[: FUNCTIONS[name]]]
                texts = [each if isinstance(each, str) else None for each in values]
                yield Call(name, texts, node.lineno)


def _in_javascript(source: str, first_line: int = 1) -> Iterator[Call]:
    """Babel's own extractor misses a call inside another, or inside a template literal."""
    tokens = [each for each in tokenize(source, lineno=first_line) if "comment" not in each.type]
    for index, token in enumerate(tokens):
        if token.type == "template_string":
            for part in token.value[1:-1].split("${")[1:]:
                yield from _in_javascript(part, token.lineno)
        is_call = token.type == "name" and index + 1 < len(tokens) and tokens[index + 1][1] == "("
        if is_call and token.value in FUNCTIONS:
            rest = tokens[index + 2 : index + 2 + 2 * FUNCTIONS[token.value]]
            texts = [
                unquote_string(text.value) if text.type == "string" and end.value in ",)" else None
                for text, end in zip(rest[::2], rest[1::2], strict=False)
            ]
            yield Call(token.value, texts, token.lineno)


def _in_template(source: str) -> Iterator[Call]:
    for token in Lexer(source).tokenize():
        if token.token_type == TokenType.BLOCK:
            name, *arguments = token.split_contents()
            if name in FUNCTIONS:
                texts = [
                    unescape_string_literal(each) if each[0] == each[-1] in "\"'" else None
                    for each in arguments[: FUNCTIONS[name]]
                ]
                yield Call(name, texts, token.lineno or 1)


_READERS: dict[str, Callable[[str], Iterator[Call]]] = {
    ".py": _in_python,
    ".js": _in_javascript,
    ".html": _in_template,
    ".txt": _in_template,
}
