"""The examples of a provider's registry pages, and whether each can be planned, or applied unasked."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.engines.protocol import NAME_VARIABLE
from pytest_tfacc.hcl import static, syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.model.files import is_config_file, read_text
from pytest_tfacc.model.findings import UsageError

_FOLDERS = ("examples/resources/*", "examples/data-sources/*")
_MODULE_FILES = {"main.tf", "variables.tf", "outputs.tf", "provider.tf", "providers.tf", "versions.tf"}
_MAX_BYTES = 1 << 20
_ALWAYS_THERE = ("count", "each", "path", "self", "terraform")
_NAMES = ("name", "bucket", "bucket_name")
_COSTLY_TYPE = re.compile(
    r"bare_?metal|gpu|dedicated|reserv|subscription|commitment|registration|k8s_|kubernetes_(cluster|node)"
    r"|_(cluster|server|instance|machine|vm|device|droplet|node|pool|database|db|deployment|gateway|lb"
    r"|load_?balancer|circuit|interconnect|volume|storage|disk|file_?system|ipv4|warehouse)$"
)
_COSTLY_ARGUMENT = re.compile(
    r"(node|instance|machine|server|commercial)_(type|class|size|count)|(min|max)_scale"
    r"|sku(_name)?|flavor(_\w+)?|offer(_id)?|plan|tier|cores|v?cpus?|capacity|bandwidth|speed|size(_in)?_gb"
)


@dataclass(frozen=True)
class Example:
    path: Path
    """A file, or a folder that is one module."""
    type_name: str
    bodies: tuple[syntax.Body, ...]
    """Empty if it cannot be parsed, which is for its test to report."""

    @property
    def blocks(self) -> list[syntax.Block]:
        return [block for body in self.bodies for block in body.blocks]

    @property
    def resources(self) -> list[syntax.Block]:
        return [block for block in self.blocks if block.type == "resource" and len(block.labels) == 2]

    @property
    def subject(self) -> syntax.Block | None:
        """The one resource that it is an example of."""
        own = (block for block in self.resources if block.labels[0] == self.type_name)
        return next((each for each in own if not {"count", "for_each"} & each.body.attributes.keys()), None)

    @property
    def cost(self) -> str | None:
        """Why applying it may cost money."""
        signs = (sign_of_cost(each.labels[0], _argument_names(each.body)) for each in self.resources)
        return next(filter(None, signs), None)

    @property
    def is_self_sufficient(self) -> bool:
        """Whether it needs nothing from the account or the user: no data source, input, path or `<ID>`."""
        return bool(self.resources) and all(
            "default" in block.body.attributes
            if block.type == "variable"
            else block.type in ("resource", "output", "locals", "terraform")
            and not any(_is_the_readers(each) for each in _attributes(block.body))
            for block in self.blocks
        )

    @property
    def has_global_name(self) -> bool:
        """Whether someone else may already own a name in it."""
        return any(re.search("bucket|domain|storage_account|registry", b.labels[0]) for b in self.resources)

    @property
    def shows_import(self) -> bool:
        return any((self.path if self.path.is_dir() else self.path.parent).glob("import*"))

    def missing(self, provider: str) -> str | None:
        """What it uses and does not declare, if it is a fragment that cannot even be validated alone."""
        declared: set[tuple[object, ...]] = {("var", NAME_VARIABLE)}
        for block in self.blocks:
            match block.type, block.labels:
                case "resource" | "data" | "ephemeral", (type_, name):
                    if type_.partition("_")[0] != provider and type_ != "terraform_data":
                        return f"provider {type_.partition('_')[0]}"
                    # A reference with `data.` too many or too few is a mistake for the test to report.
                    declared.add((type_, name))
                case "provider", (name,) if name != provider:
                    return f"provider {name}"
                case "variable", (name,):
                    declared.add(("var", name))
                case "locals", _:
                    declared.update(("local", name) for name in block.body.attributes)
                case "module" | "action", _:
                    return f"{block.type} {'.'.join(block.labels)}"
        for block in self.blocks:
            if block.type in ("variable", "terraform", "moved", "removed"):
                continue
            bound = {*_ALWAYS_THERE, *_iterators(block.body)}
            for attribute in _attributes(block.body):
                if any("file" in name for name in static.function_names(attribute.expression)):
                    return "a file"
                for each in static.references(attribute.expression):
                    has_mode = each.root in ("data", "ephemeral")
                    name_parts = each.steps[:2] if has_mode else (each.root, *each.steps[:1])
                    # So is a bare word, as in `type = small`.
                    if each.steps and each.root not in bound and name_parts not in declared:
                        return ".".join(map(str, (each.root, *each.steps[: 1 + has_mode])))
        return None

    def with_unique_names(self) -> str:
        """Its text, with `var.tfacc_name` in place of each resource's fixed name."""
        texts = []
        for body in self.bodies:
            text = body.span.source.text
            named = [block for block in body.blocks if block in self.resources and _fixed_name(block)]
            for block in reversed(named):
                literal = _fixed_name(block)
                assert literal is not None
                twins = [each for each in self.resources if each.labels[0] == block.labels[0]]
                name = unique_name(literal.value.data, twins.index(block))
                text = text[: literal.span.start] + name + text[literal.span.end :]
            texts.append(text)
        return "\n".join(texts)

    @property
    def is_named(self) -> bool:
        """A resource with no name is often a setting of the whole account."""
        return self.subject is not None and _fixed_name(self.subject) is not None


