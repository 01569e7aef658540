"""Skills and words as release 0.1 stored them, through the migrations, in the plain C locale."""

import pytest

RELEASED = [("accounts", "0002_versions"), ("jobs", "0002_feed")]
SAMPLE_ROWS = """
    INSERT INTO skills (id, name) VALUES (1, 'i\u0307nşaat'), (2, 'inşaat'),
        (3, 'κηπουροσ σπιτιού'), (4, 'strasse'), (5, 'call me'), (6, 'sought'), (7, 'i\u0307ş');
    INSERT INTO users (id, password, is_superuser, email, name, phone, role, is_active, is_staff,
                       created_at, token_version, profile_version, skills_version)
    VALUES (1, '', false, 'a@example.com', 'Sample', '', 'WORKER', true, false, now(), 0, 0, 0);
    INSERT INTO addresses (id, latitude, longitude, address, city) VALUES (1, 0, 0, '', '');
    INSERT INTO jobs (id, client_id, job_status, job_location_id, title, description, urgency,
                      price_amount, price_currency, external_id, alerts_due, created_at, updated_at)
    SELECT id, 1, 'OPEN_FOR_BIDS', 1, title, '', 'NORMAL', 1, 'EUR', '', false, now(), now()
    FROM unnest(ARRAY['Dig', 'Dig', 'Straße ברז/ČUDO प्लम्बर']) WITH ORDINALITY titles (title, id);
    INSERT INTO job_skills (job_id, skill_id) VALUES (1, 1), (2, 1), (2, 2), (2, 3), (2, 7), (3, 4);
    INSERT INTO worker_skills (user_id, skill_id) VALUES (1, 1), (1, 5);
    INSERT INTO saved_searches (worker_id, latitude, longitude, radius, skill_ids, created_at)
    VALUES (1, 0, 0, 5, '{1,2,5,6}', now());
"""


@pytest.fixture
def upgraded(postgres_server, stack):
    env = {"DATABASE_URL": postgres_server.url.replace("/aroundu?", "/old?")}

    def migrate(*target):
        done = stack.run("migrate", *target, env=env)
        assert done.returncode == 0, done.stderr

    with postgres_server.connect() as admin:
        admin.execute("CREATE DATABASE old LOCALE 'C' ENCODING UTF8 TEMPLATE template0")
        for target in RELEASED:
            migrate(*target)
        with postgres_server.connect("old") as old:
            old.execute(SAMPLE_ROWS)
            migrate()
            yield lambda query: old.execute(query).fetchall()
        admin.execute("DROP DATABASE old WITH (FORCE)")


def test_released_skills_are_respelt_and_merged_and_the_c_locale_loses_no_word(upgraded):
    assert upgraded("SELECT id, name FROM skills WHERE merged_into_id IS NULL ORDER BY id") == list(
        enumerate(["inşaat", "κηπουρος σπιτιού", "strasse", "call me", "sought", "iş"], start=2)
    )
    assert upgraded("SELECT merged_into_id, is_leaving FROM skills WHERE id = 1") == [(2, False)]
    assert upgraded("SELECT id FROM skills WHERE is_private") == [(5,)]
    assert upgraded("SELECT skill_ids FROM feed_jobs ORDER BY job_id") == [
        ([2],),
        ([2, 3, 7],),
        ([4],),
    ]
    assert upgraded("SELECT skill_id FROM worker_skills ORDER BY 1") == [(2,), (5,)]
    assert upgraded("SELECT skill_ids FROM saved_searches") == [([2, 5, 6],)]
    [(words,)] = upgraded("SELECT words FROM feed_jobs WHERE job_id = 3")
    assert set(words) == {"strasse", "ברז", "čudo", "प्लम्बर"}
