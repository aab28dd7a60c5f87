FROM python:3.13-slim
COPY alerts /app/alerts
WORKDIR /app
ENV PYTHONPATH=/libs:/packages
CMD ["python", "-m", "uvicorn", "alerts.main:app", "--host", "0.0.0.0"]
