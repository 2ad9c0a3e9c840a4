#include "levels/tiled/custom_types.hpp"

#include "formats/source_text.hpp"
#include "levels/tiled/json_tree.hpp"

#include <fmt/format.h>

#include <span>

namespace graft::host::tiled {
namespace {

std::span<Json> listIn(Json& object, std::string_view key, const fs::path& file) {
    Json* list = object.member(key);
    if (list == nullptr || list->kind == Json::Kind::null) {
        return {};
    }
    if (list->kind != Json::Kind::array) {
        failAtLine(file, list->line, fmt::format("'{}' must be an array", key));
    }
    return list->items;
}

void addJsonMembers(CustomType& type, Json& json, std::string_view key, const FilePtr& file) {
    for (Json& item : listIn(json, key, *file)) {
        type.members.insert_or_assign(item.textOf("name"), propertyOfJson(item, file));
    }
}

CustomType readCustomType(Json& json, const FilePtr& file) {
    CustomType type{json.textOf("name"), {"property"}};
    if (json.textOf("type") != "class") {
        if (json.textOf("valuesAsFlags") != "true") {
            for (const Json& choice : listIn(json, "values", *file)) {
                type.choices.push_back(choice.text);
            }
        }
        return type;
    }
    addJsonMembers(type, json, "members", file);
    // Tiled 1.8 drops the list when it saves a project.
    if (json.member("useAs") == nullptr) {
        type.uses.insert({"map", "layer", "object", "tile", "tileset"});
        return type;
    }
    type.uses.clear();
    for (const Json& use : listIn(json, "useAs", *file)) {
        type.uses.insert(use.text);
    }
    return type;
}

} // namespace

ProjectFile parseProjectFile(std::string_view bytes, const fs::path& path) {
    const Element place{"project", std::make_shared<const fs::path>(path)};
    Json root = parseJsonTree(decodeText(bytes, path.string()), path);
    if (root.kind != Json::Kind::object) {
        failAtLine(path, root.line, "this is no Tiled project: it must hold a JSON object");
    }
    ProjectFile project;
    for (Json& type : listIn(root, "propertyTypes", path)) {
        project.types.push_back(readCustomType(type, place.file));
    }
    for (const Json& folder : listIn(root, "folders", path)) {
        project.folders.push_back(place.resolve(folder.text));
    }
    if (const std::string named = root.textOf("objectTypesFile"); !named.empty()) {
        project.objectTypes = place.resolve(named);
    }
    return project;
}

std::vector<CustomType> parseObjectTypes(std::string_view bytes, const fs::path& path) {
    const FilePtr file = std::make_shared<const fs::path>(path);
    const std::string text = decodeText(bytes, path.string());
    std::vector<CustomType> types;
    if (text.find('<') != text.find_first_not_of(" \t\n")) {
        for (Json& json : parseJsonTree(text, path).items) {
            types.push_back({json.textOf("name"), {"object", "tile"}});
            addJsonMembers(types.back(), json, "properties", file);
        }
        return types;
    }
    for (Element& element : parseXmlForm(text, file).children) {
        types.push_back({element.text("name"), {"object", "tile"}});
        for (Element& member : element.children) {
            if (member.has("default")) {
                member.attributes.push_back({"value", member.text("default"), member.line});
                types.back().members.insert_or_assign(member.text("name"), member);
            }
        }
    }
    return types;
}

} // namespace graft::host::tiled
