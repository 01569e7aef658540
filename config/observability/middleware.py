from config.observability import health

PROBES = {"/healthz": health.healthz, "/readyz": health.readyz}


def observe(get_response):
    def middleware(request):
        return PROBES.get(request.path_info, get_response)(request)

    return middleware
