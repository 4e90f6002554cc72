"""Reads `terraform` and `language` blocks. Constraints on the CLI's version are not ours to check."""

from pytest_tfacc.engines.reference.config.declarations import Module
from pytest_tfacc.engines.reference.config.reading import expression_of, only_block, read_body, text
from pytest_tfacc.engines.reference.problems import config_error, unsupported
from pytest_tfacc.hcl.static import as_keyword, as_map
from pytest_tfacc.hcl.syntax import Block

_BLOCKS = {
    "required_providers": 0,
    "provider_meta": 1,
    "backend": 1,
    "cloud": 0,
    "encryption": 0,
    "state_store": 1,
}
_ABOUT_THE_STATE = {"backend": "backends", "cloud": "backends", "encryption": "state encryption"}
_EDITION = "tofu2024"


def read_terraform_block(module: Module, block: Block) -> None:
    body = read_body(block.body, block.span, ("required_version", "experiments", "language"), _BLOCKS)
    for inner in body.blocks:
        if inner.type in _ABOUT_THE_STATE:
            fix = f"A test keeps a state of its own. Remove the `{inner.type}` block."
            raise unsupported(_ABOUT_THE_STATE[inner.type], inner.span, fix)
        if inner.type == "state_store":
            module.state_store = only_block(body, "state_store")
        elif inner.type == "provider_meta":
            _note_provider_meta(module, inner)
        else:
            _note_sources(module, inner)


def read_language_block(module: Module, block: Block) -> None:
    body = read_body(block.body, block.span, ("edition", "experiments"), {"compatible_with": 0})
    only_block(body, "compatible_with")
    edition = expression_of(body, "edition")
    if edition and as_keyword(edition) != _EDITION:
        raise unsupported(f"language editions other than {_EDITION}", edition.span)


def _note_sources(module: Module, required_providers: Block) -> None:
    for name, requirement in required_providers.body.content({}).attributes.items():
        for key, value in as_map(requirement.expression) or ():
            if as_keyword(key) == "source":
                module.provider_sources[name] = text(value)


def _note_provider_meta(module: Module, block: Block) -> None:
    earlier = module.provider_metas.setdefault(block.labels[0], block)
    if earlier is not block:
        detail = f'A provider_meta block for "{block.labels[0]}" is already at {earlier.span.location}.'
        raise config_error("Duplicate provider_meta block", detail, block.span, "Merge the two blocks.")
