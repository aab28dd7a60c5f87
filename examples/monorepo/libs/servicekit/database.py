import os
from typing import Any

from psycopg import AsyncConnection
from psycopg.rows import dict_row
from psycopg_pool import AsyncConnectionPool

pool = AsyncConnectionPool(
    os.environ.get("DATABASE_URL", ""),
    min_size=1,
    max_size=4,
    open=False,
    kwargs={"autocommit": True, "row_factory": dict_row},
)


async def migrate(sql: str) -> None:
    # Not through the pool, which would retry for half a minute and then hide the reason.
    async with await AsyncConnection.connect(pool.conninfo, autocommit=True) as connection:
        await connection.execute(sql)


async def query(sql: str, *params: Any) -> list[dict[str, Any]]:
    async with pool.connection() as connection:
        cursor = await connection.execute(sql, params)
        return await cursor.fetchall() if cursor.description else []
