"""What the cloud holds and what it refuses. A request's fields arrive as keyword arguments."""

import inspect
import secrets
import threading
import time
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

PORTS = {"shared": 2, "dedicated": 4}
FIELD_TYPES: dict[str, type | tuple[type, ...]] = {
    "name": str,
    "power": bool,
    "ipv4_id": (str, type(None)),
    "security_groups": list,
    "type": str,
    "vlans": list,
    "vlan": (int, type(None)),
    "zone": str,
    "zones": list,
    "stateful_external_ips": dict,
}


class Refusal(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.status = status
        self.reason = reason


class Table(dict[str, Json]):
    """The objects of one kind, by id."""

    def __missing__(self, id: str) -> Json:
        raise Refusal(404, f"{id} does not exist")

    def add(self, id: str, **fields: Any) -> Json:
        self[id] = {"id": id, **fields}
        return self[id]

    def remove(self, id: str) -> Json:
        return self.pop(self[id]["id"])

    def where(self, **wanted: Any) -> list[Json]:
        return [item for item in self.values() if wanted.items() <= item.items()]


class Cloud:
    def __init__(self, power_seconds: float) -> None:
        self.servers, self.ipv4s, self.security_groups = Table(), Table(), Table()
        self.connections, self.circuits, self.instance_groups = Table(), Table(), Table()
        self.requests = Table()
        self._power_seconds = power_seconds
        self._issued: Counter[str] = Counter()
        self._lock = threading.Lock()

    def run(self, action: Callable[..., Json | None], *ids: str, fields: Json) -> Json | None:
        try:
            inspect.signature(action).bind(self, *ids, **fields)
        except TypeError as error:
            raise Refusal(400, str(error)) from None
        for name, value in fields.items():
            if not isinstance(value, FIELD_TYPES.get(name, ())):
                raise Refusal(400, f"{name} cannot be {value!r}")
        with self._lock:
            return deepcopy(action(self, *ids, **fields))

    def _next_id(self, prefix: str) -> str:
        self._issued[prefix] += 1
        return f"{prefix}-{self._issued[prefix]}"

    # Requests. Each write gets an id, by which a client can ask whether it has taken effect.

    def accept_request(self, object_id: str = "") -> str:
        id = str(uuid.uuid4())
        with self._lock:
            self.requests.add(id, done_at=self.servers.get(object_id, {}).get("settles_at", 0))
        return id

    def show_request(self, id: str) -> Json:
        return {"status": "pending" if time.monotonic() < self.requests[id]["done_at"] else "done"}

    # Servers. Power takes a while to change, and the address changes only while the server is stopped.

    def create_server(
        self, name: str, power: bool = True, ipv4_id: str | None = None, security_groups: Sequence[str] = ()
    ) -> Json:
        self._require_free(ipv4_id)
        groups = self._group_ids(security_groups)
        id = self._next_id("s")
        self.servers.add(id, name=name, power=power, settles_at=0, ipv4_id=ipv4_id, group_ids=groups)
        return self.show_server(id)

    def list_servers(self, ipv4_id: str | None = None) -> Json:
        servers = self.servers.where(ipv4_id=ipv4_id) if ipv4_id else self.servers.values()
        return {"servers": [self.show_server(server["id"]) for server in servers]}

    def show_server(self, id: str) -> Json:
        server = self.servers[id]
        # Sorted by ids that are random, and that the response does not show.
        groups = [self.security_groups[group_id] for group_id in sorted(server["group_ids"])]
        return {
            "id": id,
            "name": server["name"],
            "status": self._status(id),
            "ipv4_id": server["ipv4_id"],
            "security_groups": [{"name": group["name"]} for group in groups],
        }

    def update_server(self, id: str, **changes: Any) -> Json:
        server = self.servers[id]
        _allow_only(changes, "name", "ipv4_id", "security_groups")
        if changes.get("ipv4_id", server["ipv4_id"]) != server["ipv4_id"]:
            self._require_stopped(id, "change its address")
            self._require_free(changes["ipv4_id"])
        if "security_groups" in changes:
            changes["group_ids"] = self._group_ids(changes.pop("security_groups"))
        server.update(changes)
        return self.show_server(id)

    def switch_power(self, id: str, power: bool) -> Json:
        if (status := self._status(id)) in ("starting", "stopping"):
            raise Refusal(409, f"server {id} is still {status}")
        if self.servers[id]["power"] != power:
            self.servers[id].update(power=power, settles_at=time.monotonic() + self._power_seconds)
        return self.show_server(id)

    def shut_down(self, id: str) -> Json:
        return self.switch_power(id, power=False)

    def delete_server(self, id: str) -> None:
        self.servers.remove(id)

    def _status(self, id: str) -> str:
        server = self.servers[id]
        if time.monotonic() < server["settles_at"]:
            return "starting" if server["power"] else "stopping"
        return "running" if server["power"] else "stopped"

    def _require_stopped(self, id: str, purpose: str) -> None:
        if (status := self._status(id)) != "stopped":
            raise Refusal(409, f"server {id} is {status}, and must be stopped to {purpose}")

    # Addresses. One that is attached can be deleted only while its server is stopped.

    def create_ipv4(self, name: str) -> Json:
        id = self._next_id("ip")
        return self.ipv4s.add(id, name=name, address=f"203.0.113.{self._issued['ip'] % 256}")

    def show_ipv4(self, id: str) -> Json:
        return self.ipv4s[id]

    def delete_ipv4(self, id: str) -> None:
        for server in self.servers.where(ipv4_id=id):
            self._require_stopped(server["id"], "delete its address")
            server["ipv4_id"] = None
        self.ipv4s.remove(id)

    def _require_free(self, ipv4_id: str | None) -> None:
        if ipv4_id is not None and self.servers.where(ipv4_id=self.ipv4s[ipv4_id]["id"]):
            raise Refusal(409, f"{ipv4_id} is attached to another server")

    # Security groups. Servers refer to them by name.

    def create_security_group(self, name: str) -> Json:
        if self.security_groups.where(name=name):
            raise Refusal(409, f"there is already a security group named {name}")
        return self.security_groups.add(f"sg-{secrets.token_hex(4)}", name=name)

    def list_security_groups(self, name: str | None = None) -> Json:
        groups = self.security_groups.where(name=name) if name else self.security_groups.values()
        return {"security_groups": list(groups)}

    def show_security_group(self, id: str) -> Json:
        return self.security_groups[id]

    def delete_security_group(self, id: str) -> None:
        self.security_groups.remove(id)
        for server in self.servers.values():
            server["group_ids"].discard(id)

    def _group_ids(self, names: Sequence[str]) -> set[str]:
        if missing := [name for name in names if not self.security_groups.where(name=name)]:
            raise Refusal(404, f"there is no security group named {missing[0]}")
        return {group["id"] for group in self.security_groups.values() if group["name"] in names}

    # Connections. Each port comes with a virtual circuit, and a VLAN can be changed only there.

    def create_connection(self, name: str, type: str, vlans: Sequence[int] = ()) -> Json:
        if type not in PORTS:
            raise Refusal(400, "type must be shared or dedicated")
        if len(vlans) > PORTS[type]:
            raise Refusal(400, f"a {type} connection carries at most {PORTS[type]} VLANs")
        unused = [None] * (PORTS[type] - len(vlans))
        circuits = [self.circuits.add(self._next_id("vc"), vlan=vlan) for vlan in [*vlans, *unused]]
        ports = [{"virtual_circuit": circuit} for circuit in circuits]
        return self.connections.add(self._next_id("c"), name=name, type=type, ports=ports)

    def show_connection(self, id: str) -> Json:
        return self.connections[id]

    def rename_connection(self, id: str, name: str) -> Json:
        self.connections[id]["name"] = name
        return self.connections[id]

    def delete_connection(self, id: str) -> None:
        for port in self.connections.remove(id)["ports"]:
            self.circuits.remove(port["virtual_circuit"]["id"])

    def update_circuit(self, id: str, vlan: int | None) -> Json:
        self.circuits[id]["vlan"] = vlan
        return self.circuits[id]

    # Instance groups. Zones keep their order; stateful IPs are a JSON object, which has none.

    def create_instance_group(self, name: str, zones: list[str], stateful_external_ips: Json) -> Json:
        return self.instance_groups.add(
            self._next_id("ig"), name=name, zones=zones, stateful_external_ips=stateful_external_ips
        )

    def list_instance_groups(self, zone: str | None = None) -> Json:
        groups = self.instance_groups.values()
        return {"instance_groups": [each for each in groups if zone is None or zone in each["zones"]]}

    def show_instance_group(self, id: str) -> Json:
        return self.instance_groups[id]

    def update_instance_group(self, id: str, **changes: Any) -> Json:
        _allow_only(changes, "name", "zones", "stateful_external_ips")
        self.instance_groups[id].update(changes)
        return self.instance_groups[id]

    def delete_instance_group(self, id: str) -> None:
        self.instance_groups.remove(id)


def _allow_only(changes: Json, *names: str) -> None:
    if others := sorted(changes.keys() - names):
        raise Refusal(400, f"{others[0]} cannot be changed here")
