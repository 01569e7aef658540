# Prometheus alerting rules for a scrape job named `aroundu`. docs/operations.md says what to do.
groups:
  - name: aroundu
    rules:
      - alert: AroundUDown
        expr: up{job="aroundu"} == 0 or absent(up{job="aroundu"})
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "/metrics cannot be scraped."}

      - alert: AroundUPostgresDown
        expr: max(aroundu_postgres_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "PostgreSQL does not answer, so requests get a 503."}

      - alert: AroundUDiskFull
        expr: sum(increase(aroundu_postgres_disk_full_total[10m])) > 0 or max(aroundu_postgres_read_only) == 1
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "PostgreSQL's disk is full, or it is read-only, so writes get a 503."}

      - alert: AroundUServerErrors
        expr: >
          sum(rate(aroundu_http_requests_total{status=~"5.."}[5m]))
          / sum(rate(aroundu_http_requests_total[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "{{ $value | humanizePercentage }} of requests end in a 5xx."}

      - alert: AroundUSweepsStopped
        expr: >
          (sum(rate(aroundu_tasks_total{task="jobs.retry_geo_syncs", outcome="success"}[5m]))
          or vector(0)) == 0
          and on () max(aroundu_redis_up) == 1 and on () max(aroundu_postgres_up) == 1
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "No sweep has run: beat or the default worker has stopped."}

      - alert: AroundUBeatSilent
        expr: max(aroundu_beat_up) == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "Beat is silent, so no scheduled work is started."}

      - alert: AroundUScheduleStopped
        expr: max(aroundu_beat_stopped_tasks) > 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Beat cannot schedule {{ $value }} of the periodic tasks."}

      - alert: AroundURedisDown
        expr: max(aroundu_redis_up) == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "Redis does not answer. Requests work; background work waits."}

      - alert: AroundUReplicaUnused
        expr: max by (replica) (aroundu_replica_up) == 0 or min by (replica) (aroundu_replica_lag_seconds) > 30
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "The replica {{ $labels.replica }} is away or behind, so it gets no reads."}

      - alert: AroundUSnapshotHeld
        expr: max(aroundu_postgres_snapshot_age) > 10000
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "A snapshot has been open for {{ $value }} transactions, which slows the feed."}

      - alert: AroundUIndexIncomplete
        expr: max(aroundu_geo_index_state{state="complete"}) == 0
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "The geo index is incomplete, so PostgreSQL serves every feed."}

      - alert: AroundUIndexSizeDiffers
        expr: abs(aroundu_geo_index_size - aroundu_open_jobs) > sum without (state) (aroundu_geo_backlog)
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "The geo index and the open jobs differ by {{ $value }}."}

      - alert: AroundUBacklogOld
        expr: max(aroundu_geo_backlog_age_seconds) > 300
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "A change has waited {{ $value | humanizeDuration }} for Redis."}

      - alert: AroundUSyncsAbandoned
        expr: max(aroundu_geo_backlog{state="abandoned"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $value }} geo syncs have used up their retries."}

      - alert: AroundUReconcileOverdue
        expr: time() - max(aroundu_geo_last_reconcile_success_timestamp_seconds) > 26 * 3600
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "No reconcile has succeeded for 26 hours."}

      - alert: AroundUTasksFailing
        expr: sum by (task) (increase(aroundu_tasks_total{outcome="failure"}[15m])) > 2
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.task }} keeps failing."}

      - alert: AroundUOutboxOld
        expr: max by (kind) (aroundu_outbox_age_seconds{kind!="webhooks"}) > 900
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "An item of {{ $labels.kind }} has waited {{ $value | humanizeDuration }}."}

      - alert: AroundUPaymentNeedsStaff
        expr: max by (kind) (aroundu_payment_incidents) > 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Payments have {{ $value }} open incidents of {{ $labels.kind }}."}

      - alert: AroundUFeedSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(aroundu_feed_seconds_bucket[5m]))) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "One feed read in 20 takes over {{ $value | humanizeDuration }}."}

      - alert: AroundUWoltLookupsWaiting
        expr: max(aroundu_wolt_queue_age_seconds) > 600
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "A Wolt lookup has waited {{ $value | humanizeDuration }}."}

      - alert: AroundUWoltSearchFailing
        expr: max(aroundu_wolt_breaker_open) == 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "The search provider is failing, so places get no Wolt link."}

      - alert: AroundUMetricsNotShared
        expr: aroundu_metrics_shared == 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "METRICS_DIR cannot be written, so the counters are wrong."}
