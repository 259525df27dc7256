"""Answers to a `.local` name over multicast DNS."""

from zeroconf import Error, NonUniqueNameException, ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from fieldapp.refusal import Refusal

SERVICE = "_https._tcp.local."


class Announcer:
    def __init__(self, name: str, port: int) -> None:
        self._name, self._port = name, port
        self._addresses: list[str] = []
        self._zeroconf: AsyncZeroconf | None = None

    async def point_at(self, addresses: list[str]) -> None:
        """Announces the name at these addresses, on their interfaces only. With none, it stops."""
        if addresses == self._addresses:
            return
        await self.stop()
        if not addresses:
            return
        try:
            self._zeroconf = AsyncZeroconf(interfaces=addresses)
            await self._zeroconf.async_register_service(self._service(addresses))
        except (Error, OSError, RuntimeError) as error:
            await self.stop()
            taken = isinstance(error, NonUniqueNameException)
            cause = "another server on this network has that name" if taken else repr(error)
            raise Refusal("unavailable", f"Cannot announce {self._name}: {cause}.") from None
        self._addresses = addresses

    async def stop(self) -> None:
        zeroconf, self._zeroconf, self._addresses = self._zeroconf, None, []
        if zeroconf:
            await zeroconf.async_close()

    def _service(self, addresses: list[str]) -> ServiceInfo:
        """A service record to carry the name, since zeroconf cannot announce a bare host."""
        return ServiceInfo(
            SERVICE,
            f"{self._name.removesuffix('.local')}.{SERVICE}",
            port=self._port,
            server=f"{self._name}.",
            parsed_addresses=addresses,
        )
