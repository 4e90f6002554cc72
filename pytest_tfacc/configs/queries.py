"""The query files that a test gives, and those that are written for it."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from pytest_tfacc.configs.sources import MAX_BYTES, ConfigSource, find_path
from pytest_tfacc.hcl.writing import assignments, block, body_of
from pytest_tfacc.model.files import display_path, read_bytes
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.listings import QUERY_SUFFIXES, is_query_file
from pytest_tfacc.values.schema import Block
from pytest_tfacc.values.value import Value, object_of


def read_query(query: object, base: Path, label: str) -> ConfigSource:
    """Reads text, a query file, or the query files of a folder. `label` names a query given as text."""
    if isinstance(query, str):
        if "\n" not in query and is_query_file(query) and "#" not in query:
            raise UsageError(f"A string is read as HCL. For a file, pass Path({query!r}).")
        is_json = query.lstrip("\ufeff \t\r\n").startswith("{")
        name, shown = f"_tfacc{QUERY_SUFFIXES[is_json]}", f"<{label}>{'.json' * is_json}"
        return ConfigSource(base, {name: query.encode(errors="surrogatepass")}, {name: shown})
    if not isinstance(query, os.PathLike):
        raise UsageError(f"`config` must be HCL text or a Path, and not {type(query).__name__}.")
    path = find_path(Path(query), base)
    candidates = sorted(path.glob("[!.]*")) if path.is_dir() else [path]
    files = [each for each in candidates if is_query_file(each.name) and each.is_file()]
    if not files:
        problem = (
            "holds no file whose name ends" if path.is_dir() else "is no query, since its name does not end"
        )
        raise UsageError(f"{display_path(path)} {problem} in .tfquery.hcl or .tfquery.json.")
    return ConfigSource(
        files[0].parent,
        {each.name: read_bytes(each, MAX_BYTES) for each in files},
        {each.name: display_path(each) for each in files},
    )


def with_query(config: ConfigSource, query: ConfigSource) -> ConfigSource:
    """Puts a query beside a config, in place of any query files of the config's folder."""
    kept = {name: content for name, content in config.contents.items() if not is_query_file(name)}
    return replace(
        config, contents={**kept, **query.contents}, root_files={**config.root_files, **query.root_files}
    )


def list_block(
    type_name: str, name: str, provider: str, limit: int, schema: Block, arguments: Mapping[str, Value]
) -> str:
    """Writes a block that asks for whole objects. `schema` and `arguments` are those of its `config`."""
    body = assignments({"provider": provider, "include_resource": "true", "limit": str(limit)})
    config = block("config", body=body_of(schema, object_of(arguments))) if arguments else ""
    return block("list", type_name, name, body=body + config)


def required_arguments(schema: Block) -> list[str]:
    """What a list's `config` block must set."""
    attributes = [name for name, each in schema.attributes.items() if each.required]
    return attributes + [name for name, each in schema.blocks.items() if each.min_items]
