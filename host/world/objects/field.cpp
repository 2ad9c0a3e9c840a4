#include "world/objects/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace graft::host {
namespace {

constexpr std::int64_t largestInteger = std::numeric_limits<std::int64_t>::max();

struct IntegerRange {
    std::int64_t low;
    std::int64_t high;
};

IntegerRange rangeOf(const FieldShape& shape) {
    const bool isSigned = shape.kind == GRAFT_FIELD_INT;
    const std::uint32_t bits = std::min(shape.width * 8 - (isSigned ? 1 : 0), 63U);
    const std::int64_t high = largestInteger >> (63 - bits);
    return {isSigned ? -high - 1 : 0, high};
}

Value readInteger(const FieldShape& shape, const std::byte* memory) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, memory, shape.width);
    const std::uint32_t spare = shape.kind == GRAFT_FIELD_INT ? 64 - shape.width * 8 : 0;
    const std::int64_t number = static_cast<std::int64_t>(bits << spare) >> spare;
    for (const EnumChoice& choice : shape.choices) {
        if (choice.value == number) {
            return {choice.name};
        }
    }
    if (shape.kind == GRAFT_FIELD_UINT && number < 0) {
        return {static_cast<double>(bits)};
    }
    return {number};
}

Value readItem(const FieldShape& shape, const std::byte* memory) {
    switch (shape.kind) {
    case GRAFT_FIELD_BOOL:
        return {load<std::uint8_t>(memory) != 0};
    case GRAFT_FIELD_FLOAT:
        return shape.width == 4 ? Value{shortestDecimal(load<float>(memory))}
                                : Value{load<double>(memory)};
    case GRAFT_FIELD_NAME:
        return {std::string{textOf(load<graft_name>(memory))}};
    case GRAFT_FIELD_VEC2:
    case GRAFT_FIELD_RECT: {
        Value::List numbers;
        for (std::size_t at = 0; at < shape.width; at += sizeof(float)) {
            numbers.push_back({shortestDecimal(load<float>(memory + at))});
        }
        return {std::move(numbers)};
    }
    case GRAFT_FIELD_COLOR:
        return {fmt::format("#{:08x}", load<graft_color>(memory))};
    case GRAFT_FIELD_HANDLE:
        return {Reference{load<graft_handle>(memory)}};
    default:
        return readInteger(shape, memory);
    }
}

std::optional<double> numberIn(const Value& value, Conversion conversion) {
    if (const auto* integer = std::get_if<std::int64_t>(&value.data)) {
        return static_cast<double>(*integer);
    }
    if (const auto* truth = std::get_if<bool>(&value.data)) {
        return conversion == Conversion::nearest ? std::optional{*truth ? 1.0 : 0.0} : std::nullopt;
    }
    const auto* real = std::get_if<double>(&value.data);
    return real != nullptr && std::isfinite(*real) ? std::optional{*real} : std::nullopt;
}

std::optional<std::int64_t> integerIn(const Value& value, Conversion conversion) {
    if (const auto* integer = std::get_if<std::int64_t>(&value.data)) {
        return *integer;
    }
    const std::optional<double> real = numberIn(value, conversion);
    if (!real || std::abs(*real) >= 0x1p63 ||
        (conversion == Conversion::exact && *real != std::round(*real))) {
        return std::nullopt;
    }
    return std::llround(*real);
}

bool writeInteger(const FieldShape& shape, std::byte* memory, const Value& value,
                  Conversion conversion) {
    std::optional<std::int64_t> number = integerIn(value, conversion);
    if (!shape.choices.empty()) {
        const auto* name = std::get_if<std::string>(&value.data);
        const auto chosen = std::ranges::find_if(shape.choices, [&](const EnumChoice& choice) {
            return name != nullptr ? choice.name == *name : choice.value == number;
        });
        number = chosen != shape.choices.end() ? std::optional{chosen->value} : std::nullopt;
    }
    if (!number) {
        return false;
    }
    const auto [low, high] = rangeOf(shape);
    const std::int64_t fitted = std::clamp(*number, low, high);
    std::memcpy(memory, &fitted, shape.width);
    return fitted == *number || conversion == Conversion::nearest;
}

