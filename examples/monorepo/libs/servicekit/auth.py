import os
from typing import Annotated, Any

import jwt
from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer


class Forbidden(Exception):
    """The caller is known and may not do this."""


async def claims(bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> dict[str, Any]:
    try:
        return jwt.decode(bearer.credentials, os.environ["JWT_SECRET"], algorithms=["HS256"])
    except jwt.InvalidTokenError:
        raise HTTPException(401, "The token is not valid", {"WWW-Authenticate": "Bearer"}) from None


Caller = Annotated[dict[str, Any], Depends(claims)]


def require(caller: dict[str, Any], role: str) -> None:
    if caller.get("role") != role:
        raise Forbidden(f"This needs the {role} role")
