FROM debian:stable-slim
COPY local /usr/local
CMD ["python3"]
