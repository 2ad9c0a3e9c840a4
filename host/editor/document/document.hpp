// A level that is being edited, and its history. It knows nothing of types, files or the screen.
#pragma once

#include "editor/document/cells.hpp"
#include "levels/level_source.hpp"

namespace graft::host::editor {

/// Of the legend, from 1. In a cell, 0 is nothing.
using EntryNumber = std::uint16_t;

/// One thing in one cell.
struct Placed {
    GridCell cell;
    EntryNumber entry = 0;
    friend bool operator==(const Placed&, const Placed&) = default;
};

/// Changes gather in an open step, which `commit` makes one step of the history. Each change throws
/// an Error if it would take the level past a limit; call `rollBack` then.
class Document {
public:
    explicit Document(SourcePtr opened);

    /// Its legend also has entries that were made and are no longer used: see `isWritten`.
    [[nodiscard]] const LevelContent& content() const { return now; }
    [[nodiscard]] const LevelSource& source() const { return *origin; }
    /// The same again when undoing or redoing comes back to a state.
    [[nodiscard]] std::uint64_t version() const { return versionNow; }
    /// How far resizing has moved the level's things, to the right and down.
    [[nodiscard]] GridCell shift() const { return shifted; }

    [[nodiscard]] CellArea bounds() const { return {{}, {now.columns - 1, now.rows - 1}}; }
    /// The cell must be in the level.
    [[nodiscard]] EntryNumber at(GridCell cell) const { return now.cells[indexOf(cell)]; }
    [[nodiscard]] Stack thingsAt(GridCell cell) const;
    [[nodiscard]] const Thing& thing(EntryNumber entry) const {
        return now.legend[entry - 1U].thing;
    }
    /// What other things' properties call it.
    [[nodiscard]] std::string keyOf(EntryNumber entry) const;
    [[nodiscard]] std::size_t countOf(EntryNumber entry) const { return counts[entry]; }
    [[nodiscard]] std::size_t countBeforeStep(EntryNumber entry) const {
        return entry < countsBefore.size() ? countsBefore[entry] : 0;
    }
    [[nodiscard]] bool isNewInStep(std::size_t entry) const { return entry >= countsBefore.size(); }
    /// The entries of the things that are in the level.
    [[nodiscard]] std::vector<EntryNumber> usedEntries() const;
    /// Of those entries, in reading order.
    [[nodiscard]] std::vector<Placed> placesOf(const std::vector<EntryNumber>& entries) const;
    [[nodiscard]] bool isWritten(EntryNumber entry) const {
        return entry <= origin->content.legend.size() || counts[entry] > 0;
    }
    /// Whether it was written when the open step began, or has been made since. No other is used
    /// again.
    [[nodiscard]] bool isLive(std::size_t entry) const {
        return entry <= origin->content.legend.size() || isNewInStep(entry) ||
               countsBefore[entry] > 0;
    }

    /// It takes the first of `wishes` that is free as its character, or else any.
    [[nodiscard]] EntryNumber addEntry(Thing added, std::u32string_view wishes);
    /// Of the entry that puts these things in a cell. It is made if need be.
    [[nodiscard]] EntryNumber entryFor(const Stack& things);
    void setCell(GridCell cell, EntryNumber entry);
    void setThing(EntryNumber entry, Thing changed);
    void setSettings(LevelSettings changed);
    /// To this area, which may reach outside the level.
    void resize(CellArea area);
    /// Starts afresh from another text.
    void replace(SourcePtr other);

    [[nodiscard]] bool hasOpenStep() const { return !open.changes.empty(); }
    void commit();
    void rollBack();
    [[nodiscard]] bool canUndo() const { return !past.empty(); }
    [[nodiscard]] bool canRedo() const { return !future.empty(); }
    // There must be no open step.
    void undo();
    void redo();
    [[nodiscard]] Document withoutHistory() const;
    /// About how much memory the history takes.
    [[nodiscard]] std::size_t historyBytes() const;

private:
    Document() = default;

    // Each holds the other state, so that applying it again takes it back.
    struct CellChange {
        std::uint32_t index = 0;
        EntryNumber entry = 0;
    };
    struct CellChanges {
        std::vector<CellChange> cells;
    };
    struct EntryChange {
        EntryNumber number = 0;
        std::optional<LegendEntry> entry; ///< the last one may come and go
    };
    struct Resize {
        CellArea area; ///< whatever lies outside it has been cleared
    };
    struct Replacement {
        SourcePtr source;
        LevelContent content;
    };
    using Change = std::variant<CellChanges, EntryChange, LevelSettings, Resize, Replacement>;

    struct Step {
        std::vector<Change> changes;
        std::uint64_t version = 0;
    };

    [[nodiscard]] std::uint32_t indexOf(GridCell cell) const {
        return static_cast<std::uint32_t>(cell.row * now.columns + cell.column);
    }
    [[nodiscard]] EntryNumber append(LegendEntry entry, std::u32string_view wishes);
    void record(Change change);
    void reverse(Step& step);
    void apply(CellChange& change);
    void apply(CellChanges& change);
    void apply(EntryChange& change);
    void apply(LevelSettings& change);
    void apply(Resize& change);
    void apply(Replacement& change);
    void count(EntryNumber entry, std::int32_t difference);
    void recount();

    SourcePtr origin;
    LevelContent now;
    GridCell shifted;
    std::vector<std::uint32_t> counts;       ///< of cells, by entry, with those that stacks give
    std::vector<std::uint32_t> countsBefore; ///< the open step
    std::uint64_t versionNow = 0;
    std::uint64_t lastVersion = 0;
    Step open;
    std::vector<Step> past;
    std::vector<Step> future;
};

/// As UTF-8.
[[nodiscard]] std::string textOf(char32_t character);

} // namespace graft::host::editor
