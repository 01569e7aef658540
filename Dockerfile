FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/aroundu \
    && /opt/aroundu/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home aroundu \
    && install -d -o aroundu /var/lib/aroundu/metrics /var/lib/aroundu/photos
COPY --from=build /opt/aroundu /opt/aroundu
ENV PATH=/opt/aroundu/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/aroundu
EXPOSE 8000
CMD ["aroundu", "web", "--host", "0.0.0.0", "--port", "8000"]
