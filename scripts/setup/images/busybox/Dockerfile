FROM debian:stable-slim
COPY busybox /applets/busybox
RUN ["/applets/busybox", "--install", "-s", "/applets"]
ENV PATH=/applets
CMD ["sh"]
