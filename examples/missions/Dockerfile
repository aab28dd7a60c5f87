FROM node:24-slim
WORKDIR /app
# stage.sh installs node_modules.
COPY . .
USER nobody
CMD ["node", "src/main.js"]
