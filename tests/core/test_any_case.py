"""Text is compared in any case, in every script and every database locale."""

import sys
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from aroundu.core.postgres import sql
from aroundu.core.text import fold_case
from enrichment.catalog import finding, records
from enrichment.models import ImportedPlace
from tests.admin.support import JOBS, Staff
from tests.jobs.feed.support import all_ids
from tests.support.factories import JobFactory, StaffFactory

SAME = {
    "ΚΗΠΟΥΡΟΣ": "κηπουρος",
    "Straße": "strasse",
    "GROSS": "groß",
    "İNŞAAT": "inşaat",
    "KIRMIZI": "kırmızı",
    "САНТЕХНИК": "сантехник",
    "ᲑᲐᲦᲘ": "ბაღი",
    "cafe\u0301": "CAFÉ",
    "❤️ＴＡＰ": "tap",
    "ברז": "ברז",
    "प्लम्बर": "प्लम्बर",
    "ช่างไฟ": "ช่างไฟ",
    "גַּנָּן": "גַּנָּן",
}
NOT_WHOLE_OR_UNACCENTED = ["κηπουρ", "cafe", "insaat", "बर", "างไฟ", "גנן", "ן"]


def folded_by_sql(texts):
    return [row[0] for row in sql.planned("SELECT fold_case(unnest(%s::text[]))", [texts])]


def test_q_finds_whole_words_in_any_case_and_script(worker):
    jobs = {typed: JobFactory(title=f"({title})").pk for title, typed in SAME.items()}

    assert {typed: all_ids(worker, q=typed) for typed in jobs} == {
        typed: [job_id] for typed, job_id in jobs.items()
    }
    assert [typed for typed in NOT_WHOLE_OR_UNACCENTED if all_ids(worker, q=typed)] == []


def test_staff_and_place_searches_take_any_case(db):
    staff = Staff(StaffFactory())
    for title, typed in SAME.items():
        job = JobFactory(title=title)
        records.save_places([ImportedPlace(place_id=str(job.pk), name=title)])

        assert staff.listed(JOBS, q=typed) == [job]
        listed = staff.listed("/admin/enrichment/importedplace/", q=typed)
        assert [place.name for place in listed] == [title]
        assert str(job.pk) in [place.place_id for place in finding.find_places(query=typed)]


def test_python_and_sql_fold_every_character_alike(db):
    # PostgreSQL 14 normalises by Unicode 13, so later compatibility characters are left out.
    def is_known(character):
        is_plain = unicodedata.is_normalized("NFKC", character)
        known_to = unicodedata if is_plain else unicodedata.ucd_3_2_0
        return known_to.category(character) not in ("Cn", "Cs", "Co")

    characters = list(filter(is_known, map(chr, range(1, sys.maxunicode + 1))))
    folded = zip(characters, folded_by_sql(characters), strict=True)
    assert [character for character, by_sql in folded if by_sql != fold_case(character)] == []


@given(st.text("aIiİıßẞΣσςΐᾼǰǅﬁ™ '\\\u0301\u0307\u0323\u0345", max_size=12))
def test_python_and_sql_fold_runs_of_letters_and_marks_alike(db, text):
    assert folded_by_sql([text]) == [fold_case(text)]


def test_migrate_names_an_encoding_that_cannot_work(postgres_server, stack):
    url = postgres_server.url.replace("/aroundu?", "/plain?")
    with postgres_server.connect() as admin:
        admin.execute("CREATE DATABASE plain LOCALE 'C' ENCODING SQL_ASCII TEMPLATE template0")
        refused = stack.run("migrate", env={"DATABASE_URL": url})
        admin.execute("DROP DATABASE plain WITH (FORCE)")

    assert refused.returncode != 0
    assert "encoding is SQL_ASCII, and AroundU needs UTF8" in refused.stderr
