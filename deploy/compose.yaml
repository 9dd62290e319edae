# One Octet server on SQLite, behind Caddy, which gets and renews the TLS certificate.
name: octet

services:
  octet:
    build: ..
    command: --proxy --data /data
    volumes: [matches:/data]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      OCTET_DOMAIN: ${OCTET_DOMAIN:?name the site, as in OCTET_DOMAIN=games.example}
      OCTET_SERVERS: octet:8808
    ports: ['80:80', '443:443']
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    restart: unless-stopped

volumes:
  matches:
  certificates:
