"""Finishes the merges of skills that differed only in case, and finds which skills are private."""

from django.db import migrations

MOVE_LINKS = """
    INSERT INTO {table} ({owner}, skill_id)
    SELECT {owner}, merged_into_id FROM {table} JOIN skills ON skills.id = skill_id
    WHERE is_leaving ON CONFLICT DO NOTHING;
    DELETE FROM {table} WHERE skill_id IN (SELECT id FROM skills WHERE is_leaving)
"""
MOVE_SEARCHES = """
    UPDATE saved_searches SET skill_ids = ARRAY(
        SELECT DISTINCT coalesce(merged_into_id, id) FROM skills WHERE id = ANY (skill_ids) ORDER BY 1)
    WHERE skill_ids && ARRAY(SELECT id FROM skills WHERE is_leaving);
    UPDATE skills SET is_leaving = false WHERE is_leaving
"""
# Public are those that a job has, that staff added or renamed, or that a worker searches for
# without having it.
MARK_PRIVATE = """
    UPDATE skills SET is_private = true,
        coined_by_id = (SELECT min(user_id) FROM worker_skills WHERE skill_id = skills.id)
    WHERE id IN (
        SELECT id FROM skills
        WHERE merged_into_id IS NULL AND NOT EXISTS (SELECT FROM job_skills WHERE skill_id = skills.id)
        EXCEPT
        SELECT object_id::bigint
        FROM django_admin_log JOIN django_content_type kind ON kind.id = content_type_id
        WHERE (app_label, model) = ('accounts', 'skill')
        EXCEPT
        SELECT sought FROM saved_searches, unnest(skill_ids) sought
        WHERE NOT EXISTS (SELECT FROM worker_skills WHERE user_id = worker_id AND skill_id = sought))
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_skill_keys"),
        ("admin", "0001_initial"),
        ("jobs", "0006_link_requests_follow_jobs"),
    ]

    operations = [
        migrations.RunSQL(
            [
                MOVE_LINKS.format(table="job_skills", owner="job_id"),
                MOVE_LINKS.format(table="worker_skills", owner="user_id"),
                MOVE_SEARCHES,
                MARK_PRIVATE,
            ],
            migrations.RunSQL.noop,
        )
    ]