def find_examples(root: Path) -> list[Example]:
    """Each file is an example, as tfplugindocs has it, unless the folder is laid out as a module."""
    found = []
    for folder in sorted(each for pattern in _FOLDERS for each in root.glob(pattern) if each.is_dir()):
        files = [file for file in sorted(folder.glob("*.tf")) if is_config_file(file)]
        is_module = len(files) > 1 and any(file.name in _MODULE_FILES for file in files)
        for path, own in [(folder, files)] if is_module else [(file, [file]) for file in files]:
            bodies = [_parse(file) for file in own]
            found.append(Example(path, folder.name, tuple(filter(None, bodies)) if all(bodies) else ()))
    return found


def sign_of_cost(type_name: str, arguments: Iterable[str]) -> str | None:
    """Guesses from names alone whether an object is paid for, and says what suggests it."""
    if argument := next(filter(_COSTLY_ARGUMENT.fullmatch, arguments), None):
        return f"{type_name} sets `{argument}`"
    return f"{type_name} is named like something that is billed" if _COSTLY_TYPE.search(type_name) else None


def unique_name(like: str, number: int = 0) -> str:
    """An expression for a name that no other run uses. It keeps to `_` if the name that it replaces does."""
    name = f'"${{var.{NAME_VARIABLE}}}-{number + 1}"' if number else f"var.{NAME_VARIABLE}"
    return f'replace({name}, "-", "_")' if "_" in like and "-" not in like else name


def name_argument(arguments: Iterable[str]) -> str | None:
    return next(filter(set(arguments).__contains__, _NAMES), None)


def provider_arguments(root: Path) -> dict[str, str]:
    """The constant arguments in the example of the provider block, as they are written."""
    body = _parse(root / "examples/provider/provider.tf")
    return {
        name: attribute.expression.span.text
        for block in (body.blocks if body else ())
        if block.type == "provider"
        for name, attribute in block.body.attributes.items()
        if isinstance(attribute.expression, syntax.Literal)
    }


def _parse(file: Path) -> syntax.Body | None:
    try:
        return parse_file(Source(file.name, read_text(file, _MAX_BYTES).replace("\r\n", "\n")))
    except (HclError, UsageError):
        return None


def _fixed_name(block: syntax.Block) -> syntax.Literal | None:
    """A name with other signs, such as a domain or a path, has a form that a made-up one would lack."""
    name = name_argument(block.body.attributes)
    given = block.body.attributes[name].expression if name else None
    if isinstance(given, syntax.Literal) and isinstance(given.value.data, str):
        return given if re.fullmatch(r"[\w -]+", given.value.data) else None
    return None


def _is_the_readers(attribute: syntax.Attribute) -> bool:
    """Whether the value stands for one that only the reader has."""
    given = attribute.expression
    if not (isinstance(given, syntax.Literal) and isinstance(given.value.data, str)):
        return any(each.root == "path" for each in static.references(given))
    is_foreign_id = re.search(r"_(id|uuid|arn)$", attribute.name)
    return bool(is_foreign_id or re.search(r"(?i)^<.*>$|xxxx|\byour[-_ ]", given.value.data))


def _argument_names(body: syntax.Body) -> Iterator[str]:
    return (attribute.name for attribute in _attributes(body))


def _attributes(body: syntax.Body) -> Iterator[syntax.Attribute]:
    yield from (each for name, each in body.attributes.items() if name != "provider")
    for block in body.blocks:
        if block.type != "lifecycle":  # Its bare names are no references.
            yield from _attributes(block.body)


def _iterators(body: syntax.Body) -> Iterator[str]:
    for block in body.blocks:
        if block.type == "dynamic":
            own = block.body.attributes.get("iterator")
            yield from [own.expression.span.text] if own else block.labels
        yield from _iterators(block.body)
