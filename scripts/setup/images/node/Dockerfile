FROM debian:stable-slim
RUN useradd --uid 1000 --user-group --create-home node
COPY local /usr/local
CMD ["node"]
