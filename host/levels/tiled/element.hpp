// One of Tiled's files as a tree in the shape of TMX, whether it was saved as XML or as JSON.
#pragma once

#include "os/files.hpp"

#include <graft/abi.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host::tiled {

struct Json;

using FilePtr = std::shared_ptr<const fs::path>;

inline constexpr std::size_t deepestNesting = 128;
inline constexpr std::size_t mostValues = std::size_t{1} << 23U;
/// No position or size is further from 0, in pixels.
inline constexpr int farthestPixel = 1 << 28;

struct Attribute {
    std::string name;
    std::string value;
    std::uint32_t line = 0;
};

/// Its functions throw an Error, with the place, if an attribute is not what they read.
struct Element {
    std::string name;
    FilePtr file;
    std::uint32_t line = 0;
    std::vector<Attribute> attributes{};
    std::vector<Element> children{};
    std::string content{};
    std::vector<std::uint32_t> gids{}; ///< of tile data that is a JSON array or XML elements

    /// `file:line`
    [[nodiscard]] std::string place() const { return placeOf({}); }
    [[nodiscard]] std::string placeOf(std::string_view attribute) const;
    [[noreturn]] void fail(std::string_view cause) const;
    [[noreturn]] void failAt(std::string_view attribute, std::string_view cause) const;

    /// Null if there is none.
    [[nodiscard]] const Element* child(std::string_view wanted) const;
    [[nodiscard]] const Attribute* find(std::string_view attribute) const;
    [[nodiscard]] bool has(std::string_view attribute) const { return find(attribute) != nullptr; }

    /// Empty if it is absent.
    [[nodiscard]] std::string text(std::string_view attribute) const;
    /// Within `farthestPixel`.
    [[nodiscard]] double number(std::string_view attribute, double otherwise = 0) const;
    [[nodiscard]] float real(std::string_view attribute, float otherwise = 0) const {
        return static_cast<float>(number(attribute, otherwise));
    }
    /// With nothing for `otherwise`, it is required.
    [[nodiscard]] int whole(std::string_view attribute, int lowest, int highest,
                            std::optional<int> otherwise = {}) const;
    [[nodiscard]] std::uint32_t gid() const;
    [[nodiscard]] bool flag(std::string_view attribute, bool otherwise = false) const;
    [[nodiscard]] std::optional<graft_color> color(std::string_view attribute) const;
    /// Its index in `choices`; 0 if it is absent.
    [[nodiscard]] std::size_t choice(std::string_view attribute,
                                     const std::vector<std::string>& choices) const;
    /// `class` or `type`, whichever this version of Tiled wrote.
    [[nodiscard]] std::string className() const;
    /// A path that this element's file gives, as a path from where the game runs.
    [[nodiscard]] fs::path resolve(std::string written) const;
};

/// In any locale, with blanks around it. Nothing unless it is all of the text, and finite.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// Tells XML from JSON by what the file holds. `kind` is `map`, `tileset` or `template`.
[[nodiscard]] Element parseDocument(std::string_view bytes, const fs::path& path,
                                    std::string_view kind);

// These take decoded text.
[[nodiscard]] Element parseXmlForm(std::string_view text, const FilePtr& file);
[[nodiscard]] Element parseJsonForm(std::string_view text, const FilePtr& file);

/// From an object with a `name`, a `type` and a `value`.
[[nodiscard]] Element propertyOfJson(Json& property, const FilePtr& file);

/// Gives the lines of offsets that never go back, at a cost of one pass for them all.
class LineCounter {
public:
    explicit LineCounter(std::string_view whole) : text(whole) {}
    std::uint32_t lineAt(std::size_t offset);

private:
    std::string_view text;
    std::size_t counted = 0;
    std::uint32_t line = 1;
};

[[noreturn]] void failAtLine(const fs::path& file, std::uint32_t line, std::string_view cause);

// The encodings of a layer's tiles, and of embedded images.
/// Exactly `count` tile ids from `holder`, which is `data` itself or one of its chunks.
[[nodiscard]] std::vector<std::uint32_t> decodeTiles(const Element& data, const Element& holder,
                                                     std::size_t count);

/// The line on which the tile at `index` is written, as nearly as the encoding allows.
[[nodiscard]] std::uint32_t lineOfTile(const Element& holder, std::size_t index);

[[nodiscard]] std::string decodeBase64(const Element& holder);

} // namespace graft::host::tiled
