// A document as the text of its file, and as the level that the game would read from that.
#pragma once

#include "editor/document/document.hpp"

namespace graft::host::editor {

/// The document's source, with only those lines changed that must be.
[[nodiscard]] std::string textOf(const Document& document);

/// `key` is its file's name without the extension. Each prefab's source is its character.
[[nodiscard]] Level levelOf(const Document& document, const std::string& key);

} // namespace graft::host::editor
