# One server and its database. See docs/deploying.md.
services:
  lexpin:
    build: .
    init: true
    restart: unless-stopped
    environment:
      LEXPIN_AUTH: ${LEXPIN_AUTH:-token}
      LEXPIN_PUBLIC_URL: ${LEXPIN_PUBLIC_URL:-http://127.0.0.1:8765}
      LEXPIN_DATABASE_URL: postgres://lexpin@database/lexpin
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    ports:
      - 127.0.0.1:8765:8765
    volumes:
      - root:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: lexpin
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=lexpin]
      interval: 5s

volumes:
  root:
  database:
