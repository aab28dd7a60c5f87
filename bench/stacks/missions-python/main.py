"""examples/missions on FastAPI, with the same flaws. It shows whether a gain holds on a stack that was not tuned for."""

import os
import signal
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

import jwt
import psycopg
import uvicorn
from fastapi import APIRouter, Body, Depends, FastAPI, Header, HTTPException
from fastapi.responses import JSONResponse
from psycopg.rows import dict_row
from psycopg_pool import AsyncConnectionPool

DATABASE_URL = os.environ["DATABASE_URL"]
JWT_SECRET = os.environ["JWT_SECRET"]
VEHICLE = 'id, name, is_default AS "isDefault"'
# The suite looks for these codes, and libpq gives none when it cannot connect.
CODES = {
    "does not exist": "3D000",
    "resolve host": "ENOTFOUND",
    "Connection refused": "ECONNREFUSED",
    "No route to host": "EHOSTUNREACH",
}

pool = AsyncConnectionPool(
    DATABASE_URL, min_size=1, max_size=10, open=False, kwargs={"autocommit": True, "row_factory": dict_row}
)


async def query(sql, *params):
    async with pool.connection() as connection:
        cursor = await connection.execute(sql, params)
        return await cursor.fetchall() if cursor.description else []


async def ids(sql, *params):
    return [row["id"] for row in await query(sql, *params)]


async def authorize(authorization: Annotated[str, Header()] = ""):
    try:
        claims = jwt.decode(authorization.removeprefix("Bearer "), JWT_SECRET, algorithms=["HS256"])
    except jwt.InvalidTokenError:
        raise HTTPException(401, "Unauthorized") from None
    if claims.get("permissions") != "FL":
        raise HTTPException(403, "Forbidden")


api = APIRouter(dependencies=[Depends(authorize)])


@api.get("/vehicles")
async def list_vehicles():
    return await query(f"SELECT {VEHICLE} FROM vehicles ORDER BY id")


@api.post("/vehicles", status_code=201)
async def create_vehicle(name: Annotated[str, Body()], default: Annotated[bool, Body(alias="isDefault")] = False):
    if default:
        await query("UPDATE vehicles SET is_default = false WHERE is_default")
    rows = await query(f"INSERT INTO vehicles (name, is_default) VALUES (%s, %s) RETURNING {VEHICLE}", name, default)
    return rows[0]


async def delete_waypoints(waypoints):
    media = await ids("SELECT id FROM media WHERE waypoint_id = ANY(%s)", waypoints)
    annotations = await ids("SELECT id FROM annotations WHERE media_id = ANY(%s)", media)
    await query("DELETE FROM detection WHERE annotation_id = ANY(%s)", annotations)
    await query("DELETE FROM annotations WHERE id = ANY(%s)", annotations)
    await query("DELETE FROM media WHERE id = ANY(%s)", media)
    await query("DELETE FROM waypoints WHERE id = ANY(%s)", waypoints)


@api.delete("/missions/{mission}", status_code=204)
async def delete_mission(mission: int):
    if not await ids("SELECT id FROM missions WHERE id = %s", mission):
        raise HTTPException(404, "No such mission")
    await query("DELETE FROM map_objects WHERE mission_id = %s", mission)
    await delete_waypoints(await ids("SELECT id FROM waypoints WHERE mission_id = %s", mission))
    await query("DELETE FROM missions WHERE id = %s", mission)


@api.delete("/missions/{mission}/waypoints/{waypoint}", status_code=204)
async def delete_waypoint(mission: int, waypoint: int):
    found = await ids("SELECT id FROM waypoints WHERE mission_id = %s AND id = %s", mission, waypoint)
    if not found:
        raise HTTPException(404, "No such waypoint")
    await delete_waypoints(found)


@asynccontextmanager
async def lifespan(_app):
    async with pool:
        yield


app = FastAPI(lifespan=lifespan)
app.include_router(api)


@app.get("/health")
async def health():
    return {"status": "healthy"}


@app.exception_handler(psycopg.Error)
async def database_failed(_request, error):
    print(f"Unhandled exception: {error}", file=sys.stderr)
    return JSONResponse({"statusCode": 500, "message": "Internal server error"}, 500)


def migrate():
    try:
        with psycopg.connect(DATABASE_URL, connect_timeout=5) as connection:
            connection.execute(Path("schema.sql").read_text())
    except psycopg.Error as error:
        reason = " ".join(str(error).split())
        codes = [f"({code})" for words, code in CODES.items() if words in reason]
        sys.exit(" ".join(["Cannot start:", reason, *codes]))
    print("The schema is up to date")


if __name__ == "__main__":
    # Uvicorn raises the signal again once it has shut down.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    migrate()
    uvicorn.run(app, host="0.0.0.0", port=8080)
