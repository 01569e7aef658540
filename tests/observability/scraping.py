from prometheus_client.parser import text_string_to_metric_families

BEARER = {"Authorization": "Bearer sample-metrics-token"}


class Scrape:
    def __init__(self, response):
        assert response.status_code == 200, response.text
        self.families = list(text_string_to_metric_families(response.text))

    def __call__(self, name, **labels):
        """The sum of the samples with these labels, or None if there is none."""
        values = [
            sample.value
            for family in self.families
            for sample in family.samples
            if sample.name == f"aroundu_{name}" and labels.items() <= sample.labels.items()
        ]
        return sum(values) if values else None
