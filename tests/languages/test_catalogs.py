"""The shipped catalogs hold every sentence, and no sentence goes around them."""

import ast
import re

import pytest

from aroundu.core import errors
from aroundu.core.languages import extraction, loading, po, writing
from tests.languages.support import sentences

TRANSLATED = ["de", "fi", "he", "ru"]
# Only staff and operators read what these say.
FOR_STAFF = re.compile(
    r"/admin|/management/|/migrations/|/importing/|/files/|/demo/|/catalog/|^aroundu/(cli|local)/"
    r"|^config/settings/|payments/(staff|trial)\.py|two_factor|^aroundu/(site|trades)/models"
)


def test_five_languages_ship_and_english_is_the_default():
    assert loading.offered() == ("en", *TRANSLATED)


@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_a_catalog_lists_the_sentences_of_the_source(code):
    """Reading it also compares the placeholders. To mend this: `aroundu languages update`."""
    catalog = po.read(loading.SHIPPED / f"{code}.po", loading.locale_of(code))
    listed = {(each.context, each.id) for each in catalog if each.id}
    assert listed == {(each.context, each.id) for each in sentences()}
    assert ("model-made" in catalog.header_comment) == (code != "en")


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_sentence_is_translated(code):
    assert [each.id for each in writing.missing(code, sentences())] == []


def test_braces_in_a_sentence_hold_only_a_name():
    assert [
        each.id for each in sentences() if any(map(po.has_stray_brace, po.forms(each.id)))
    ] == []


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", 'from x.languages import t\nt(f"No job {id}.")'),
        ("a.py", 'from x.languages import t\nt("No " + thing)'),
        ("a.py", 'from x import languages\nlanguages.tn("One", many, 2)'),
        ("a.py", "from x.languages import t\nt(job.title)"),
        ("a.js", "\nt(`No job ${id}`);"),
        ("a.js", '\ntx("No " + thing);'),
        ("a.js", '\ntc("button", label);'),
        ("a.txt", "\n{% t sentence %}"),
        ("a.html", '\n{% t "No "|add:"job" %}'),
    ],
)
def test_a_sentence_must_be_a_plain_literal(tmp_path, name, source):
    (tmp_path / "jobs").mkdir()
    (tmp_path / "jobs" / name).write_text(source)
    with pytest.raises(extraction.NotLiteral, match=f"jobs/{name}, line 2"):
        extraction.uses(tmp_path)


def test_sentences_are_found_inside_other_calls_and_template_literals(tmp_path):
    (tmp_path / "jobs").mkdir()
    (tmp_path / "jobs/a.js").write_text(
        '// Translators: a note\nt("A {b}", { b: tn("B", "Bs", 2) });\n`${tc("verb", \'C\')} x`;'
    )
    assert [(use.english, use.context, use.note) for use in extraction.uses(tmp_path)] == [
        ("A {b}", None, "a note"),
        (("B", "Bs"), None, "a note"),
        ("C", "verb", ""),
    ]


def test_a_mail_has_no_words_outside_the_catalog():
    templates = [
        path
        for name in extraction.PACKAGES
        for path in (extraction.ROOT / name).rglob("mail/*.txt")
    ]
    assert len(templates) > 5
    # Tags, values, and the requests that a webhook's owner can send.
    others = re.compile(r"\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}|^[A-Z]+ /api/.*", re.MULTILINE)
    words = {path.name: re.findall(r"\w+", others.sub("", path.read_text())) for path in templates}
    assert {name: found for name, found in words.items() if found} == {}


def bypasses(source):
    """The lines at which words reach a refusal, a validator or a permission untranslated."""
    tree = ast.parse(source)
    refusals = {name for name, kind in vars(errors).items() if isinstance(kind, type)}
    refusals |= {"ValidationError", "ParseError", "PermissionDenied", "permission_denied"}
    refusals |= {"RegexValidator", "UnsupportedMediaType", "AuthenticationFailed"}
    named = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            named.setdefault(ast.unparse(node.targets[0]), []).append(node.value)
        elif isinstance(node, ast.ClassDef) and refusals & set(map(ast.unparse, node.bases)):
            refusals.add(node.name)
        elif isinstance(node, ast.FunctionDef) and node.returns:
            refusals |= {node.name} if ast.unparse(node.returns) in refusals else set()

    def words_in(node, seen=frozenset()):
        if isinstance(node, ast.Call) and called(node) in {*extraction.FUNCTIONS, "for_staff"}:
            return
        if isinstance(node, ast.Constant) and re.search(r"[A-Za-z]{2} | [a-z]{2}", str(node.value)):
            yield node.lineno
        elif isinstance(node, ast.Name) and node.id not in seen:
            for value in named.get(node.id, []):
                is_text = not isinstance(value, ast.Call | ast.Await)
                yield from words_in(value, seen | {node.id}) if is_text else ()
        elif not (isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)):
            for child in ast.iter_child_nodes(node):
                yield from words_in(child, seen)

    texts = [
        node for node in ast.walk(tree) if isinstance(node, ast.Call) and called(node) in refusals
    ]
    for node in ast.walk(tree):
        if isinstance(node, ast.keyword) and node.arg == "error_messages":
            texts.append(node.value)
        elif isinstance(node, ast.ClassDef):
            own = [each for each in node.body if isinstance(each, ast.Assign)]
            names = ("message", "default_detail", "default_error_messages")
            texts += [each.value for each in own if ast.unparse(each.targets[0]) in names]
    return sorted({line for text in texts for line in words_in(text)})


def called(call):
    return ast.unparse(call.func).rpartition(".")[2]


@pytest.mark.parametrize(
    "source",
    [
        'raise Conflict("code", "It is taken.")',
        'raise Invalid("code", f"No such {thing}.")',
        'detail = "It is taken."\nraise Conflict("code", detail)',
        'raise Conflict("code", t("It is taken.") + " Try again.")',
        'raise serializers.ValidationError({"name": "It is taken."})',
        'Text(error_messages={"blank": "Say something."})',
        'class Mine(BasePermission): message = "Not yours."',
    ],
)
def test_a_bypass_is_seen(source):
    assert bypasses(source) == [1]


def test_no_refusal_bypasses_the_catalog():
    """Use `t`, or `for_staff` if only the admin or a command can meet it."""
    root = extraction.ROOT
    paths = [path for name in extraction.PACKAGES for path in (root / name).rglob("*.py")]
    names = [path.relative_to(root).as_posix() for path in paths]
    assert [
        f"{name}:{line}"
        for name in names
        if not FOR_STAFF.search(name)
        for line in bypasses((root / name).read_text())
    ] == []
