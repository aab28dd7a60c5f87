from typing import Annotated

from fastapi import Path, Query
from pydantic import Field

# FastAPI writes bounds into the document as floats. This one is exact there, and far inside PostgreSQL's bigint.
MAX_COUNT = 2**53 - 1

Id = Annotated[int, Path(ge=1, le=MAX_COUNT)]
Limit = Annotated[int, Query(ge=0, le=100)]
Offset = Annotated[int, Query(ge=0, le=MAX_COUNT)]
Text = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
