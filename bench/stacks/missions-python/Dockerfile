FROM python:3.13-slim
# The packages that examples/monorepo stages, compiled as `pip install` would leave them.
COPY packages /packages
RUN python -m compileall -q /packages
ENV PYTHONPATH=/packages PYTHONUNBUFFERED=1
WORKDIR /app
COPY main.py src/schema.sql ./
USER nobody
CMD ["python", "main.py"]
