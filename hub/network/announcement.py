"""Announces crownbank.local, or the next free name, with zeroconf."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from zeroconf import (  # type: ignore[attr-defined]  # its __all__ lacks two documented names
    AddressResolverIPv4,
    DNSQuestionType,
    DNSText,
    NonUniqueNameException,
    RecordUpdate,
    RecordUpdateListener,
    ServiceInfo,
    Zeroconf,
)
from zeroconf.asyncio import AsyncZeroconf

from .addresses import HOST_NAMES

SERVICE = "_http._tcp.local."
ANSWER_MILLISECONDS = 1500  # a device that has just spoken may wait 1.2 s before it answers

# Its warnings, with tracebacks, are about adapters going away, which is routine on a laptop.
logging.getLogger("zeroconf").setLevel(logging.CRITICAL)


def announce(ip: str, port: int, on_name: Callable[[str], None], wanted: Callable[[], bool]) -> None:
    """Holds the first free name until it is no longer wanted."""
    # Greenlets share asyncio's running loop, which misleads zeroconf's blocking interface on closing.
    # Windows's default loop waits in C, where no other greenlet can run. A selector loop yields.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_announce(ip, port, on_name, wanted))


async def _announce(ip: str, port: int, on_name: Callable[[str], None], wanted: Callable[[], bool]) -> None:
    async with AsyncZeroconf(interfaces=[ip]) as responder:
        await responder.zeroconf.async_wait_for_start()
        if not responder.zeroconf.engine.senders:
            raise OSError("this network adapter has no multicast")
        holding = asyncio.create_task(_hold_a_name(responder, ip, port, on_name))
        while wanted() and not holding.done():
            await asyncio.sleep(0.2)
        if not holding.cancel():
            holding.result()


async def _hold_a_name(responder: AsyncZeroconf, ip: str, port: int, on_name: Callable[[str], None]) -> None:
    for name in HOST_NAMES:
        if await _is_taken(responder.zeroconf, name):
            continue
        service = ServiceInfo(
            SERVICE,
            f"{name.removesuffix('.local').capitalize()}.{SERVICE}",
            port=port,
            properties={"path": "/", "lot": secrets.token_hex(8)},
            server=f"{name}.",
            parsed_addresses=[ip],
        )
        conflict = NameConflict(service)
        responder.zeroconf.async_add_listener(conflict, None)
        try:
            announced = await responder.async_register_service(service)
        except NonUniqueNameException:
            continue
        await announced
        if not conflict.is_lost.is_set():
            on_name(name)
        await conflict.is_lost.wait()
        await (await responder.async_unregister_service(service))
    raise OSError("every name is taken")


async def _is_taken(zeroconf: Zeroconf, name: str) -> bool:
    # zeroconf checks only the service's name. Answers come by multicast, or a second hub on the
    # same computer might never get them.
    resolver = AddressResolverIPv4(f"{name}.")
    return await resolver.async_request(zeroconf, ANSWER_MILLISECONDS, DNSQuestionType.QM)


class NameConflict(RecordUpdateListener):
    """Two hubs that start together both find a name free. The one with the lower random `lot` keeps it."""

    def __init__(self, service: ServiceInfo) -> None:
        super().__init__()
        self._service = service
        self.is_lost = asyncio.Event()

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        claims = (update.new for update in records if update.new.key == self._service.key)
        if any(
            isinstance(claim, DNSText) and claim.ttl and claim.text < self._service.text for claim in claims
        ):
            self.is_lost.set()
