FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts && rm -rf src web scripts

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/bin/lexpin.js /usr/local/bin/lexpin && install -d -o node -g node -m 700 /data
USER node
# No way of authenticating is chosen here, so the server refuses to start until you choose one.
ENV LEXPIN_ROOT=/data LEXPIN_HOST=0.0.0.0 LEXPIN_PORT=8765
VOLUME /data
EXPOSE 8765
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.LEXPIN_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["lexpin"]
CMD ["serve"]
