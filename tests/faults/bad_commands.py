"""Messages that no hub should obey. Each maker gives the sender and the text."""

import json
from itertools import count

from msgspec import to_builtins

from hub.games.deeds import commands as c
from hub.games.deeds.decide import decide
from hub.refusal import Refusal
from tests.deeds.random_play import legal_commands, nonsense
from tests.web.samples import HOSTS, HUBS, PLAYERS, sample

# As JSON text, since Python would not write some of them. No field of any command takes one.
WRONG_TYPES = (
    "[[1]]",
    "[{}]",
    '"\\ud800"',
    '"a\\udfffb"',
    "NaN",
    "-Infinity",
    "1e999",
    "[" * 3000 + "]" * 3000,
)
HUGE = (str(2**63), str(-(2**63) - 1), "9" * 400, "9" * 5000, f'"{"9" * 300}"', "1e308", "-1e308")
SCRAPS = (b"", b"null", b"[]", b"{}", b'""', b"\xff\xfe", b'{"command": {}}', b'{"id": 3}', b'{"ping": "x"}')
MARK = "the bad value"


class BadCommands:
    def __init__(self, journal, stored_ids, luck):
        self._game, self._luck = journal.game, luck
        self._prompt = str(journal.prompt)
        self._stored_ids = stored_ids
        self._makers = [
            *(self._malformed, self._wrong_type, self._huge_number, self._against_the_rules),
            *(self._late, self._repeated, self._unauthorised),
        ]

    def next(self):
        sender, message = self._luck.choice(self._makers)()
        return sender, message if isinstance(message, bytes) else message.encode()

    def _message(self, command, **changes):
        id = str(self._luck.getrandbits(60))
        return json.dumps({"id": id, "prompt": self._prompt, "command": command} | changes)

    def _any(self):
        return sample(self._luck.choice(PLAYERS + HOSTS), self._game.asked)

    def _legal(self):
        """One that would be obeyed, if there is any."""
        legal = [each for each in legal_commands(self._game, self._luck) if isinstance(each, c.PlayerCommand)]
        return to_builtins(self._luck.choice(legal or [c.SkipTurn()]))

    def _entitled(self, command):
        seat = command.get("seat")
        return self._luck.choice(["host", seat]) if self._game.is_seated(seat) else "host"

    def _malformed(self):
        whole = self._message(self._any())
        cut = whole[: self._luck.randrange(len(whole))]
        return "host", self._luck.choice([cut, self._luck.choice(SCRAPS), self._luck.randbytes(40)])

    def _spoiled(self, values, spare=()):
        command = self._luck.choice([self._any, self._legal])()
        field = self._luck.choice([field for field in command if field not in spare])
        message = self._message(command | {field: MARK})
        return self._entitled(command), message.replace(f'"{MARK}"', self._luck.choice(values))

    def _wrong_type(self):
        return self._spoiled(WRONG_TYPES)

    def _huge_number(self):
        return self._spoiled(HUGE, spare=["at"])  # a wrong clock is forgiven

    def _against_the_rules(self):
        for attempt in count():
            command = nonsense(self._game, self._luck)
            try:
                decide(self._game, command)
            except Refusal as refusal:
                # Most nonsense is merely out of place, and would never get as far as a rule.
                if refusal.code != "not_now" or attempt > 15:
                    break
        command = to_builtins(command)
        command.pop("edition", None)
        return self._entitled(command), self._message(command)

    def _late(self):
        command, prompt = self._legal(), self._luck.choice([None, str(int(self._prompt) - 1), "x"])
        return self._entitled(command), self._message(command, prompt=prompt)

    def _repeated(self):
        command = self._luck.choice([self._any, self._legal])()
        return self._entitled(command), self._message(command, id=self._luck.choice(self._stored_ids))

    def _unauthorised(self):
        legal, seat = self._legal(), self._game.asked
        sender, command = self._luck.choice(
            [
                ("tv", legal),
                ("seatless", legal),
                (legal.get("seat", 0) + 1, legal),
                (seat, sample(self._luck.choice(HOSTS), seat)),
                ("host", {"do": c.name_of(self._luck.choice(HUBS))}),
            ]
        )
        return sender, self._message(command)
