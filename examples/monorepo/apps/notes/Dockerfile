FROM python:3.13-slim
COPY notes /app/notes
WORKDIR /app
ENV PYTHONPATH=/libs:/packages
CMD ["python", "-m", "uvicorn", "notes.main:app", "--host", "0.0.0.0"]
