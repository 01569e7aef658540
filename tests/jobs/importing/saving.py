"""Writes records as a file of each format."""

import csv
import io
import json

import xlsxwriter


def as_csv(records):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(records[0]))
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


def workbook(fill):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"strings_to_urls": False}) as book:
        fill(book)
    return saved.getvalue()


def add_sheet(book, records, name=None, top=0, left=0):
    sheet = book.add_worksheet(name)
    for row, cells in enumerate([records[0], *(record.values() for record in records)], top):
        sheet.write_row(row, left, list(cells))
    return sheet


def feature(properties, geometry):
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def point(longitude, latitude):
    return {"type": "Point", "coordinates": [longitude, latitude]}


def collection(*features):
    return json.dumps({"type": "FeatureCollection", "features": features})


def _as_feature(record):
    properties = dict(record)
    return feature(properties, point(properties.pop("longitude"), properties.pop("latitude")))


FORMATS = {
    "csv": as_csv,
    "xlsx": lambda records: workbook(lambda book: add_sheet(book, records)),
    "json": lambda records: json.dumps(records, indent=2),
    "json under a key": lambda records: json.dumps({"about": {"tags": []}, "items": records}),
    "json lines": lambda records: "\n".join(map(json.dumps, records)),
    "geojson": lambda records: collection(*map(_as_feature, records)),
}
