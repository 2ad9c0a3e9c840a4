#include "levels/tiled/map_object.hpp"

#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <graft/math.hpp>

#include <fmt/format.h>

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

MapText readText(const Element& text) {
    constexpr std::size_t longestCaption = 4096;
    constexpr double ownPixelSize = 10; // at which a sans-serif font is as wide as the game's
    const double scale = std::round(text.number("pixelsize", 16) / ownPixelSize);
    const std::size_t across = text.choice("halign", {"left", "center", "right", "justify"});
    return {text.content.substr(0, longestCaption),
            text.color("color").value_or(0x000000ff),
            static_cast<std::uint8_t>(std::clamp(scale, 1.0, 255.0)),
            text.flag("wrap"),
            static_cast<MapText::Align>(across % 3),
            static_cast<MapText::Align>(text.choice("valign", {"top", "center", "bottom"}))};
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
            object.text = readText(child);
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

float MapObject::radians() const {
    return static_cast<float>(std::fmod(degrees, 360.0) * std::numbers::pi / 180);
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

MapObject readObject(const Element& element, PropertyReader& properties, MapObject object) {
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
    Properties own = properties.read(element);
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
