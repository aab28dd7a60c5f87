from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from servicekit import Caller, Limit, Text, problems, query, require

router = APIRouter(responses=problems(401))


class Alert(BaseModel):
    summary: Text
    severity: Literal["warning", "critical"]


class Reporter(BaseModel):
    name: str
    alerts: int


@router.post("/alerts", status_code=201, responses=problems(400))
async def raise_alert(caller: Caller, alert: Alert) -> Alert:
    await query("insert into alerts values (default, %s, %s, %s)", caller["sub"], alert.summary, alert.severity)
    return alert


@router.get("/alerts")
async def latest_alerts(_: Caller, limit: Limit = 20) -> list[Alert]:
    return [Alert(**row) for row in await query("select summary, severity from alerts order by id desc limit %s", limit)]


@router.get("/reporters", responses=problems(403))
async def list_reporters(caller: Caller) -> list[Reporter]:
    require(caller, "admin")
    return [Reporter(**row) for row in await query("select reporter as name, count(*) as alerts from alerts group by 1")]
