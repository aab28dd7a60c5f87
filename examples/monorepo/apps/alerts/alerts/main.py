from servicekit import create_app

from .router import router

SCHEMA = """
create table if not exists alerts (
  id bigint generated always as identity primary key,
  reporter text not null,
  summary text not null,
  severity text not null
)
"""

app = create_app("Alerts", router, "/alerts/v1", SCHEMA)
