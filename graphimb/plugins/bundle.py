"""A plugin file with the local files that it imports, for a worker on another machine."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from graphimb.atomic import replacing
from graphimb.cache import cache_folder, digest
from graphimb.plugins.code_hash import with_imports


@dataclass(frozen=True)
class PluginBundle:
    """`texts` holds the content of each file, by its path from the plugin's folder."""

    plugin: Path
    texts: dict[Path, bytes]

    @classmethod
    def of(cls, plugin: Path) -> Self:
        folder, texts = plugin.parent, with_imports([plugin], plugin).items()
        return cls(plugin, {file.relative_to(folder): text for file, text in texts if folder in file.parents})

    def unpacked(self) -> Path:
        """The path of a copy.

        If the original is here unchanged, it is used, because it may read data near it.
        """
        if self._lies_in(self.plugin.parent):
            return self.plugin
        folder = cache_folder() / "plugins" / digest(sorted(self.texts.items()))
        for name, text in self.texts.items():
            with replacing(folder / name) as unfinished:
                unfinished.write_bytes(text)
        return folder / self.plugin.name

    def _lies_in(self, folder: Path) -> bool:
        try:
            return all((folder / name).read_bytes() == text for name, text in self.texts.items())
        except OSError:
            return False
