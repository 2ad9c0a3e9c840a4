// What the tools do to a document. Each adds to its open step, and may throw as its changes do.
#pragma once

#include "editor/document/things.hpp"

namespace graft::host::editor {

/// All that is in an area, or one of the things in one cell.
struct Selection {
    CellArea area;
    std::optional<std::size_t> only{}; ///< its place in the cell's stack
    friend bool operator==(const Selection&, const Selection&) = default;
};

/// With no gap, and with both ends.
[[nodiscard]] std::vector<GridCell> lineOfCells(GridCell from, GridCell to);

class Edits {
public:
    Edits(Document& edited, const TypeIndex& known) : document(edited), types(known) {}

    /// A tile takes the place of a cell's tile, and an object that of one of its own type. Cells
    /// outside the level are passed over.
    void paint(std::span<const GridCell> cells, Thing brush);
    void erase(std::span<const GridCell> cells);
    /// The cells that can be reached from this one, and have the same tiles.
    [[nodiscard]] std::vector<GridCell> regionAt(GridCell start) const;

    /// Nothing if the selection is not of one thing that is there.
    [[nodiscard]] std::optional<Placed> thingOf(const Selection& selection) const;
    /// Only this one, though others share its entry. Throws an Error if its id is another's.
    void change(const Selection& one, Thing changed);
    /// The key by which a property can name this one, which is given an id if need be.
    [[nodiscard]] std::string keyFor(const Selection& one);

    // Each gives what is selected afterwards.
    /// No further than the level's edge.
    Selection move(const Selection& selection, GridCell offset);
    Selection flip(const Selection& selection, bool isHorizontal);
    /// The level grows if the other does not fit in it.
    Selection paste(const LevelContent& other, GridCell corner);
    void remove(const Selection& selection);
    /// As the text of a level.
    [[nodiscard]] std::string copy(const Selection& selection) const;

    /// Ends the open step, with the references to what it removed dropped, and the gems counted.
    void commit();

private:
    using Lifted = std::vector<Placed>;

    [[nodiscard]] Lifted thingsOf(const Selection& selection) const;
    [[nodiscard]] std::set<std::string> namedKeys() const;
    [[nodiscard]] EntryNumber entryWithKey(const std::string& key) const;
    [[nodiscard]] std::string freeId(const std::string& wanted,
                                     const std::set<std::string>& taken = {}) const;
    [[nodiscard]] std::map<std::string, std::string> idsForPasted(const Document& part) const;
    [[nodiscard]] EntryNumber entryFor(const Thing& thing, char32_t wish = 0);
    [[nodiscard]] Stack with(Stack things, EntryNumber added) const;
    Selection drop(const Lifted& things, Selection selection);
    void removeOthers(const std::string& type);
    void renameKeys(const std::function<std::string(const std::string&)>& rename);

    Document& document;
    const TypeIndex& types;
};

} // namespace graft::host::editor
