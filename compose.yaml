# A public server with HTTPS. With a DNS name that points to this machine:
#
#     DOMAIN=games.example.org docker compose up -d
#
# docs/container.md explains the rest.
name: noughts
services:
  noughts:
    build:
      context: .
      dockerfile: Containerfile
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    volumes:
      - games:/var/lib/noughts
    ports:
      - "2222:2222"
    environment:
      NOUGHTS_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the DNS name of this server}/
      NOUGHTS_NAME: ${NOUGHTS_NAME:-}
      NOUGHTS_MESSAGE: ${NOUGHTS_MESSAGE:-}
      NOUGHTS_PUSH: ${NOUGHTS_PUSH:-}
      NOUGHTS_SSH_PORT: "2222"
      # These two doors are not encrypted. To open one, remove its line and publish its port.
      NOUGHTS_PORT: "off"
      NOUGHTS_TELNET_PORT: "off"
      # The page's port is not published, so only Caddy reaches it, from the network below.
      NOUGHTS_PROXY: 10.73.73.0/24

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [noughts]
    ports:
      - "80:80"
      - "443:443"
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: noughts:8373
    volumes:
      - ./server/package/Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 10.73.73.0/24

volumes:
  games:
  certificates:
