#include "levels/tiled/element.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>

namespace graft::host::tiled {
namespace {

class XmlConverter {
public:
    XmlConverter(std::string_view text, FilePtr source) : lines(text), file(std::move(source)) {}

    Element convert(const pugi::xml_node& node, std::size_t depth) {
        Element element{node.name(), file,
                        lines.lineAt(static_cast<std::size_t>(node.offset_debug()))};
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
                element.gids.push_back(convert(child, depth + 1).gid());
            } else {
                element.children.push_back(convert(child, depth + 1));
            }
        }
        return element;
    }

private:
    LineCounter lines;
    FilePtr file;
};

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
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status != pugi::status_ok) {
        failAtLine(*file, LineCounter{text}.lineAt(static_cast<std::size_t>(result.offset)),
                   fmt::format("this is not valid XML: {}", result.description()));
    }
    return XmlConverter{text, file}.convert(document.document_element(), 1);
}

} // namespace graft::host::tiled
