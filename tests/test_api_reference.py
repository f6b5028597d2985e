"""Every name in the API reference has an example in its docstring, and the examples run.

An example that cannot run by itself starts with the comment `# Fragment`. Only its syntax is checked.
"""

import inspect
import re
import runpy
import textwrap
from importlib import import_module

import pytest

FRAGMENT = "# Fragment"


def public_objects(module):
    """A package exports the names in its `__init__.pyi`, and a module the public names that it defines."""
    names = getattr(module, "__all__", None) or [
        name
        for name, value in vars(module).items()
        if not name.startswith("_")
        and (inspect.isfunction(value) or inspect.isclass(value))
        and value.__module__ == module.__name__
    ]
    for name in names:
        if inspect.ismodule(value := getattr(module, name)):
            yield from public_objects(value)
        else:
            yield f"{module.__name__}.{name}", value


def examples(value):
    """The code blocks in the object's own docstring, and in those of its public members."""
    members = vars(value).items() if inspect.isclass(value) else ()
    documented = [value, *(member for name, member in members if not name.startswith("_"))]
    text = "\n".join(each.__doc__ or "" for each in documented)
    return [textwrap.dedent(code) for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL)]


PACKAGES = ("graphimb", "graphimb.diagnosis", "benchmark")
API = dict(pair for package in PACKAGES for pair in public_objects(import_module(package)))


def test_every_public_name_has_an_example():
    assert {"graphimb.load_graph", "graphimb.geometry.sdrf", "graphimb.register.split"} <= set(API)
    assert {name for name, value in API.items() if not examples(value)} == set()


@pytest.mark.parametrize("name", [name for name, value in API.items() if examples(value)])
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number, code in enumerate(examples(API[name])):
        if code.startswith(FRAGMENT):
            compile(code, name, "exec")
        else:
            script = tmp_path / f"example_{number}.py"
            script.write_text(code, encoding="utf-8")
            runpy.run_path(str(script), run_name="__main__")