bool writeFloat(std::byte* memory, const Value& value, Conversion conversion) {
    const std::optional<double> number = numberIn(value, conversion);
    if (!number || std::abs(*number) > static_cast<double>(std::numeric_limits<float>::max())) {
        return false;
    }
    store(memory, static_cast<float>(*number));
    return true;
}

bool writeFloats(const FieldShape& shape, std::byte* memory, const Value& value) {
    const auto* list = std::get_if<Value::List>(&value.data);
    bool fits = list != nullptr && list->size() * sizeof(float) == shape.width;
    for (std::size_t i = 0; fits && i < list->size(); ++i) {
        fits = writeFloat(memory + i * sizeof(float), (*list)[i], Conversion::exact);
    }
    return fits;
}

bool writeColor(std::byte* memory, const std::string& text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) {
        return false;
    }
    graft_color color = 0;
    const char* end = text.data() + text.size();
    const bool isHex = std::from_chars(text.data() + 1, end, color, 16).ptr == end;
    store<graft_color>(memory, text.size() == 7 ? color << 8U | 0xffU : color);
    return isHex;
}

template <class T> bool storeIfAny(std::byte* memory, const std::optional<T>& value) {
    if (value) {
        store(memory, *value);
    }
    return value.has_value();
}

bool writeItem(const FieldShape& shape, std::byte* memory, const Value& value, NameTable& names,
               Conversion conversion) {
    const auto* text = std::get_if<std::string>(&value.data);
    switch (shape.kind) {
    case GRAFT_FIELD_BOOL: {
        const std::optional<double> number = numberIn(value, Conversion::nearest);
        store(memory, number.value_or(0) != 0);
        return conversion == Conversion::nearest ? number.has_value()
                                                 : std::holds_alternative<bool>(value.data);
    }
    case GRAFT_FIELD_FLOAT:
        return shape.width == 4 ? writeFloat(memory, value, conversion)
                                : storeIfAny(memory, numberIn(value, conversion));
    case GRAFT_FIELD_NAME:
        return text != nullptr && storeIfAny(memory, std::optional{names.intern(*text)});
    case GRAFT_FIELD_VEC2:
    case GRAFT_FIELD_RECT:
        return writeFloats(shape, memory, value);
    case GRAFT_FIELD_COLOR:
        return text != nullptr && writeColor(memory, *text);
    case GRAFT_FIELD_HANDLE: {
        const auto* reference = std::get_if<Reference>(&value.data);
        return reference != nullptr && storeIfAny(memory, std::optional{reference->handle});
    }
    default:
        return writeInteger(shape, memory, value, conversion);
    }
}

bool writeList(const FieldShape& shape, std::byte* memory, const Value& value, NameTable& names,
               Conversion conversion) {
    const auto* list = std::get_if<Value::List>(&value.data);
    if (list == nullptr || (list->size() > shape.capacity && conversion == Conversion::exact)) {
        return false;
    }
    const std::size_t count = std::min<std::size_t>(list->size(), shape.capacity);
    store(memory, static_cast<std::uint32_t>(count));
    bool fits = true;
    for (std::size_t i = 0; fits && i < count; ++i) {
        fits = writeItem(shape, memory + GRAFT_LIST_ITEMS_OFFSET + i * shape.width, (*list)[i],
                         names, conversion);
    }
    return fits;
}

std::string itemExpectation(const FieldShape& shape) {
    switch (shape.kind) {
    case GRAFT_FIELD_BOOL:
        return "true or false";
    case GRAFT_FIELD_FLOAT:
        return "a number";
    case GRAFT_FIELD_NAME:
        return "text";
    case GRAFT_FIELD_VEC2:
        return "a point such as [8, 16]";
    case GRAFT_FIELD_RECT:
        return "a rectangle such as [0, 0, 16, 16]";
    case GRAFT_FIELD_COLOR:
        return "a colour such as \"#ffd23f\"";
    case GRAFT_FIELD_HANDLE:
        return "the id of exactly one object in the level";
    default:
        break;
    }
    std::string listed;
    for (const EnumChoice& choice : shape.choices) {
        listed += fmt::format("{} \"{}\"", listed.empty() ? "one of" : ",", choice.name);
    }
    const auto [low, high] = rangeOf(shape);
    return listed.empty() ? fmt::format("a whole number from {} to {}", low, high) : listed;
}

} // namespace

