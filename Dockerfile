# docs/hosting.md says how to run it, and how far it has been tested.
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# The package's own install script is not here yet, and no dependency needs one.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

FROM node:22-bookworm-slim
WORKDIR /app
COPY package.json package-lock.json .npmrc LICENSE ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund && npm cache clean --force
COPY --from=build /app/server/launch server/launch
COPY --from=build /app/dist dist

# Without WILDMERE_DATABASE, worlds are kept in /data/wildmere.
ENV NODE_ENV=production XDG_DATA_HOME=/data
RUN install -d -o node -g node /data
VOLUME /data
USER node
EXPOSE 2567
HEALTHCHECK --interval=10s --start-period=120s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:2567/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "server/launch/wildmere.mjs", "serve", "--host", "0.0.0.0"]
