#include "levels/tiled/json_tree.hpp"

#include "base/text.hpp"
#include "formats/json.hpp"
#include "levels/tiled/element.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

namespace graft::host::tiled {
namespace {

/// Records how far the parser has read, because its events carry no position.
struct TracedIterator {
    // NOLINTBEGIN(readability-identifier-naming): the standard's names
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    reference operator*() const { return *at; }
    TracedIterator& operator++() {
        *reached = at++;
        return *this;
    }
    bool operator==(const TracedIterator& other) const { return at == other.at; }

    const char* at;
    const char** reached;
};

class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonBuilder(std::string_view whole, const fs::path& source)
        : text(whole), reached(whole.data()), lines(whole), file(source) {}

    Json build() {
        open.emplace_back();
        nlohmann::json::sax_parse(TracedIterator{text.data(), &reached},
                                  TracedIterator{text.data() + text.size(), &reached}, this);
        return std::move(open.front().items.front());
    }

    bool null() override { return add(Json::Kind::null, {}); }
    bool boolean(bool value) override { return add(Json::Kind::boolean, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override {
        return add(Json::Kind::number, std::to_string(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        if (isInTileData && value <= std::numeric_limits<std::uint32_t>::max()) {
            open.back().gids.push_back(static_cast<std::uint32_t>(value));
            return true;
        }
        return add(Json::Kind::number, std::to_string(value));
    }
    bool number_float(number_float_t value, const string_t& /*written*/) override {
        // A script that has handled the map may write every number as 1.0.
        if (isInTileData && value >= 0 && value < 0x1p32 && value == std::floor(value)) {
            return number_unsigned(static_cast<number_unsigned_t>(value));
        }
        return add(Json::Kind::number, fmt::format("{}", value));
    }
    bool string(string_t& value) override { return add(Json::Kind::string, std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        nextKey = std::move(name);
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return begin(Json::Kind::object); }
    bool end_object() override { return end(); }
    bool start_array(std::size_t /*size*/) override { return begin(Json::Kind::array); }
    bool end_array() override { return end(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        std::string_view cause = jsonErrorText(error);
        if (const std::size_t colon = cause.find(": "); colon != std::string_view::npos) {
            cause.remove_prefix(colon + 2); // `fail` gives the line
        }
        fail(fmt::format("this is not valid JSON: {}", printable(cause, 300)));
    }

private:
    std::uint32_t line() { return lines.lineAt(static_cast<std::size_t>(reached - text.data())); }
    [[noreturn]] void fail(std::string_view cause) { failAtLine(file, line(), cause); }

    Json make(Json::Kind kind, std::string value) {
        if (++values > mostValues) {
            fail(fmt::format("the file is past the limit of {} values", mostValues));
        }
        return {kind, line(), std::exchange(nextKey, {}), std::move(value)};
    }

    bool add(Json::Kind kind, std::string value) {
        open.back().items.push_back(make(kind, std::move(value)));
        return true;
    }

    bool begin(Json::Kind kind) {
        if (open.size() > deepestNesting) {
            fail(fmt::format("values are nested past the limit of {}", deepestNesting));
        }
        isInTileData = kind == Json::Kind::array && nextKey == "data";
        open.push_back(make(kind, {}));
        return true;
    }

    bool end() {
        Json whole = std::move(open.back());
        open.pop_back();
        open.back().items.push_back(std::move(whole));
        isInTileData = false;
        return true;
    }

    std::string_view text;
    const char* reached;
    LineCounter lines;
    const fs::path& file;
    std::vector<Json> open;
    std::string nextKey;
    std::size_t values = 0;
    bool isInTileData = false;
};

} // namespace

Json* Json::member(std::string_view wanted) {
    const auto found = std::ranges::find(items, wanted, &Json::key);
    return found != items.end() ? &*found : nullptr;
}

std::string Json::textOf(std::string_view wanted) {
    const Json* found = member(wanted);
    return found != nullptr ? found->text : std::string{};
}

Json parseJsonTree(std::string_view text, const fs::path& file) {
    return JsonBuilder{text, file}.build();
}

} // namespace graft::host::tiled
