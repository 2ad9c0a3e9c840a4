#include "formats/located_json.hpp"

#include "base/text.hpp"
#include "formats/json.hpp"
#include "formats/source_text.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace graft::host {
namespace {

// The library gives no places with its events, but the stream shows how far it has read.
class LocatedJsonBuilder final : public nlohmann::json::json_sax_t {
public:
    LocatedJsonBuilder(std::string source, const std::string& name)
        : text(std::move(source)), stream(text), fileName(name) {}

    LocatedJson build() {
        nlohmann::json::sax_parse(stream, this);
        return std::move(root);
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override {
        return add({.kind = Kind::truth, .number = value ? 1. : 0.});
    }
    bool number_integer(number_integer_t value) override { return addNumber(value); }
    bool number_unsigned(number_unsigned_t value) override { return addNumber(value); }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override {
        return addNumber(value);
    }
    bool string(string_t& value) override {
        return add({.kind = Kind::text, .text = std::move(value)});
    }
    bool binary(binary_t& /*value*/) override { return add({}); }
    bool key(string_t& value) override {
        nextKey = std::move(value);
        return true;
    }
    bool start_object(std::size_t /*count*/) override { return add({.kind = Kind::object}); }
    bool start_array(std::size_t /*count*/) override { return add({.kind = Kind::list}); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        open.pop_back();
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        std::string_view cause = jsonErrorText(error);
        if (cause.starts_with("parse error")) {
            cause.remove_prefix(cause.find(": ") + 2);
        }
        const std::size_t offset = std::min(position > 0 ? position - 1 : 0, text.size());
        throw Error{fmt::format("{}: {}", placeOf(fileName, text, offset), printable(cause, 300))};
    }

private:
    using Kind = LocatedJson::Kind;

    bool addNumber(auto value) {
        return add({.kind = Kind::number, .number = static_cast<double>(value)});
    }

    bool add(LocatedJson value) {
        // The last character read may be the one after a number, and so the end of its line.
        const std::streamoff read = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        for (; counted + 1 < read; ++counted) {
            line += text[static_cast<std::size_t>(counted)] == '\n' ? 1 : 0;
        }
        if (++values > LocatedJson::mostValues) {
            throw Error{fmt::format("{}:{}: it has more than the limit of {} values", fileName,
                                    line, LocatedJson::mostValues)};
        }
        if (open.size() > LocatedJson::deepestNesting) {
            throw Error{fmt::format("{}:{}: it is nested past the limit of {}", fileName, line,
                                    LocatedJson::deepestNesting)};
        }
        value.line = line;
        value.key = std::exchange(nextKey, {});
        LocatedJson& added = open.empty() ? root : open.back()->items.emplace_back();
        added = std::move(value);
        if (added.kind == Kind::list || added.kind == Kind::object) {
            open.push_back(&added);
        }
        return true;
    }

    std::string text;
    std::istringstream stream;
    const std::string& fileName;
    LocatedJson root;
    std::vector<LocatedJson*> open;
    std::string nextKey;
    std::streamoff counted = 0;
    std::uint32_t line = 1;
    std::size_t values = 0;
};

} // namespace

const LocatedJson* LocatedJson::find(std::string_view wanted) const {
    const auto found = std::ranges::find(items, wanted, &LocatedJson::key);
    return found != items.end() ? &*found : nullptr;
}

LocatedJson parseLocatedJson(std::string_view bytes, const std::string& fileName) {
    return LocatedJsonBuilder{decodeText(bytes, fileName), fileName}.build();
}

} // namespace graft::host
