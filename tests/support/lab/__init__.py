"""`lab`, a provider for this project's own tests. Start it with `COMMAND`; inspect it with `Cloud(folder)`.

    provider "lab" { region = "east" }    # optional, "home" by default; `fail = true` fails Configure

Every resource has a required `name`, which is updated in place, and two computed attributes that stay:
`id` (the name at creation; `NAME~2`, `NAME~3` if that is taken) and `region` (its provider's).
All import by id. Destroys are planned too (`plan_destroy`), and an object named "protected" refuses that.

lab_thing       `size` (number; negative is invalid), `tags` (map), `ports` (set of numbers), `items` (list),
                `tier` (optional and computed, "basic"), `password` (sensitive), `zone` (forces a new one),
                `payload` (dynamic), `revision` (computed, unknown on every update), and a
                `timeouts { create, update, delete }` block, whose "50ms" or "2s" cuts a sleep or hang short.
lab_nested      Blocks `single`, `group`, `list`, `set` and `map`, and in protocol 6 the nested attributes
                `single_attr`, `list_attr`, `set_attr` and `map_attr`. Each holds `key`, `value`, `mode`
                (optional and computed, "auto"), `pin` (forces a new one) and `uid` (computed, "uid-KEY").
                `list` also holds `secret` (sensitive) and a list of `inner` blocks, which hold the five.
lab_faulty      A lab_thing with `on_plan`, `on_create`, `on_read`, `on_update` and `on_delete`, each one of
                "fail", "partial" (does the work, then fails), "warn", "hang", "sleep:SECONDS", "crash",
                "flood" (4 MB on each of stdout and stderr), "garble" (prints invalid UTF-8), "ok", and, for
                a delete, "keep" (succeeds and leaves the object). `Cloud.inject` does the same to any type.
                For a plan, "defer" defers it for `absent_prereq`, even if that is not allowed.
lab_breaker     `value`, `token` (computed), and `violation`: "plan" (plans another `value` than configured),
                "final-plan" (plans a new `token` each time), "result" (applies another `value` than it
                planned), "unknown" (leaves `token` unknown) or "stale" (an update changes a `token` that
                it planned to keep).
lab_legacy      The same, with `legacy_type_system` set.
lab_private     `value`. Fails any call that lacks the private state that it last handed out.
lab_versioned   Version 1 has `size_gb` (number) and `tags`. Version 0 has `size` ("10GB") and `tags`.
                Upgrades from JSON and from flatmap.
lab_identified  `value`. Has the identity `{id, region}`, and imports by it as well.
lab_vault       `secret_wo` (write-only; only the cloud's object shows it) and `secret_version`.
lab_successor   `capacity`. A `moved` block turns a lab_thing into it, `size` becoming `capacity`.
lab_listed      `size`, `zone`, `items`, `password`, `document`, and `note`, which starts out invalid.
                It has lab_identified's identity, and a list resource. Only Read keeps `password`.

list lab_listed      `prefix` (of the name; "*" is invalid) and `zones` (by default, no zone). It gives the
                     objects of its provider's region. `Cloud.inject("list", NAME, FAULT)` takes "skip",
                     "late" (skips once), "twice", "fail", "warn", "hang", "crash", "anonymous" (no identity),
                     "regionless" (another identity), "bare" (no object), "tell" (with its password),
                     "drop:ATTRIBUTE" and "rename:NAME".
data lab_thing       Finds `id`, or fails. Gives `name`, `region`, `size`, `tags` and `revision`.
data lab_echo        `input` (dynamic) comes back as `output`, with `region`. `fail = true` fails.
ephemeral lab_token  `name`, `renew_after` (seconds) and `fail` ("open", "renew" or "close").
                     Its `value` is "token-NAME".
provider::lab::join(separator, parts...)  Fails on an empty separator.

LAB_CLOUD=FOLDER      Where the cloud is, in place of the working folder.
LAB_PROTOCOL=5        Speak protocol 5 in place of 6.
LAB_SCHEMA_VERSION=0  Be the release in which lab_versioned had version 0.
LAB_GENERATES=1       Generate config itself.
LAB_CACHE_READS=1     Answer each read of an object as this process first saw or last wrote it.
"""

import sys
from pathlib import Path

from tests.support.lab.cloud import Cloud

__all__ = ["COMMAND", "SOURCE", "Cloud"]

COMMAND = (sys.executable, str(Path(__file__).with_name("__main__.py")))
SOURCE = "example/lab"
