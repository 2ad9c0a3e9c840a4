// A document, and a few types that need no world.
#pragma once

#include "editor/document/edits.hpp"
#include "editor/document/level_writer.hpp"

namespace graft::host::editor {

inline TypeIndex sampleTypes() {
    const auto property = [](const char* name, FieldShape shape, Value usual) {
        return PropertySummary{name, {}, {}, std::move(shape), std::move(usual)};
    };
    const FieldShape number{GRAFT_FIELD_FLOAT, 4, 0, {}};
    const FieldShape text{GRAFT_FIELD_NAME, 16, 0, {}};
    const PropertySummary flag = property("flag", text, {std::string{"on"}});
    TypeIndex index;
    const auto add = [&](const char* name, std::uint32_t kind,
                         std::vector<PropertySummary> properties = {}) -> TypeFacts& {
        return index.types[name] = {{name, {}, kind, false, {}, std::move(properties)}};
    };
    add("t.ground", GRAFT_KIND_TILE);
    add("t.slope", GRAFT_KIND_TILE,
        {property("left", number, {0.0}), property("right", number, {1.0})});
    add("t.hero", GRAFT_KIND_OBJECT).summary.isEssential = true;
    add("t.goal", GRAFT_KIND_OBJECT).finishes = true;
    add("t.gem", GRAFT_KIND_OBJECT).isGem = true;
    add("t.coin", GRAFT_KIND_OBJECT).flagsSet = {"coins"};
    add("t.switch", GRAFT_KIND_OBJECT, {flag}).flagsSet = {"on"};
    add("t.gate", GRAFT_KIND_OBJECT, {flag}).isSolid = true;
    add("t.walker", GRAFT_KIND_OBJECT,
        {property("speed", number, {20.0}), property("gravity.scale", number, {1.0}),
         property("text", text, {std::string{}}),
         property("heading", {GRAFT_FIELD_INT, 4, 0, {{"left", 0}, {"right", 1}}},
                  {std::string{"left"}}),
         property("path", {GRAFT_FIELD_VEC2, 8, 4, {}}, {Value::List{}})});
    add("t.bell", GRAFT_KIND_OBJECT,
        {property("target", {GRAFT_FIELD_HANDLE, 8, 0, {}}, {Reference{}}),
         property("others", {GRAFT_FIELD_HANDLE, 8, 4, {}}, {Value::List{}})});
    index.isProbed = true;
    return index;
}

inline SourcePtr sourceOf(const std::string& text) {
    return readLevelSource(text, "level.toml", Origin::game);
}

inline Selection thingAt(GridCell cell, std::size_t place = 0) {
    return {{cell, cell}, place};
}

struct SampleLevel {
    explicit SampleLevel(const std::string& text) : document(sourceOf(text)) {}

    void paint(GridCell cell, const Thing& thing) {
        edits.paint({&cell, 1}, thing);
        edits.commit();
    }
    [[nodiscard]] const Thing& at(GridCell cell, std::size_t place = 0) const {
        return document.thing(document.thingsAt(cell).at(place));
    }
    [[nodiscard]] std::string text() const { return textOf(document); }

    TypeIndex types = sampleTypes();
    Document document;
    Edits edits{document, types};
};

} // namespace graft::host::editor
