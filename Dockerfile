FROM node:22-bookworm-slim AS build
WORKDIR /octet
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /octet
COPY --from=build /octet/package.json ./
COPY --from=build /octet/node_modules node_modules
COPY --from=build /octet/dist dist
RUN mkdir /data && chown node /data
USER node
ENV NODE_ENV=production OCTET_HOME=/data
VOLUME /data
EXPOSE 8808
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8808/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/node/octet.js", "serve", "--no-open", "--host", "0.0.0.0", "--port", "8808"]
