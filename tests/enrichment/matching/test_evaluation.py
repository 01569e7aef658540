import io
import json

import pytest
from django.core.management import CommandError, call_command

from enrichment.catalog import records
from enrichment.evaluation import read_cases
from enrichment.models import CatalogVenue

URL = "https://wolt.com/en/fin/helsinki/restaurant/otter-den"


def case(name="Otter Den", title="Otter Den", expected=URL, **place):
    record = {
        "place": {"name": name, "city": "Helsinki", **place},
        "results": [{"title": f"{title} | Wolt", "url": URL}],
        "expected": expected,
    }
    return json.dumps(record, ensure_ascii=False)


# Two right links, one wrong link, two missed links and one right refusal.
CASES = [
    case(),
    case(expected=URL.replace("/en/", "/fi/")),
    case(expected=None),
    case(name="Saukon Pesä"),
    case(name="Uttergryt"),
    case(name="Badger\u2028Hall", expected=None),
]


@pytest.fixture
def evaluate(tmp_path):
    def run(lines, *options, encoding="utf-8", newline="\n"):
        path = tmp_path / "cases.jsonl"
        path.write_bytes(newline.join(lines).encode(encoding))
        output = io.StringIO()
        call_command("evaluate_wolt_matcher", str(path), *options, stdout=output)
        return output.getvalue()

    return run


@pytest.mark.parametrize(
    "saved_as", [{}, {"encoding": "utf-8-sig", "newline": "\r\n\r\n"}, {"encoding": "utf-16"}]
)
def test_it_reports_precision_and_recall(evaluate, saved_as):
    assert evaluate(CASES, **saved_as).splitlines() == [
        "Cases: 6 (all)",
        "Precision: 0.667 (2 of 3 given)",
        "Recall: 0.500 (2 of 4 expected)",
    ]


@pytest.mark.parametrize("options", [[], ["--skip-bad-rows"]])
def test_a_broken_list_is_refused_whole_at_the_line_that_breaks_it(evaluate, options):
    with pytest.raises(CommandError, match="Line 4: not JSON") as failure:
        evaluate(["[", f"{case()},", case(), case(), "]"], *options)
    assert failure.value.returncode == 2


def test_a_link_to_the_wrong_venue_lowers_both(evaluate):
    output = evaluate([case(), case(expected=f"{URL}-2")])
    assert "Precision: 0.500" in output
    assert "Recall: 0.500" in output


def test_it_explains_each_error_on_request(evaluate):
    output = evaluate(CASES, "--show-errors")
    assert "Line 3: wrong link for 'Otter Den'" in output
    assert "Line 4: missed link for 'Saukon Pesä'" in output
    assert "The name differs." in output
    assert "Line 1" not in output


def test_it_fails_below_a_minimum(evaluate):
    evaluate(CASES, "--min-precision=0.6", "--min-recall=0.5")
    with pytest.raises(CommandError, match=r"precision is 0\.667.*recall is 0\.500") as failure:
        evaluate(CASES, "--min-precision=0.7", "--min-recall=0.6")
    assert failure.value.returncode == 1


def test_giving_no_links_does_not_meet_a_minimum_precision(evaluate):
    with pytest.raises(CommandError, match="precision is undefined"):
        evaluate([case(name="Uttergryt")], "--min-precision=0.5")


