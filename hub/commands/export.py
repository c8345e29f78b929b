"""`export`: the statement of the game on the table, also while the hub runs."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import closing

from ..storage.database import Database, StorageTrouble
from .data_dir import add_data_dir, data_dir


def add_arguments(parser: ArgumentParser) -> None:
    add_data_dir(parser)


def run(args: Namespace) -> int:
    from ..storage.store import Store
    from ..table.journal import Journal

    with closing(Database.read_only(data_dir(args))) as database:
        store = Store(database)
        if not store.settings.values.game:
            raise StorageTrouble(f"There is no saved game in {data_dir(args)}.")
        print(json.dumps(Journal(store.games.log(store.settings.values.game)).statement(), indent=1))
    return 0
