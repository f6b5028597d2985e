"""Published names that stand for a backbone with remedies."""

from graphimb.registry import Entry, Registry

# The target of an entry is the method's full name.
ALIASES: Registry[str] = Registry(
    "alias", {"iceberg": Entry("decoupled+double-balancing", "IceBerg: decoupled+double-balancing")}
)
