# From the project's root: docker build -f infra/Dockerfile -t scorebook .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build && npm ci --omit=dev --ignore-scripts --no-audit

FROM node:22-bookworm-slim
# For game reviews. Both are under the GPL; --build-arg ENGINES= leaves them out.
ARG ENGINES="stockfish gnubg"
RUN apt-get update && apt-get install -y --no-install-recommends tini $ENGINES && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data
USER node
ENV NODE_ENV=production SCOREBOOK_MONITOR_PORT=9464
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=4s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:9464/health/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "node"]
CMD ["dist/cli/scorebook.mjs", "serve", "--data", "/data", "--host", "0.0.0.0"]
