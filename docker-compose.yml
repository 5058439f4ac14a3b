# `docker compose up` indexes the folder ARCHIVE (the demo by default) and serves it. See docs/deploying.md.
name: redletter

x-common: &common
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-writer: &writer
  <<: *common
  volumes:
    - index:/data
    - type: bind
      source: ${ARCHIVE:-./app/demo/articles.jsonl}
      target: /archive
      read_only: true
      bind: {create_host_path: false}

services:
  # Your archive has its own folder in the volume, so that the demo's reports never mix with it.
  index:
    <<: *writer
    command: index /archive --index /data/${ARCHIVE:+own-}index ${SCHEDULER:+--scheduler $SCHEDULER}
    depends_on:
      worker: {condition: service_started, required: false}

  serve:
    <<: *common
    command: serve --index /data/${ARCHIVE:+own-}index --host 0.0.0.0 --workers ${WORKERS:-1}
    environment: [REDLETTER_TOKEN]
    volumes: ["index:/data:ro"]
    ports: ["127.0.0.1:8000:8000"]
    restart: unless-stopped
    depends_on:
      index: {condition: service_completed_successfully}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/health')"]
      interval: 30s
      timeout: 5s
      start_period: 60s

  # Dask runs whatever it is sent, so its ports are never published.
  scheduler:
    <<: *common
    profiles: [cluster]
    entrypoint: dask
    command: scheduler --no-dashboard

  worker:
    <<: *writer
    profiles: [cluster]
    entrypoint: dask
    command: worker tcp://scheduler:8786 --nthreads 1 --no-dashboard
    depends_on: [scheduler]
    scale: 2

volumes:
  index:
