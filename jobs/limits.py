"""Sizes that the API, the importer and the database agree on."""

TITLE_LENGTH = 200
DESCRIPTION_LENGTH = 5000
EXTERNAL_ID_LENGTH = 100
SKILLS_PER_JOB = 10