def test_the_parts_divide_the_cases_by_name_whatever_their_order(evaluate):
    lines = [case(name=f"Otter {number}") for number in range(60)]
    held_out = evaluate(lines, "--part=held-out")
    sizes = [int(output.split()[1]) for output in (held_out, evaluate(lines, "--part=tuning"))]
    assert sum(sizes) == 60
    assert 12 <= sizes[0] <= 28
    assert evaluate(lines[::-1], "--part=held-out") == held_out


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("{", "not JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "a case must be a JSON object"),
        ('{"place": {"name": "x"}, "results": []}', 'a case has no "expected"'),
        ('{"place": {"name": "x"}, "results": 1, "expected": null}', '"results" must be a list'),
        ('{"place": {"name": "x"}, "results": [{}], "expected": null}', 'result 1 has no "title"'),
        (case(name=" "), '"name" of "place" is empty'),
        (case(city=7), '"city" of "place" must be text'),
        (case(town="Espoo"), "\"place\" has an unknown key 'town'"),
        (case(latitude=float("nan")), '"latitude" must be a number from -90 to 90'),
        (case(expected="https://example.org"), '"expected" must be the URL of a venue'),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_line_is_named(evaluate, line, problem):
    with pytest.raises(CommandError, match=f"Line 3: {problem}") as failure:
        evaluate([case(), "", line])
    assert failure.value.returncode == 2


def test_a_file_that_is_empty_missing_or_not_unicode_is_refused(evaluate, tmp_path):
    with pytest.raises(CommandError, match="It has no cases"):
        evaluate([])
    with pytest.raises(CommandError, match="No such file"):
        call_command("evaluate_wolt_matcher", str(tmp_path / "missing.jsonl"))
    with pytest.raises(CommandError, match="not Unicode text; save the file as UTF-8"):
        evaluate([case(), case(name="Pesä")], encoding="cp1252")


@pytest.fixture
def venues(tmp_path):
    path = tmp_path / "venues.csv"
    path.write_text(
        "name,url,city,latitude,longitude\n"
        f"Otter Den (Kamppi),{URL},Helsinki,60.169,24.932\n"
        f"Otter Den (Pasila),{URL}-2,Helsinki,60.198,24.933\n"
        f"Badger Hall,{URL}-3,Helsinki,,\n"
    )
    return str(path)


def places():
    details = {"city": "Helsinki", "latitude": 60.169, "longitude": 24.932}
    labels = {"Otter Den": URL, "Badger Hall": f"{URL}-3", "Fig Tree": None}
    return [
        json.dumps({"place": {"placeId": name[0], "name": name, **details}, "expected": url})
        for name, url in labels.items()
    ]


def test_a_file_of_venues_is_searched_and_the_stored_catalog_left_alone(db, evaluate, venues):
    records.save_venues([CatalogVenue(url=f"{URL}-4", name="Fig Tree", city="Helsinki")])
    assert evaluate(places(), "--venues", venues).splitlines()[1:] == [
        "Precision: 1.000 (2 of 2 given)",
        "Recall: 1.000 (2 of 2 expected)",
    ]
    assert CatalogVenue.objects.get().name == "Fig Tree"


@pytest.mark.parametrize("field", ["coordinates", "place-coordinates", "venue-coordinates"])
def test_coordinates_can_be_withheld(db, evaluate, venues, field):
    assert "Recall: 0.500" in evaluate(places(), "--venues", venues, "--withhold", field)


def test_a_bad_file_of_venues_is_named(evaluate, tmp_path):
    (tmp_path / "bad.csv").write_text("name,url\nA,https://example.org\n")
    with pytest.raises(CommandError, match=r"bad\.csv\. Row 2, column url") as failure:
        evaluate(places(), "--venues", str(tmp_path / "bad.csv"))
    assert failure.value.returncode == 2


def test_the_command_line_gives_the_database_to_a_search_of_venues(db, stack, venues, tmp_path):
    (tmp_path / "places.jsonl").write_text("\n".join(places()))
    done = stack.run("evaluate_wolt_matcher", str(tmp_path / "places.jsonl"), "--venues", venues)
    assert "Recall: 1.000" in done.stdout, done.stderr


def test_both_files_may_have_another_format_other_names_and_bad_rows(db, evaluate, tmp_path):
    listed = [{"title": "Otter Den", "url": URL}, {"title": "Badger Hall"}]
    (tmp_path / "venues.json").write_text(json.dumps(listed))
    output = evaluate(
        ["name;page", f"Otter Den;{URL}", "Fig Tree;", "Elk;unknown"],
        *("--venues", str(tmp_path / "venues.json"), "--venues-column=name=title"),
        *("--column=expected=page", "--default=city=Helsinki", "--skip-bad-rows"),
    )
    assert "Row 4, column expected" in output
    assert "Record 2, column url" in output
    assert "Cases: 2 (all)\nPrecision: 1.000 (1 of 1 given)" in output


def test_cases_may_be_a_json_list_and_bad_ones_skipped(evaluate):
    output = evaluate(["[", ",\n".join([*CASES, "{}"]), "]"], "--skip-bad-rows")
    assert "Record 7: a case has no" in output
    assert output.endswith(evaluate(CASES))


def test_a_case_s_place_is_read_as_it_would_be_from_a_table(tmp_path):
    case = {"place": {"name": " Café\xa0Otter "}, "results": [], "expected": None}
    (path := tmp_path / "cases.jsonl").write_text(json.dumps(case))
    assert [each.place.name for each in read_cases(path)] == ["Café Otter"]
