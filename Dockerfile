# Not run: no image has been built from this file. See "Containers" in docs/deploying.md.

FROM node:22-slim AS package
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts --no-audit --no-fund && npm pack

FROM node:22-slim
WORKDIR /opt/kindling
RUN --mount=from=package,source=/source,target=/source \
    npm install --ignore-scripts --no-audit --no-fund /source/kindling-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node -m 700 /var/lib/kindling
ENV PATH=/opt/kindling/node_modules/.bin:$PATH DATA_DIR=/var/lib/kindling HOST=0.0.0.0 PORT=3000
USER node
VOLUME /var/lib/kindling
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=60s \
    CMD node -e "fetch('http://127.0.0.1:$PORT/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["kindling"]
CMD ["start"]
