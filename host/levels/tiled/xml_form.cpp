#include "levels/tiled/element.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>

namespace graft::host::tiled {
namespace {

Element elementOfXml(const pugi::xml_node& node, std::size_t depth, const FilePtr& file,
                     LineCounter& lines) {
    Element element{node.name(), file, lines.lineAt(static_cast<std::size_t>(node.offset_debug()))};
    if (depth > deepestNesting) {
        element.fail(fmt::format("elements are nested past the limit of {}", deepestNesting));
    }
    for (const pugi::xml_attribute& attribute : node.attributes()) {
        element.attributes.push_back({attribute.name(), attribute.value(), element.line});
    }
    const bool holdsTiles = element.name == "data" || element.name == "chunk";
    for (const pugi::xml_node& child : node.children()) {
        if (child.type() != pugi::node_element) {
            element.content += child.value();
        } else if (holdsTiles && std::string_view{child.name()} == "tile") {
            element.gids.push_back(elementOfXml(child, depth + 1, file, lines).gid());
        } else {
            element.children.push_back(elementOfXml(child, depth + 1, file, lines));
        }
    }
    return element;
}

} // namespace

Element parseXmlForm(std::string_view text, const FilePtr& file) {
    // Each costs the parser far more memory than it has bytes.
    if (const auto marks = std::ranges::count(text, '<') + std::ranges::count(text, '=');
        static_cast<std::size_t>(marks) > mostValues) {
        failAtLine(*file, 1,
                   fmt::format("the file is past the limit of {} tags and attributes; save its "
                               "tile layers as CSV or Base64",
                               mostValues));
    }
    LineCounter lines{text};
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status != pugi::status_ok) {
        failAtLine(*file, lines.lineAt(static_cast<std::size_t>(result.offset)),
                   fmt::format("this is not valid XML: {}", result.description()));
    }
    return elementOfXml(document.document_element(), 1, file, lines);
}

} // namespace graft::host::tiled
