"""Monkey-patches the standard library for gevent. Only the commands that start a hub do this."""

import atexit
import os
import sys
import warnings


def patch_for_gevent() -> None:
    """Call it before anything that opens a socket is imported. It also silences gevent's false alarms."""
    from gevent import events, monkey

    # It would read every installed package's metadata 25 times, looking for plug-ins that we do not have.
    events.notify_and_call_entry_points = events.notify

    if sys.platform != "win32":
        # gevent's thread check fails in a forked child. That is harmless, since ours call exec at once.
        os.register_at_fork(after_in_child=lambda: setattr(sys, "unraisablehook", lambda _: None))
    # On Windows, gevent warns whenever a wait has less than a millisecond left.
    warnings.filterwarnings("ignore", "libuv only supports millisecond timer resolution")
    monkey.patch_all()
    import logging

    # A log handler that is freed at exit takes a lock, after greenlets have been shut down.
    atexit.register(vars(logging)["_handlerList"].clear)
