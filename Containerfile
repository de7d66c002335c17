# The server as a small image. compose.yaml puts it behind Caddy, and docs/container.md explains both.
ARG BASE=debian:13-slim

FROM $BASE AS build
RUN apt-get update && apt-get install -y --no-install-recommends make ca-certificates npm
WORKDIR /source
COPY . .
RUN make deps && make -j"$(nproc)" install PREFIX=/usr DESTDIR=/image && server/package/fill-image.sh /image
RUN install -d -m 700 /volume/noughts

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=7373:7373 /volume /var/lib
USER 7373:7373
WORKDIR /var/lib/noughts
VOLUME /var/lib/noughts
# Loopback in a container is out of everyone's reach. Only the ports that are published are open.
ENV PATH=/usr/bin NOUGHTS_LISTEN=0.0.0.0
EXPOSE 8373 7373 2323 2222
HEALTHCHECK --interval=30s --timeout=20s --start-period=30s CMD ["noughtsctl", "health"]
STOPSIGNAL SIGTERM
CMD ["noughtsd"]