bool isValid(const FieldShape& shape) {
    const std::uint32_t width = shape.width;
    const auto hasWidth = [&]() {
        switch (shape.kind) {
        case GRAFT_FIELD_BOOL:
            return width == 1;
        case GRAFT_FIELD_INT:
        case GRAFT_FIELD_UINT:
            return width == 1 || width == 2 || width == 4 || width == 8;
        case GRAFT_FIELD_FLOAT:
            return width == 4 || width == 8;
        case GRAFT_FIELD_NAME:
            return width == sizeof(graft_name);
        case GRAFT_FIELD_RECT:
            return width == sizeof(graft_rect);
        case GRAFT_FIELD_COLOR:
            return width == sizeof(graft_color);
        case GRAFT_FIELD_VEC2:
        case GRAFT_FIELD_HANDLE:
            return width == 8;
        default:
            return false;
        }
    };
    return hasWidth() && shape.capacity <= FieldShape::longestList;
}

std::size_t byteSize(const FieldShape& shape) {
    return shape.capacity == 0
               ? shape.width
               : GRAFT_LIST_ITEMS_OFFSET + std::size_t{shape.capacity} * shape.width;
}

std::uint32_t listLength(const FieldShape& shape, const std::byte* memory) {
    return std::min(load<std::uint32_t>(memory), shape.capacity);
}

std::string expectation(const FieldShape& shape) {
    return shape.capacity == 0 ? itemExpectation(shape)
                               : fmt::format("a list of at most {}, each {}", shape.capacity,
                                             itemExpectation(shape));
}

double shortestDecimal(float number) {
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.begin(), text.end(), number).ptr;
    double wide = 0;
    std::from_chars(text.data(), end, wide);
    return static_cast<float>(wide) == number ? wide : static_cast<double>(number);
}

Value readValue(const FieldShape& shape, const std::byte* memory) {
    if (shape.capacity == 0) {
        return readItem(shape, memory);
    }
    Value::List items;
    for (std::size_t i = 0; i < listLength(shape, memory); ++i) {
        items.push_back(readItem(shape, memory + GRAFT_LIST_ITEMS_OFFSET + i * shape.width));
    }
    return {std::move(items)};
}

bool writeValue(const FieldShape& shape, std::byte* memory, const Value& value, NameTable& names,
                Conversion conversion) {
    std::vector<std::byte> draft(memory, memory + byteSize(shape));
    const bool fits = shape.capacity == 0
                          ? writeItem(shape, draft.data(), value, names, conversion)
                          : writeList(shape, draft.data(), value, names, conversion);
    if (fits) {
        std::copy(draft.begin(), draft.end(), memory);
    }
    return fits;
}

std::optional<Value> valueOf(const graft_property& property) {
    for (const std::uint32_t width : {16U, 8U, 4U, 1U}) {
        const FieldShape widest{property.kind, width, 0, {}};
        if (isValid(widest)) {
            return readItem(widest, reinterpret_cast<const std::byte*>(&property.value));
        }
    }
    return std::nullopt;
}

void readProperty(const FieldShape& shape, const std::byte* memory, NameTable& names,
                  graft_property& property) {
    if (shape.kind != GRAFT_FIELD_INT && shape.kind != GRAFT_FIELD_UINT &&
        shape.kind != GRAFT_FIELD_FLOAT) {
        property.kind = shape.kind;
        std::memcpy(&property.value, memory, shape.width);
        return;
    }
    const Value value = readValue(shape, memory);
    if (const auto* choice = std::get_if<std::string>(&value.data)) {
        property.kind = GRAFT_FIELD_NAME;
        property.value.text = names.intern(*choice);
    } else {
        const auto* whole = std::get_if<std::int64_t>(&value.data);
        property.kind = GRAFT_FIELD_FLOAT;
        property.value.number =
            whole != nullptr ? static_cast<double>(*whole) : std::get<double>(value.data);
    }
}

} // namespace graft::host
