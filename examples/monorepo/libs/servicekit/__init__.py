"""What the services share: the application shell, the database, tokens and paging."""

from .app import create_app, problems, router_document
from .auth import Caller, Forbidden, require
from .database import query
from .types import Id, Limit, Offset, Text

__all__ = [
    "Caller",
    "Forbidden",
    "Id",
    "Limit",
    "Offset",
    "Text",
    "create_app",
    "problems",
    "query",
    "require",
    "router_document",
]
