#include "session/replay/edit_json.hpp"

#include <cmath>

namespace graft::host {
namespace {

using Json = nlohmann::ordered_json;

Json editedValueJson(const Value& value) {
    return std::visit(
        []<class Held>(const Held& held) -> Json {
            if constexpr (std::is_same_v<Held, Value::List>) {
                Json list = Json::array();
                for (const Value& item : held) {
                    list.push_back(editedValueJson(item));
                }
                return list;
            } else if constexpr (std::is_same_v<Held, Reference>) {
                return {{"object", held.handle}};
            } else {
                return held;
            }
        },
        value.data);
}

Value readEditedValue(const JsonNode& node) {
    const Json& json = node.json();
    if (json.is_array()) {
        Value::List list;
        for (const JsonNode& item : node.items()) {
            list.push_back(readEditedValue(item));
        }
        return {std::move(list)};
    }
    if (json.is_object()) {
        return {Reference{node["object"].count()}};
    }
    if (json.is_boolean()) {
        return {node.truth()};
    }
    if (json.is_string()) {
        return {node.text()};
    }
    return json.is_number_integer() ? Value{json.get<std::int64_t>()} : Value{node.number()};
}

float readCoordinate(const JsonNode& node) {
    const double number = node.number();
    node.expect(std::abs(number) <= static_cast<double>(GRAFT_COORDINATE_LIMIT), "a coordinate");
    return static_cast<float>(number);
}

} // namespace

Json editJson(const Edit& edit) {
    if (const auto* set = std::get_if<SetField>(&edit)) {
        const Subject& subject = set->subject;
        return {{"edit", set->ofBody ? "body" : "field"},
                {"of", subject.id != 0 ? Json(subject.id) : Json(subject.singleton)},
                {"name", set->field},
                {"value", editedValueJson(set->value)}};
    }
    if (const auto* removal = std::get_if<RemoveObject>(&edit)) {
        return {{"edit", "remove"}, {"object", removal->id}};
    }
    if (const auto* place = std::get_if<Place>(&edit)) {
        return {{"edit", "place"}, {"type", place->type}, {"x", place->at.x}, {"y", place->at.y}};
    }
    const auto& flag = std::get<SetFlag>(edit);
    return {{"edit", "flag"}, {"name", flag.flag}, {"value", flag.value}, {"scope", flag.scope}};
}

Edit readEdit(const JsonNode& step) {
    const std::string kind = step["edit"].text();
    if (kind == "body" || kind == "field") {
        const JsonNode of = step["of"];
        return SetField{of.json().is_string() ? Subject{0, of.text()} : Subject{of.count()},
                        step["name"].text(), readEditedValue(step["value"]), kind == "body"};
    }
    if (kind == "remove") {
        return RemoveObject{step["object"].count()};
    }
    if (kind == "place") {
        return Place{step["type"].text(), {readCoordinate(step["x"]), readCoordinate(step["y"])}};
    }
    step["edit"].expect(kind == "flag", R"("body", "field", "remove", "place" or "flag")");
    return SetFlag{step["name"].text(), step["value"].number(),
                   static_cast<std::uint32_t>(step["scope"].count(GRAFT_SCOPE_SAVE))};
}

} // namespace graft::host
