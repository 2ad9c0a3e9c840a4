#include "level/tiled/map_object.hpp"

#include "base/text.hpp"
#include "level/source_text.hpp"

#include <graft/math.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graft::host::tiled {
namespace {

// Exact at quarter turns, so that a turned rectangle's edges stay on the grid.
Vec2 directionOf(float degrees) {
    const float within = std::fmod(degrees, 360.F);
    const float angle = within * std::numbers::pi_v<float> / 180;
    const Vec2 way{graft::cos(angle), graft::sin(angle)};
    return std::fmod(within, 90.F) == 0 ? Vec2{std::round(way.x), std::round(way.y)} : way;
}

std::vector<Vec2> readPoints(const Element& shape) {
    constexpr std::size_t mostPoints = 4096;
    const std::string text = shape.text("points");
    std::vector<Vec2> points;
    std::string_view rest = text;
    for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
        const std::size_t comma = word.find(',');
        const std::optional<double> x = parseNumber(word.substr(0, comma));
        const std::optional<double> y = parseNumber(word.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y ||
            std::max(std::abs(*x), std::abs(*y)) > farthestPixel) {
            shape.fail(fmt::format("'{}' is no point such as 8,16", printable(word, 100)));
        }
        if (points.size() == mostPoints) {
            shape.fail(fmt::format("the shape is past the limit of {} points", mostPoints));
        }
        points.emplace_back(static_cast<float>(*x), static_cast<float>(*y));
    }
    return points;
}

Caption readCaption(const Element& text, Vec2 size) {
    constexpr std::size_t longestCaption = 4096;
    constexpr float lineHeight = 9;
    Caption caption{text.content.substr(0, longestCaption),
                    {0, 0, text.flag("wrap") ? size.x : 0, 0},
                    text.color("color").value_or(0x000000ff)};
    const std::size_t across = text.choice("halign", {"left", "center", "right", "justify"});
    if (across == 1 || across == 2) {
        caption.flags = across == 1 ? GRAFT_DRAW_CENTER : GRAFT_DRAW_RIGHT;
        caption.box.x = across == 1 ? size.x / 2 : size.x;
    }
    const std::size_t down = text.choice("valign", {"top", "center", "bottom"});
    if (down == 1) {
        const auto lines = static_cast<float>(std::ranges::count(caption.text, '\n') + 1);
        caption.box.y = (size.y - lines * lineHeight) / 2;
    } else if (down == 2) {
        caption.flags |= GRAFT_DRAW_ABOVE;
        caption.box.y = size.y;
    }
    return caption;
}

void readObjectShape(const Element& element, MapObject& object) {
    using Shape = MapObject::Shape;
    for (const Element& child : element.children) {
        if (child.name == "polygon" || child.name == "polyline") {
            object.shape = child.name == "polygon" ? Shape::polygon : Shape::polyline;
            object.points = readPoints(child);
        } else if (child.name == "ellipse" || child.name == "capsule") {
            object.shape = child.name == "ellipse" ? Shape::ellipse : Shape::capsule;
        } else if (child.name == "point") {
            object.shape = Shape::point;
        } else if (child.name == "text") {
            object.shape = Shape::text;
            object.caption = readCaption(child, object.size);
        }
    }
}

// A box whose corners are quarters of an ellipse.
std::vector<Vec2> roundedBox(Vec2 size, Vec2 radius) {
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 center{quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                          quarter < 2 ? size.y - radius.y : radius.y};
        for (int step = 0; step <= 3; ++step) {
            const Vec2 way = directionOf(static_cast<float>(quarter * 90 + step * 30));
            points.push_back(center + Vec2{way.x * radius.x, way.y * radius.y});
        }
    }
    return points;
}

} // namespace

Vec2 MapObject::placed(Vec2 point) const {
    const Vec2 way = directionOf(degrees);
    return position + Vec2{point.x * way.x - point.y * way.y, point.x * way.y + point.y * way.x};
}

std::optional<Outline> MapObject::outline() const {
    std::vector<Vec2> corners = points;
    if (shape != Shape::polygon && shape != Shape::polyline) {
        if (shape == Shape::point || size.x <= 0 || size.y <= 0) {
            return std::nullopt;
        }
        const float shorter = std::min(size.x, size.y);
        corners = {{0, 0}, {size.x, 0}, size, {0, size.y}};
        if (shape == Shape::ellipse || shape == Shape::capsule) {
            corners =
                roundedBox(size, (shape == Shape::ellipse ? size : Vec2{shorter, shorter}) / 2);
        }
    }
    Outline result{{}, shape != Shape::polyline};
    for (const Vec2 corner : corners) {
        result.points.push_back(placed(corner));
    }
    return corners.size() >= 2 ? std::optional{result} : std::nullopt;
}

MapObject readObject(const Element& element, const fs::path& mapFolder, MapObject object) {
    if (const std::string name = element.text("name"); !name.empty()) {
        object.name = name;
    }
    if (const std::string name = element.className(); !name.empty()) {
        object.className = name;
    }
    object.position = {element.real("x"), element.real("y")};
    const Vec2 size{element.real("width"), element.real("height")};
    if ((size.x > 0 && size.y > 0) || !element.has("template")) {
        object.size = size;
    }
    object.degrees = element.real("rotation", object.degrees);
    object.opacity = element.real("opacity", object.opacity);
    object.isVisible = element.flag("visible", object.isVisible);
    readObjectShape(element, object);
    Properties own = readProperties(element, mapFolder);
    inherit(own, object.properties);
    object.properties = std::move(own);
    return object;
}

Rect boundsOf(const std::vector<graft_vec2>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &graft_vec2::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &graft_vec2::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

} // namespace graft::host::tiled
