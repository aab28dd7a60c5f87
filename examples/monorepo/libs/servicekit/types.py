from typing import Annotated

from fastapi import Path, Query
from pydantic import Field

# The first number that PostgreSQL's bigint cannot hold.
PAST_BIGINT = 2**63

Id = Annotated[int, Path(ge=1, lt=PAST_BIGINT)]
Limit = Annotated[int, Query(ge=0, le=100)]
Offset = Annotated[int, Query(ge=0, lt=PAST_BIGINT)]
Text = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
