"""The usual reasons for a plan that will not settle, each with its usual fix."""

import enum


class Kind(enum.StrEnum):
    ORDER = "order only"
    CASE = "letter case"
    FORMAT = "whitespace or equivalent JSON"
    EMPTY = "null against empty"
    DEFAULT = "a default set by the server"
    PRECISION = "number precision"
    UNREAD = "a value never read back"
    UNSENT = "Update sent nothing for it"
    CLEARED = "a value that the API no longer has"
    UNANNOUNCED = "a computed value that changed unannounced"


_FIXES = {
    Kind.ORDER: (
        "Only the order differs. If it has no meaning in the API:",
        "use TypeSet, or have Read follow the order of the prior state.",
        "use a set attribute or block, or have Read follow the order of the prior state.",
    ),
    Kind.CASE: (
        "The same text came back in another letter case.",
        "add a DiffSuppressFunc that uses strings.EqualFold.",
        "use a custom type whose StringSemanticEquals ignores case, or validate the case.",
    ),
    Kind.FORMAT: (
        "The same content came back laid out differently.",
        "add a DiffSuppressFunc: structure.SuppressJsonDiff for JSON, or one that trims.",
        "use jsontypes.Normalized for JSON, or a custom type with StringSemanticEquals.",
    ),
    Kind.EMPTY: (
        "One side is null and the other is empty, and Terraform tells them apart.",
        "do not set an empty value or block for what the config leaves out, or suppress that diff.",
        "keep the prior null or empty value in Read, and store null in Import and state upgrades.",
    ),
    Kind.DEFAULT: (
        "The state holds something that the config never asked for.",
        "make it Optional and Computed, give it the same Default, or drop the extra part in Read.",
        "make it Optional and Computed, with the same Default or UseStateForUnknown,\n"
        "           or drop the extra part in Read.",
    ),
    Kind.PRECISION: (
        "The number was rounded or rewritten on its way.",
        "hold it in a TypeString, or suppress a diff within the API's precision.",
        "use Int64 or Number and no float on the way, or a custom type with semantic equality.",
    ),
    Kind.UNREAD: (
        "The config sets it, but the state has lost it. If the API returns it, store it in Read. If not:",
        "do not call d.Set for it in Read, or make it WriteOnly.",
        "keep the prior state's value in Read, or make it WriteOnly.",
    ),
    Kind.UNSENT: (
        "Read is right: the API still has the old value. Send the change in Update, or replace the resource.",
        "send it when d.HasChange reports it, or set ForceNew.",
        "send it when the plan differs from the state, or add RequiresReplace.",
    ),
    Kind.CLEARED: (
        "Read is right: the API had the value and lost it. Look for a write that empties or omits it.",
        "in that Update, send the field only if d.HasChange reports it, or send the API's current value.",
        "in that Update, send the field only if it changed, or send the API's current value.",
    ),
    Kind.UNANNOUNCED: (
        "A plan must show as unknown each computed value that its apply changes.",
        "call SetNewComputed in CustomizeDiff, as customdiff.ComputedIf does.",
        "drop UseStateForUnknown from it, or set it to unknown in ModifyPlan.",
    ),
}

_KEEP_THE_ORDER = (
    "The list is declared `ordered`, so another order is a real difference.\n"
    "Create and Update must send the config's order, and Read must store the API's."
)


def usual_fix(kind: Kind, *, ordered: bool = False) -> str:
    """The advice for both SDKs. `ordered` says that the order of the list at fault has meaning."""
    if ordered and kind is Kind.ORDER:
        return _KEEP_THE_ORDER
    cause, sdk, framework = _FIXES[kind]
    return f"{cause}\nSDKv2:     {sdk}\nFramework: {framework}"
