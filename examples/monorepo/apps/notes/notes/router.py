from fastapi import APIRouter, HTTPException
from pydantic import BaseModel

from servicekit import Caller, Id, Offset, Text, problems, query

router = APIRouter(responses=problems(401))


class Draft(BaseModel):
    text: Text


class Note(Draft):
    id: int


@router.get("/notes")
async def list_notes(caller: Caller, offset: Offset = 0) -> list[Note]:
    sql = "select id, text from notes where author = %s order by id limit 20 offset %s"
    return [Note(**row) for row in await query(sql, caller["sub"], offset)]


@router.post("/notes", status_code=201, responses=problems(400))
async def create_note(caller: Caller, draft: Draft) -> Note:
    [row] = await query("insert into notes (author, text) values (%s, %s) returning id, text", caller["sub"], draft.text)
    return Note(**row)


@router.get("/notes/{id}", responses=problems(404))
async def read_note(caller: Caller, id: Id) -> Note:
    rows = await query("select id, text from notes where author = %s and id = %s", caller["sub"], id)
    if not rows:
        raise HTTPException(404, "There is no such note")
    return Note(**rows[0])
