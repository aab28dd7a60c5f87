from servicekit import create_app

from .router import router

SCHEMA = """
create table if not exists notes (
  id bigint generated always as identity primary key,
  author text not null,
  text text not null
)
"""

app = create_app("Notes", router, "/v1", SCHEMA)
