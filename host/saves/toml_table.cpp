#include "saves/toml_table.hpp"

#include "base/text.hpp"
#include "formats/toml_file.hpp"
#include "formats/toml_patch.hpp"
#include "saves/durable_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <map>
#include <utility>

namespace graft::host {
namespace {

std::string unescaped(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const auto byte = text[0] == '%' && text.size() >= 3
                              ? toNumber<std::uint8_t>(text.substr(1, 2), 16)
                              : std::nullopt;
        bytes += byte ? static_cast<char>(*byte) : text[0];
        text.remove_prefix(byte ? 3 : 1);
    }
    return bytes;
}

Value storedValue(const TomlFile& file, const toml::node& node, std::size_t depth) {
    if (const auto* truth = node.as_boolean()) {
        return {truth->get()};
    }
    if (const auto* whole = node.as_integer()) {
        return {whole->get()};
    }
    if (const auto* number = node.as_floating_point()) {
        return {number->get()};
    }
    if (const auto* text = node.as_string()) {
        return {unescaped(text->get())};
    }
    if (const auto* items = node.as_array(); items != nullptr && depth < TomlFile::deepestNesting) {
        Value::List list;
        for (const toml::node& item : *items) {
            list.push_back(storedValue(file, item, depth + 1));
        }
        return {std::move(list)};
    }
    if (const auto* table = node.as_table()) {
        if (const auto* handle = table->get_as<std::int64_t>("object")) {
            return {Reference{static_cast<std::uint64_t>(handle->get())}};
        }
    }
    file.fail(node.source(), "this must be true, false, a number, text in quotes or a list");
}

// As people also write one: 50.0, "50" or "50.0".
std::optional<std::int64_t> wholeNumberOf(const toml::node& node) {
    const auto* text = node.as_string();
    if (text == nullptr) {
        return node.is_number() ? node.value<std::int64_t>() : std::nullopt;
    }
    const std::string_view digits = text->get();
    std::int64_t number = 0;
    const auto [stop, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const std::string_view rest = digits.substr(static_cast<std::size_t>(stop - digits.data()));
    const bool isWhole = error == std::errc{} && rest.find_first_not_of(".0") == std::string::npos;
    return isWhole ? std::optional{number} : std::nullopt;
}

} // namespace

struct TomlTable::Source {
    Source(std::shared_ptr<const TomlFile> parsed, const toml::table* table)
        : file(std::move(parsed)) {
        if (table != nullptr) {
            place = table->source();
            for (const auto& [key, node] : *table) {
                nodes[unescaped(key.str())] = &node;
            }
        }
    }

    [[nodiscard]] const toml::node* find(const std::string& key) const {
        const auto found = nodes.find(key);
        return found == nodes.end() ? nullptr : found->second;
    }

    std::shared_ptr<const TomlFile> file;
    toml::source_region place{};
    std::map<std::string, const toml::node*> nodes;
};

TomlTable::TomlTable(std::string_view bytes, const std::string& fileName) {
    const auto file = std::make_shared<const TomlFile>(bytes, fileName);
    source = std::make_shared<const Source>(file, &file->root());
}

std::vector<std::string> TomlTable::keys() const {
    std::vector<std::string> names;
    for (const auto& [key, node] : source->nodes) {
        names.push_back(key);
    }
    return names;
}

bool TomlTable::has(const std::string& key) const {
    return source->find(key) != nullptr;
}

TomlTable TomlTable::table(const std::string& key) const {
    const toml::node* node = source->find(key);
    if (node != nullptr && !node->is_table()) {
        fail(key, "must be a table");
    }
    return TomlTable{
        std::make_shared<const Source>(source->file, node != nullptr ? node->as_table() : nullptr)};
}

std::optional<Value> TomlTable::value(const std::string& key) const {
    const toml::node* node = source->find(key);
    return node != nullptr ? std::optional{storedValue(*source->file, *node, 0)} : std::nullopt;
}

std::optional<bool> TomlTable::truth(const std::string& key) const {
    const toml::node* node = source->find(key);
    if (const auto* text = node != nullptr ? node->as_string() : nullptr;
        text != nullptr && (*text == "true" || *text == "false")) {
        return *text == "true";
    }
    if (node != nullptr && !node->is_boolean()) {
        fail(key, "must be true or false");
    }
    return node != nullptr ? node->value<bool>() : std::nullopt;
}

std::optional<std::int64_t> TomlTable::whole(const std::string& key, std::int64_t least,
                                             std::int64_t most) const {
    const toml::node* node = source->find(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> number = wholeNumberOf(*node);
    if (!number || *number < least || *number > most) {
        fail(key, fmt::format("must be a whole number from {} to {}", least, most));
    }
    return number;
}

std::optional<std::string> TomlTable::text(const std::string& key) const {
    const toml::node* node = source->find(key);
    return node != nullptr ? std::optional{unescaped(source->file->stringOf(*node, printable(key)))}
                           : std::nullopt;
}

std::optional<std::vector<std::string>> TomlTable::texts(const std::string& key) const {
    const std::optional<Value> found = value(key);
    if (!found) {
        return std::nullopt;
    }
    const auto* list = std::get_if<Value::List>(&found->data);
    std::vector<std::string> all;
    for (const Value& item : list != nullptr ? *list : Value::List{*found}) {
        const auto* one = std::get_if<std::string>(&item.data);
        if (one == nullptr) {
            fail(key, R"(must be a list of texts, such as ["a", "b"])");
        }
        all.push_back(*one);
    }
    return all;
}

void TomlTable::checkVersion(int known) const {
    const std::int64_t version =
        whole("version", 1, std::numeric_limits<std::int64_t>::max()).value_or(known);
    if (version > known) {
        throw NewerFormat{fmt::format("{}: is from a newer Graft: its version is {}, and this "
                                      "reads {}",
                                      source->file->place(source->find("version")->source()),
                                      version, known)};
    }
}

void TomlTable::fail(const std::string& key, const std::string& cause) const {
    const toml::node* node = source->find(key);
    source->file->fail(node != nullptr ? node->source() : source->place,
                       fmt::format("'{}' {}", printable(key, 80), cause));
}

std::string tomlText(std::string_view bytes) {
    std::string text = "\"";
    const auto isPlainAscii = [](char c) {
        return c >= ' ' && c <= '~' && c != '%' && c != '"' && c != '\\';
    };
    if (std::all_of(bytes.begin(), bytes.end(), isPlainAscii)) {
        text += std::exchange(bytes, {});
    }
    while (!bytes.empty()) {
        const std::string_view before = bytes;
        const char32_t point = takeCodePoint(bytes).value_or(0);
        const bool isPlain = point >= ' ' && point != '%' && point != 0x7f;
        if (point == '"' || point == '\\') {
            text += '\\';
        }
        for (const char byte : before.substr(0, before.size() - bytes.size())) {
            text += isPlain ? std::string{byte}
                            : fmt::format("%{:02X}", static_cast<std::uint8_t>(byte));
        }
    }
    return text + '"';
}

std::string tomlValue(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        return tomlText(*text);
    }
    if (const auto* reference = std::get_if<Reference>(&value.data)) {
        return fmt::format("{{ object = {} }}", static_cast<std::int64_t>(reference->handle));
    }
    if (!std::holds_alternative<Value::List>(value.data)) {
        return tomlLiteral(value);
    }
    std::string items;
    for (const Value& item : std::get<Value::List>(value.data)) {
        items += items.empty() ? "" : ", ";
        items += tomlValue(item);
    }
    return fmt::format("[{}]", items);
}

} // namespace graft::host
