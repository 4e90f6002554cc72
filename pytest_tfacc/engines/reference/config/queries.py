"""Reads query files into the root module."""

from dataclasses import replace
from pathlib import Path

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.reference.config.blocks import read_file
from pytest_tfacc.engines.reference.config.declarations import Lifecycle, Module, ProviderBlock, Resource
from pytest_tfacc.engines.reference.config.loading import load_modules, parse_path
from pytest_tfacc.engines.reference.config.reading import (
    check_name,
    expression_of,
    only_block,
    read_body,
    read_provider_name,
    read_repetition,
)
from pytest_tfacc.engines.reference.problems import Problems, config_error
from pytest_tfacc.hcl.syntax import Block, Body
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.listings import is_query_file

META_ARGUMENTS = ("count", "for_each", "provider")
_BLOCKS = {"list": 2, "provider": 1, "variable": 1, "locals": 0}


def load_with_queries(config: Configuration, workdir: Path) -> tuple[Module, list[ProviderBlock]]:
    """Gives the root module, whose resources the `list` blocks join, and the query files' provider blocks."""
    queries = {name: shown for name, shown in sorted(config.files.items()) if is_query_file(name)}
    others = {name: shown for name, shown in config.files.items() if name not in queries}
    root, problems = load_modules(replace(config, files=others), workdir), Problems()
    in_config = set(root.providers)
    for name, shown in queries.items():
        with problems.gathering():
            body = parse_path(workdir / name, shown)
            body = read_body(body, body.span, blocks=_BLOCKS)
            shared = [block for block in body.blocks if block.type != "list"]
            read_file(root, Body(body.span, {}, shared), problems)
            for block in body.blocks:
                with problems.gathering():
                    if block.type == "list":
                        _declare(root, block)
    problems.raise_any()
    if not list_blocks(root):
        detail = "The configuration does not contain any resources that can be queried."
        raise config_error("No resources to query", detail, fix="Add a `list` block.")
    return root, [block for key, block in root.providers.items() if key not in in_config]


def list_blocks(root: Module) -> list[Resource]:
    return [each for each in root.resources.values() if each.address.mode is ResourceMode.LIST]


def _declare(root: Module, block: Block) -> None:
    type_name, name = block.labels[0], check_name(block.labels[1], "list block", block.span)
    body = read_body(block.body, block.span, (*META_ARGUMENTS, "include_resource", "limit"), {"config": 0})
    only_block(body, "config")
    provider = expression_of(body, "provider")
    if provider is None:
        detail = "You must specify a provider attribute when defining a list block."
        fix = f"Add `provider = {type_name.partition('_')[0]}` to the block."
        raise config_error('Missing "provider" attribute', detail, block.span, fix)
    resource = Resource(
        root,
        name,
        block.span,
        address=Address(type_name, name, mode=ResourceMode.LIST),
        body=block.body,
        provider=read_provider_name(provider),
        repetition=read_repetition(body),
        depends_on=[],
        lifecycle=Lifecycle(),
    )
    earlier = root.resources.setdefault((ResourceMode.LIST.value, type_name, name), resource)
    if earlier is not resource and earlier.span:
        detail = f"{resource!r} was already declared at {earlier.span.location}."
        raise config_error(
            'Duplicate "list" block names', detail, block.span, "Rename or remove one of them."
        )
