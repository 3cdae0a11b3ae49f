"""The addresses that the projector offers. Adapters are described, as a test cannot plug one in."""

import ipaddress
import socket
import sys

import ifaddr
import pytest

from classrooms import addresses


@pytest.fixture
def plug_in(monkeypatch):
    def plug_in(**adapters):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in {"lo": "127.0.0.1", **adapters}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        addresses._network_addresses.cache_clear()

    monkeypatch.setattr(socket, "gethostname", lambda: "Room12.school.example")
    yield plug_in
    addresses._network_addresses.cache_clear()


def offered(rf, host="localhost:8000"):
    return addresses.join_origins(rf.get("/", HTTP_HOST=host))


def test_this_machines_own_adapters_can_be_listed():
    for origin in addresses.network_origins(80):
        assert not ipaddress.ip_address(origin.removeprefix("http://")).is_loopback


def test_every_address_is_offered_with_the_wifi_before_virtual_ones(rf, plug_in):
    plug_in(docker0="172.17.0.1", utun3="100.64.0.9", en0="192.168.1.5", en5="169.254.3.3")
    assert offered(rf) == [
        "http://192.168.1.5:8000",
        "http://172.17.0.1:8000",
        "http://100.64.0.9:8000",
    ]


def test_the_address_follows_a_change_of_network(rf, plug_in):
    for address in ("192.168.1.5", "10.0.0.7"):
        plug_in(en0=address)
        assert offered(rf) == [f"http://{address}:8000"]


def test_an_address_that_has_just_worked_comes_first(rf, plug_in):
    plug_in(en0="192.168.1.5", en1="10.0.0.7")
    assert offered(rf, "10.0.0.7:8000") == ["http://10.0.0.7:8000", "http://192.168.1.5:8000"]
    assert offered(rf, "0.0.0.0:8000")[0] == "http://192.168.1.5:8000"


def test_with_no_network_there_is_still_an_address_but_no_local_name(rf, plug_in, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    plug_in()
    assert offered(rf) == ["http://localhost:8000"]
    assert addresses.local_origin(8000) is None


def test_a_school_server_has_one_address(rf, plug_in, settings):
    plug_in(en0="192.168.1.5")
    settings.SITE_URL = "https://words.school.example"
    assert offered(rf, "192.168.1.5:8000") == ["https://words.school.example"]
    assert addresses.local_origin(8000) is None


def test_linux_has_a_local_name_only_while_avahi_announces_it(plug_in, monkeypatch, tmp_path):
    plug_in(wlan0="192.168.1.5")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(addresses, "_AVAHI", tmp_path / "socket")
    assert addresses.local_origin(8000) is None
    (tmp_path / "socket").touch()
    assert addresses.local_origin(8000) == "http://room12.local:8000"
    assert addresses.is_own_host("room12.local")


def test_a_mac_goes_by_the_name_that_it_announces(plug_in, monkeypatch, rf):
    plug_in(en0="192.168.1.5")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(addresses, "_bonjour_name", lambda _: "Class-MacBook-2")
    assert offered(rf) == ["http://192.168.1.5:8000", "http://class-macbook-2.local:8000"]
    assert addresses.is_own_host("class-macbook-2.local")
    assert not addresses.is_own_host("another.local")
