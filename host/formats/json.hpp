// Parsing JSON within limits, and reading its values with errors that say where they are.
#pragma once

#include "base/error.hpp"

#include <boost/algorithm/hex.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// The library's message, without its own number for the error.
[[nodiscard]] inline std::string_view jsonErrorText(const nlohmann::json::exception& error) {
    const std::string_view message = error.what();
    return message.substr(message.find("] ") + 2);
}

/// Its message gives the cause, and the line and column of bad syntax. The caller adds the file.
struct JsonError : Error {
    JsonError(const std::string& cause, bool tooDeep) : Error(cause), isTooDeep(tooDeep) {}

    bool isTooDeep;
};

/// Throws a JsonError. Depth is limited because copying or comparing a value recurses.
template <class Document> [[nodiscard]] Document parseJson(std::string_view text, int deepest) {
    const auto checkDepth = [&](int depth, typename Document::parse_event_t, const Document&) {
        if (depth > deepest) {
            throw JsonError{fmt::format("it is nested past the limit of {}", deepest), true};
        }
        return true;
    };
    try {
        return Document::parse(text, checkDepth);
    } catch (const nlohmann::json::exception& error) {
        throw JsonError{std::string{jsonErrorText(error)}, false};
    }
}

/// A parsed value with its path. Its functions throw an Error if it is not what they read.
class JsonNode {
public:
    using Json = nlohmann::ordered_json;

    JsonNode(const Json& held, std::string where) : value(held), place(std::move(where)) {}

    [[nodiscard]] bool has(const char* key) const {
        return value.is_object() && value.contains(key);
    }

    JsonNode operator[](const char* key) const {
        expect(has(key), fmt::format("an object with \"{}\"", key));
        return {value.at(key), fmt::format("{}/{}", place, key)};
    }

    [[nodiscard]] std::vector<JsonNode> items() const {
        expect(value.is_array(), "a list");
        std::vector<JsonNode> nodes;
        for (const Json& item : value) {
            nodes.emplace_back(item, fmt::format("{}/{}", place, nodes.size()));
        }
        return nodes;
    }

    [[nodiscard]] std::string text() const {
        expect(value.is_string(), "text");
        return value.get<std::string>();
    }

    [[nodiscard]] bool truth() const {
        expect(value.is_boolean(), "true or false");
        return value.get<bool>();
    }

    [[nodiscard]] double number() const {
        expect(value.is_number(), "a number");
        return value.get<double>();
    }

    [[nodiscard]] std::uint64_t count(std::uint64_t most = ~std::uint64_t{0}) const {
        expect(value.is_number_unsigned() && value.get<std::uint64_t>() <= most,
               fmt::format("a whole number from 0 to {}", most));
        return value.get<std::uint64_t>();
    }

    [[nodiscard]] std::vector<std::uint64_t> hashes(std::uint64_t wanted) const {
        const std::string digits = text();
        const std::string shape = fmt::format("{} times 16 hexadecimal digits", wanted);
        expect(digits.size() == wanted * hashDigits, shape);
        std::vector<std::uint64_t> result(wanted);
        for (std::size_t i = 0; i < wanted; ++i) {
            const char* first = digits.data() + i * hashDigits;
            expect(std::from_chars(first, first + hashDigits, result[i], 16).ptr ==
                       first + hashDigits,
                   shape);
        }
        return result;
    }

    [[nodiscard]] std::string bytes() const {
        const std::string digits = text();
        expect(digits.size() % 2 == 0 &&
                   digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos,
               "pairs of hexadecimal digits");
        return boost::algorithm::unhex(digits);
    }

    void expect(bool isSo, std::string_view what) const {
        if (!isSo) {
            throw Error{fmt::format("{}: must be {}", place, what)};
        }
    }

    [[nodiscard]] const Json& json() const { return value; }

private:
    static constexpr std::size_t hashDigits = 16;

    const Json& value;
    std::string place;
};

} // namespace graft::host
