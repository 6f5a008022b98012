"""Party night on the web: the tournament API and its pages."""

from fastapi import APIRouter

from nineball.web.party import run, watch

router = APIRouter()
for _part in (run, watch):
    router.include_router(_part.router)
