import sys

import click

from fieldapp.cli.opening import chosen_game, game_option, open_database
from fieldapp.play.characters import characters
from fieldapp.play.events.roles import console
from fieldapp.play.games import games
from fieldapp.play.sync import joining
from fieldapp.printing import codes
from fieldapp.refusal import Refusal
from fieldapp.server import address
from fieldapp.settings import command
from fieldapp.store.database import transaction
from fieldapp.store.models import Role
from fieldapp.systems import SYSTEMS
from fieldapp.values import parse


@click.command("new-game")
@click.argument("name")
@click.option("--system", type=click.Choice(list(SYSTEMS)), default=next(iter(SYSTEMS)))
def new_game(name: str, system: str) -> None:
    """Create a game."""
    new = parse(games.NewGame, {"name": name, "system": system})
    open_database()
    with transaction():
        game = games.create(new)
    click.echo(f"Created {game.name} ({SYSTEMS[system].TITLE}). Its code is {game.join_code}.")
    click.echo(f"Next:\n  {command('import FILE')}\n  {command('invite --role head')}")


@click.command()
@click.option("--character", metavar="NAME", help="Invite this character's player.")
@click.option("--role", type=click.Choice(["storyteller", "head"]), help="Invite a storyteller.")
@game_option
def invite(character: str | None, role: Role | None, game: str | None) -> None:
    """Print a one-time link that joins a phone to a game."""
    if (character is None) == (role is None):
        raise click.UsageError("Give either --character or --role.")
    settings = open_database()
    chosen = chosen_game(game)
    played = None if character is None else characters.by_name(chosen, character)
    if not role and not played:
        message = f"{chosen.name} has no character called '{character}'."
        raise Refusal("not-found", f"{message} `{command('export characters')}` lists them.")
    invitee = joining.Invitee(role=role or "player", character=played.id if played else None)
    link = joining.link(address.for_links(settings), joining.invite(console(chosen.id), invitee))
    if sys.stdout.isatty():
        click.echo(f"{codes.for_a_terminal(link)}\n\nThis link works once:")
    click.echo(link)
