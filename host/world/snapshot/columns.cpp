#include "world/snapshot/columns.hpp"

namespace graft::host {
namespace {

void appendItem(Column& column, const std::byte* memory, NameIndex& names) {
    if (column.shape.kind == GRAFT_FIELD_NAME) {
        wire::write(column.cells, names.of(load<graft_name>(memory)));
    } else {
        column.cells.append(reinterpret_cast<const char*>(memory), column.shape.width);
    }
}

// A width that the compiler knows makes each copy one instruction.
template <std::size_t Width>
void gather(char* cells, std::span<const std::byte* const> objects, std::uint32_t offset) {
    for (const std::byte* object : objects) {
        std::memcpy(std::exchange(cells, cells + Width), object + offset, Width);
    }
}

} // namespace

std::uint32_t NameIndex::search(graft_name name) {
    const auto [entry, isNew] =
        known.try_emplace(name.id, static_cast<std::uint32_t>(names.size()));
    if (isNew) {
        names.emplace_back(textOf(name));
    }
    last = *entry;
    return entry->second;
}

void appendCell(Column& column, const std::byte* memory, NameIndex& names) {
    if (column.shape.capacity == 0) {
        appendItem(column, memory, names);
        return;
    }
    const std::uint32_t length = listLength(column.shape, memory);
    wire::write(column.cells, length);
    const std::byte* items = memory + GRAFT_LIST_ITEMS_OFFSET;
    if (column.shape.kind != GRAFT_FIELD_NAME) {
        column.cells.append(reinterpret_cast<const char*>(items),
                            std::size_t{length} * column.shape.width);
        return;
    }
    for (std::size_t i = 0; i < length; ++i) {
        appendItem(column, items + i * column.shape.width, names);
    }
}

void appendCells(Column& column, std::span<const std::byte* const> objects, std::uint32_t offset) {
    const std::size_t before = column.cells.size();
    column.cells.resize(before + objects.size() * column.shape.width);
    char* const cells = column.cells.data() + before;
    switch (column.shape.width) {
    case 1:
        return gather<1>(cells, objects, offset);
    case 2:
        return gather<2>(cells, objects, offset);
    case 4:
        return gather<4>(cells, objects, offset);
    case 8:
        return gather<8>(cells, objects, offset);
    default:
        return gather<sizeof(graft_rect)>(cells, objects, offset);
    }
}

void CellReader::read(std::byte* memory) {
    if (shape.capacity == 0) {
        readItem(memory);
        return;
    }
    const auto length = reader.next<std::uint32_t>();
    wire::Reader::require(length <= shape.capacity);
    store(memory, length);
    for (std::size_t i = 0; i < length; ++i) {
        readItem(memory + GRAFT_LIST_ITEMS_OFFSET + i * shape.width);
    }
}

Value CellReader::nextValue() {
    std::vector<std::byte> memory(byteSize(shape));
    read(memory.data());
    return readValue(shape, memory.data());
}

void CellReader::readItem(std::byte* memory) {
    if (shape.kind == GRAFT_FIELD_NAME) {
        const auto index = reader.next<std::uint32_t>();
        wire::Reader::require(index < names.size());
        store(memory, names[index]);
    } else if (shape.kind == GRAFT_FIELD_BOOL) {
        store(memory, reader.next<bool>());
    } else {
        reader.take(memory, shape.width);
    }
}

std::vector<graft_name> internAll(const std::vector<std::string>& texts, NameTable& table) {
    std::vector<graft_name> names;
    names.reserve(texts.size());
    for (const std::string& text : texts) {
        names.push_back(table.intern(text));
    }
    return names;
}

} // namespace graft::host
