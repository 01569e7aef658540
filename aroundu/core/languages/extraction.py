"""Finds the sentences in the source: in Python, in the page's JavaScript and in templates."""

import ast
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from django.template.base import Lexer, TokenType
from django.utils.text import unescape_string_literal

ROOT = Path(__file__).parents[3]
PACKAGES = ("aroundu", "config", "enrichment", "jobs")
# How many of each function's first arguments are text.
FUNCTIONS = {"t": 1, "t_lazy": 1, "tx": 1, "tn": 2, "tn_lazy": 2, "tc": 2}
NOTE = "Translators:"
# These define the functions, and pass their arguments on.
_DEFINITIONS = ("core/languages/__init__.py", "core/templatetags/sentences.py", "js/language.js")

_LITERAL = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_JS_COMMENT = re.compile(r"^[ \t]*(//|/\*|\* ).*", re.MULTILINE)
_JS_CALL = re.compile(r"(?<![\w$])(?<!\w\.)(t|tc|tn|tx)\(")
_JS_ARGUMENT = re.compile(rf"\s*(?:/\*.*?\*/\s*)?{_LITERAL}\s*[,)]")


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
    if function.startswith("tn"):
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


def _in_javascript(source: str) -> Iterator[Call]:
    """Babel's extractor misses a call inside another, or inside a template literal."""
    code = _JS_COMMENT.sub("", source)
    for call in _JS_CALL.finditer(code):
        texts: list[str | None] = []
        position = call.end()
        while len(texts) < FUNCTIONS[call[1]] and (found := _JS_ARGUMENT.match(code, position)):
            texts.append(ast.literal_eval(found[1]))
            position = found.end()
        yield Call(call[1], texts, code.count("\n", 0, call.start()) + 1)


def _in_template(source: str) -> Iterator[Call]:
    for token in Lexer(source).tokenize():
        if token.token_type == TokenType.BLOCK:
            name, *arguments = token.split_contents()
            if name in FUNCTIONS:
                texts = [
                    unescape_string_literal(each) if re.fullmatch(_LITERAL, each) else None
                    for each in arguments[: FUNCTIONS[name]]
                ]
                yield Call(name, texts, token.lineno or 1)


_READERS: dict[str, Callable[[str], Iterator[Call]]] = {
    ".py": _in_python,
    ".js": _in_javascript,
    ".html": _in_template,
    ".txt": _in_template,
}
