import os
import resource
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pytest_tfacc.model.addresses import ResourceMode
from pytest_tfacc.providers import describing, descriptions, schema_cache
from pytest_tfacc.providers.connection import Connection
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.schema_cache import SchemaCache
from pytest_tfacc.providers.spec import Build
from tests.support import tools
from tests.support.provider_calls import configured, create


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cache").mkdir()
    return tmp_path / "cache"


@pytest.fixture
def binary(tmp_path):
    return Path(shutil.copy(tools.released_provider("random", "3.9.0"), tmp_path / "provider"))


@pytest.fixture
def is_asked(tmp_path, folder, monkeypatch):
    """Uses a provider, as a new run would, and tells whether it was asked for its schemas."""
    monkeypatch.setattr(describing, "SMALLEST_KEPT_BYTES", 0)
    methods, send = [], Connection.send
    monkeypatch.setattr(Connection, "send", lambda *given: methods.append(given[1]) or send(*given))

    def is_asked(*command, same_run=False, type_name="random_pet", **ambient):
        if not same_run:
            descriptions._description.cache_clear()
        methods.clear()
        launcher = Launcher(tmp_path, tmp_path / "log", lambda own: own | ambient, schema_cache=folder)
        provider = launcher.launch("p", Build(tuple(map(str, command))))
        try:
            assert type_name in provider.schemas.types[ResourceMode.MANAGED]
            assert not create(configured(provider), type_name).failed
        finally:
            provider.close()
        return "GetProviderSchema" in methods

    return is_asked


def test_a_later_run_reads_the_schemas_from_disk(is_asked, binary):
    assert is_asked(binary)
    assert not is_asked(binary)


def test_small_schemas_are_kept_only_for_the_run(is_asked, binary, folder, monkeypatch):
    monkeypatch.setattr(describing, "SMALLEST_KEPT_BYTES", schema_cache.SMALLEST_KEPT_BYTES)
    assert is_asked(binary)
    assert not is_asked(binary, same_run=True)
    assert not list(folder.iterdir())


def test_a_binary_that_was_rewritten_is_asked_even_with_its_old_size_and_time(is_asked, binary):
    assert is_asked(binary)
    before = binary.stat()
    binary.write_bytes(binary.read_bytes())
    os.utime(binary, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert is_asked(binary)


@pytest.mark.parametrize("same_run", [False, True])
def test_a_variable_may_switch_resources_on_but_a_tests_own_proxy_does_not(is_asked, binary, same_run):
    assert is_asked(binary, HTTPS_PROXY="http://a:1@127.0.0.1:1", HOME="/a", API="http://127.0.0.1:1")
    changed = {"HTTPS_PROXY": "http://b:2@127.0.0.1:2", "HOME": "/b", "API": "http://127.0.0.1:2"}
    assert not is_asked(binary, same_run=same_run, **changed)
    assert is_asked(binary, same_run=same_run, ENABLE_BETA="1", **changed)


@pytest.mark.parametrize("same_run", [False, True])
def test_a_script_may_start_another_provider_next_time(is_asked, binary, tmp_path, same_run):
    script = tmp_path / "script"
    script.write_text(f"#!/bin/sh\n# Serves tfplugin5.Provider.\nexec {binary}\n")
    script.chmod(0o755)
    assert is_asked(script)
    shutil.copy(tools.released_provider("null", "3.3.0"), binary)
    assert is_asked(script, same_run=same_run, type_name="null_resource")


def test_a_program_that_only_starts_a_provider_is_not_trusted(is_asked, binary, folder):
    starter = shutil.which("env")
    assert not SchemaCache(folder, Build((starter,)), {}).program_is_the_provider(5)
    assert is_asked(starter, binary)
    assert is_asked(starter, binary)


def test_a_provider_that_needs_the_call_always_gets_it(is_asked):
    old = tools.released_provider("random", "3.1.0")
    assert is_asked(old)
    assert is_asked(old, same_run=True)


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda _: bytes(4), lambda kept: kept[:-1], lambda kept: kept.replace(b"pet", b"pat")],
    ids=["empty", "zeroed", "cut short", "changed"],
)
def test_a_damaged_file_is_replaced(is_asked, binary, folder, damage):
    assert is_asked(binary)
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert is_asked(binary)
    assert not is_asked(binary)


def test_a_cache_that_cannot_be_written_only_costs_time(is_asked, binary, folder):
    folder.rmdir()
    folder.touch()
    assert is_asked(binary)
    assert is_asked(binary)


def test_a_write_that_runs_out_of_room_leaves_the_old_file_and_no_other(binary, folder):
    cache = SchemaCache(folder, Build((str(binary),)), {})
    cache.store("Method", b"old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, limits[1]))
    try:
        cache.store("Method", bytes(2 << 20))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert cache.load("Method") == b"old"
    assert len(list(folder.iterdir())) == 1


def test_readers_see_only_whole_files_while_others_write(binary, folder):
    cache = SchemaCache(folder, Build((str(binary),)), {})
    replies = [bytes([number]) * 300_000 for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        seen = set(pool.map(lambda reply: cache.store("Method", reply) or cache.load("Method"), replies))
    assert seen <= set(replies)


def test_the_oldest_files_make_room(binary, folder):
    caches = [SchemaCache(folder, Build((str(binary),)), {"BUILD": str(number)}) for number in range(30)]
    for cache in caches:
        cache.store("Method", b"reply")
        for file in folder.iterdir():
            os.utime(file, (0, file.stat().st_mtime - 1))
    kept = [cache for cache in caches if cache.load("Method")]
    assert kept == caches[-schema_cache.MOST_FILES :]
