"""What the Team page asks of its worker."""

from app.teams import measuring
from app.teams.disputes import find_disputes
from app.workspace import Workspace
from models.teams.values import Agreement, Disputes, Headway


def disputes(workspace: Workspace) -> Disputes:
    return find_disputes(workspace.project)


def agreement(workspace: Workspace) -> list[Agreement]:
    return measuring.agreement(workspace.project)


def headway(workspace: Workspace) -> Headway:
    return measuring.headway(workspace.project)
