"""Lays recorded calls out as go-vcr does, for the cases that the files recorded by go-vcr itself lack."""

import yaml


def rewrite_as_go_vcr(path, calls):
    def message(each):
        return {"headers": {name: [value] for name, value in each.headers}, "body": each.text}

    entries = [
        {
            "request": {"method": call.method, "url": call.url, **message(call.request)},
            "response": {"code": call.status, **message(call.response)},
        }
        for call in calls
    ]
    path.write_text(yaml.safe_dump({"version": 2, "interactions": entries}, sort_keys=False))
