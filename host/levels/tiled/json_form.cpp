// Tiled's JSON says what its XML does, in another arrangement. This puts it into the XML's.
#include "base/text.hpp"
#include "levels/tiled/element.hpp"
#include "levels/tiled/json_tree.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

namespace graft::host::tiled {
namespace {

class JsonConverter {
public:
    explicit JsonConverter(FilePtr source) : file(std::move(source)) {}

    Element document(Json& root) {
        // Files from before Tiled 1.0 do not say what they are.
        const Json* type = root.member("type");
        if (type != nullptr && type->kind == Json::Kind::string) {
            return convert(std::string{type->text}, root);
        }
        if (root.member("layers") != nullptr) {
            return convert("map", root);
        }
        if (root.member("object") != nullptr) {
            return convert("template", root);
        }
        return convert(root.member("tilewidth") != nullptr ? "tileset" : "JSON object", root);
    }

    Element property(Json& json) { return typedValue("property", json); }

private:
    void require(const Json& json, Json::Kind kind, std::string_view name) const {
        if (json.kind != kind) {
            failAtLine(*file, json.line,
                       fmt::format("'{}' must be {}", printable(name, 100),
                                   kind == Json::Kind::array ? "an array" : "an object"));
        }
    }

    Element convert(const std::string& name, Json& json) {
        require(json, Json::Kind::object, name);
        Element element{name, file, json.line};
        for (Json& member : json.items) {
            addMember(element, member, json);
        }
        if (name == "layer") {
            addEncoding(element);
        } else if (name == "text") {
            element.content = element.text("text");
        } else if (name == "tileset") {
            addOldTileProperties(element, json);
        }
        if (element.has("image")) {
            Element image{"image", file, element.find("image")->line};
            image.attributes = {{"source", element.text("image"), image.line},
                                {"trans", element.text("transparentcolor"), image.line}};
            element.children.push_back(std::move(image));
        }
        return element;
    }

    void addMember(Element& element, Json& member, Json& whole) {
        static const std::map<std::string, std::string> lists{{"layers", "layer"},
                                                              {"tilesets", "tileset"},
                                                              {"objects", "object"},
                                                              {"chunks", "chunk"}};
        const std::string& key = member.key;
        // Scripts write null for what is absent, but also for a number that has gone wrong.
        static const std::set<std::string> numbers{"x",         "y",        "width",   "height",
                                                   "rotation",  "opacity",  "offsetx", "offsety",
                                                   "parallaxx", "parallaxy"};
        if (member.kind == Json::Kind::null) {
            if (numbers.contains(key)) {
                element.attributes.push_back({key, "null", member.line});
            }
            return;
        }
        if (key == "data") {
            addData(element, member);
        } else if (const auto list = lists.find(key); list != lists.end()) {
            addList(element, list->second, member);
        } else if (key == "tiles") {
            addTiles(element, member);
        } else if (key == "properties") {
            element.children.push_back(properties(member, whole.member("propertytypes")));
        } else if (key == "animation") {
            addList(addChild(element, key, member), "frame", member);
        } else if (key == "polygon" || key == "polyline") {
            addPoints(addChild(element, key, member), member);
        } else if (key == "ellipse" || key == "point" || key == "capsule") {
            if (member.text == "true") {
                addChild(element, key, member);
            }
        } else if (member.isScalar()) {
            element.attributes.push_back({key, member.text, member.line});
        } else if (key == "object" || key == "tileset" || key == "objectgroup" || key == "text" ||
                   key == "tileoffset") {
            element.children.push_back(convert(key, member));
        }
    }

    Element& addChild(Element& parent, const std::string& name, const Json& json) const {
        return parent.children.emplace_back(Element{name, file, json.line});
    }

    void addList(Element& parent, const std::string& name, Json& list) {
        require(list, Json::Kind::array, list.key);
        for (Json& item : list.items) {
            parent.children.push_back(name == "layer" ? layer(item) : convert(name, item));
        }
    }

    Element layer(Json& json) {
        const std::string type = json.textOf("type");
        if (type != "tilelayer" && type != "objectgroup" && type != "imagelayer" &&
            type != "group") {
            failAtLine(*file, json.line,
                       fmt::format("a layer has the unknown type '{}'", printable(type, 100)));
        }
        Element element = convert(type == "tilelayer" ? "layer" : type, json);
        // Only in XML does Tiled take an image layer's x and y for its offset.
        std::erase_if(element.attributes, [&](const Attribute& one) {
            return one.name == "type" ||
                   (type == "imagelayer" && (one.name == "x" || one.name == "y"));
        });
        return element;
    }

    void addData(Element& element, Json& data) const {
        if (data.kind != Json::Kind::string && !data.items.empty()) {
            const Json& wrong = data.items.front();
            failAtLine(*file, wrong.line,
                       fmt::format("'{}' is no tile id{}", printable(wrong.text, 100),
                                   wrong.kind == Json::Kind::string ? ": it is in quotes" : ""));
        }
        element.content = std::move(data.text);
        element.gids = std::move(data.gids);
        element.attributes.push_back({"data", "", data.line});
    }

