"""Configs and queries for lab_listed."""


def listed(name, body=""):
    return f'resource "lab_listed" "{name}" {{\n name = "{name}"\n {body}\n}}\n'


def list_(name="all", body="include_resource = true", config=None, provider="lab"):
    inner = "" if config is None else f"config {{\n {config}\n}}"
    return f'list "lab_listed" "{name}" {{\n provider = {provider}\n {body}\n {inner}\n}}\n'
