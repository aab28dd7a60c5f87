from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from .auth import Forbidden
from .database import migrate, pool, query


class Problem(BaseModel):
    detail: str


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Documents a route's refusals."""
    return {status: {"model": Problem, "description": HTTPStatus(status).phrase} for status in statuses}


def mount(title: str, router: APIRouter, prefix: str, **options: Any) -> FastAPI:
    # FastAPI's own operation ids contain the path, so they would change with the prefix.
    app = FastAPI(title=title, version="1.0.0", generate_unique_id_function=lambda route: route.name, **options)
    app.include_router(router, prefix=prefix)
    return app


def router_document(title: str, router: APIRouter) -> dict[str, Any]:
    """The router's own document, which names no prefix."""
    return mount(title, router, "").openapi()


def create_app(title: str, router: APIRouter, prefix: str, schema: str) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI):
        await migrate(schema)
        async with pool:
            yield

    app = mount(title, router, prefix, lifespan=lifespan)

    @app.exception_handler(Forbidden)
    async def forbidden(_: Request, error: Forbidden) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 403)

    @app.get("/health", include_in_schema=False)
    async def health() -> None:
        await query("select 1")

    return app