    // A JSON layer holds what a TMX layer's <data> does.
    void addEncoding(Element& tiles) const {
        const Attribute* given = tiles.find("data");
        Element data{"data", file, given != nullptr ? given->line : tiles.line};
        data.content = std::move(tiles.content);
        data.gids = std::move(tiles.gids);
        for (Element& child : std::exchange(tiles.children, {})) {
            (child.name == "chunk" ? data : tiles).children.push_back(std::move(child));
        }
        if (const std::string encoding = tiles.text("encoding"); encoding != "csv") {
            data.attributes = {{"encoding", encoding, data.line},
                               {"compression", tiles.text("compression"), data.line}};
        }
        tiles.children.push_back(std::move(data));
    }

    void addPoints(Element& shape, Json& points) {
        require(points, Json::Kind::array, points.key);
        std::string text;
        for (Json& json : points.items) {
            const Element point = convert("point", json);
            text += fmt::format("{},{} ", point.number("x"), point.number("y"));
        }
        shape.attributes.push_back({"points", std::move(text), points.line});
    }

    // Before Tiled 1.2, tiles and their properties were in objects, by id.
    void addTiles(Element& tileset, Json& tiles) {
        for (Json& json : tiles.items) {
            Element& tile = tileset.children.emplace_back(convert("tile", json));
            if (tiles.kind == Json::Kind::object) {
                tile.attributes.push_back({"id", json.key, json.line});
            }
        }
    }

    void addOldTileProperties(Element& tileset, Json& json) {
        Json* byTile = json.member("tileproperties");
        if (byTile == nullptr) {
            return;
        }
        std::map<std::string, Json*> typesById;
        if (Json* types = json.member("tilepropertytypes")) {
            for (Json& ofTile : types->items) {
                typesById[ofTile.key] = &ofTile;
            }
        }
        for (Json& values : byTile->items) {
            Element& tile = addChild(tileset, "tile", values);
            tile.attributes.push_back({"id", values.key, values.line});
            tile.children.push_back(properties(values, typesById[values.key]));
        }
    }

    // An array, or else an object by name: a class's members, or the form before Tiled 1.2.
    Element properties(Json& json, Json* types) {
        std::map<std::string, std::string> typeByName;
        if (types != nullptr) {
            for (const Json& type : types->items) {
                typeByName[type.key] = type.text;
            }
        }
        Element all{"properties", file, json.line};
        for (Json& item : json.items) {
            all.children.push_back(json.kind == Json::Kind::array
                                       ? typedValue("property", item)
                                       : value("property", item.key, typeByName[item.key], item));
        }
        return all;
    }

    Element typedValue(const std::string& name, Json& json) {
        require(json, Json::Kind::object, name);
        Json nothing{Json::Kind::null, json.line};
        Json* held = json.member("value");
        Element element = value(name, json.textOf("name"), json.textOf("type"),
                                held != nullptr ? *held : nothing);
        // A project spells it one way, and all other files another.
        if (std::string custom = json.textOf("propertytype") + json.textOf("propertyType");
            !custom.empty()) {
            element.attributes.push_back({"propertytype", std::move(custom), json.line});
        }
        return element;
    }

    Element value(const std::string& tag, const std::string& name, std::string type, Json& json) {
        Element element{tag, file, json.line};
        if (json.kind == Json::Kind::object) {
            type = "class";
            element.children.push_back(properties(json, nullptr));
        } else if (json.kind == Json::Kind::array) {
            type = "list";
            for (Json& item : json.items) {
                element.children.push_back(item.member("value") != nullptr
                                               ? typedValue("item", item)
                                               : value("item", {}, {}, item));
            }
        } else if (type.empty() && json.kind == Json::Kind::boolean) {
            type = "bool";
        } else if (type.empty() && json.kind == Json::Kind::number) {
            type = json.text.find_first_of(".e") == std::string::npos ? "int" : "float";
        } else if (type.empty() && json.text.size() == 9 && json.text.starts_with('#') &&
                   json.text.find_first_not_of("0123456789abcdef", 1) == std::string::npos) {
            type = "color"; // a class's member, whose alpha comes first as in any colour
        }
        element.attributes = {{"name", name, json.line}, {"type", type, json.line}};
        if (json.isScalar()) {
            element.attributes.push_back({"value", json.text, json.line});
        } else if (json.kind == Json::Kind::null && (type == "int" || type == "float")) {
            element.attributes.push_back({"value", "null", json.line});
        }
        return element;
    }

    FilePtr file;
};

} // namespace

Element parseJsonForm(std::string_view text, const FilePtr& file) {
    Json root = parseJsonTree(text, *file);
    return JsonConverter{file}.document(root);
}

Element propertyOfJson(Json& property, const FilePtr& file) {
    return JsonConverter{file}.property(property);
}

} // namespace graft::host::tiled
