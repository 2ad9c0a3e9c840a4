// A field's values on their way into and out of a snapshot's column.
#pragma once

#include "base/wire.hpp"
#include "world/snapshot/snapshot.hpp"

#include <span>

namespace graft::host {

/// Gives each name its index in a pool's list of names.
class NameIndex {
public:
    explicit NameIndex(std::vector<std::string>& list) : names(list) {}

    std::uint32_t of(graft_name name) {
        return !names.empty() && name.id == last.first ? last.second : search(name);
    }

private:
    std::uint32_t search(graft_name name);

    std::vector<std::string>& names;
    std::pair<std::uint64_t, std::uint32_t> last; ///< neighbours mostly share their state
    std::unordered_map<std::uint64_t, std::uint32_t> known;
};

/// Appends the field at `memory`.
void appendCell(Column& column, const std::byte* memory, NameIndex& names);

/// Whether its cells are the field's bytes as they are.
[[nodiscard]] inline bool isPlain(const FieldShape& shape) {
    return shape.capacity == 0 && shape.kind != GRAFT_FIELD_NAME;
}
/// Appends the plain field at `offset` in each object.
void appendCells(Column& column, std::span<const std::byte* const> objects, std::uint32_t offset);

/// Reads a column's cells in order. Throws wire::Malformed.
class CellReader {
public:
    CellReader(const Column& column, const std::vector<graft_name>& poolNames)
        : shape(column.shape), names(poolNames), reader(column.cells) {}

    /// Into a field of the column's own shape.
    void read(std::byte* memory);
    [[nodiscard]] Value nextValue();

private:
    void readItem(std::byte* memory);

    const FieldShape& shape;
    const std::vector<graft_name>& names;
    wire::Reader reader;
};

[[nodiscard]] std::vector<graft_name> internAll(const std::vector<std::string>& texts,
                                                NameTable& table);

} // namespace graft::host
