#include "editor/document/document.hpp"

#include "base/error.hpp"

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

#include <limits>
#include <set>

namespace graft::host::editor {
namespace {

// Those that are easy to tell apart and to type come first. None needs an escape in a map.
char32_t firstFree(const std::set<char32_t>& taken, std::u32string_view wishes) {
    std::u32string usual{wishes};
    usual +=
        U"abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNOPQRSTUVWXYZ23456789&%@$*+=-~^<>/|!?()[]{}:;_#";
    for (const char32_t character : usual) {
        if (!taken.contains(character)) {
            return character;
        }
    }
    // Accented letters, and then ideographs, which are enough for the largest legend.
    char32_t character = U'\u00c0';
    while (taken.contains(character)) {
        character = character == U'\u017f' ? U'\u3400' : character + 1;
    }
    return character;
}

} // namespace

std::string textOf(char32_t character) {
    std::string text;
    boost::locale::utf::utf_traits<char>::encode(character, std::back_inserter(text));
    return text;
}

Document::Document(SourcePtr opened) : origin(std::move(opened)), now(origin->content) {
    recount();
}

Stack Document::thingsAt(GridCell cell) const {
    const EntryNumber entry = bounds().contains(cell) ? at(cell) : 0;
    if (entry == 0) {
        return {};
    }
    const Stack& stack = now.legend[entry - 1U].stack;
    return stack.empty() ? Stack{entry} : stack;
}

std::string Document::keyOf(EntryNumber entry) const {
    return thing(entry).id.empty() ? textOf(now.legend[entry - 1U].character) : thing(entry).id;
}

std::vector<EntryNumber> Document::usedEntries() const {
    std::vector<EntryNumber> used;
    for (std::size_t entry = 1; entry < counts.size(); ++entry) {
        if (counts[entry] > 0 && now.legend[entry - 1].stack.empty()) {
            used.push_back(static_cast<EntryNumber>(entry));
        }
    }
    return used;
}

std::vector<Placed> Document::placesOf(const std::vector<EntryNumber>& entries) const {
    std::vector<char> isWanted(counts.size());
    for (const EntryNumber entry : entries) {
        isWanted[entry] = 1;
    }
    const auto wants = [&](EntryNumber entry) { return isWanted[entry] != 0; };
    for (std::size_t i = 0; i < now.legend.size(); ++i) {
        if (std::ranges::any_of(now.legend[i].stack, wants)) {
            isWanted[i + 1] = 1;
        }
    }
    std::vector<Placed> places;
    const auto end = entries.empty() ? now.cells.begin() : now.cells.end();
    for (auto next = now.cells.begin(); (next = std::find_if(next, end, wants)) != end; ++next) {
        const auto index = static_cast<std::int32_t>(next - now.cells.begin());
        const GridCell cell{index % now.columns, index / now.columns};
        for (const EntryNumber entry : thingsAt(cell)) {
            if (wants(entry)) {
                places.push_back({cell, entry});
            }
        }
    }
    return places;
}

EntryNumber Document::append(LegendEntry entry, std::u32string_view wishes) {
    std::set<char32_t> taken;
    for (std::size_t i = 0; i < now.legend.size(); ++i) {
        const std::string& id = now.legend[i].thing.id;
        if (isLive(i + 1)) {
            taken.insert(now.legend[i].character);
            // A character is its entry's key, so it must differ from every id.
            auto next = id.begin();
            const char32_t first = boost::locale::utf::utf_traits<char>::decode(next, id.end());
            taken.insert(next == id.end() ? first : 0);
        }
    }
    if (taken.size() >= Level::mostPrefabs ||
        now.legend.size() == std::numeric_limits<EntryNumber>::max()) {
        throw Error{
            fmt::format("a level cannot have more than {} different things", Level::mostPrefabs)};
    }
    entry.character = firstFree(taken, wishes);
    const auto number = static_cast<EntryNumber>(now.legend.size() + 1);
    record(EntryChange{number, std::move(entry)});
    return number;
}

EntryNumber Document::addEntry(Thing added, std::u32string_view wishes) {
    return append({0, std::move(added)}, wishes);
}

EntryNumber Document::entryFor(const Stack& things) {
    if (things.size() <= 1) {
        return things.empty() ? 0 : things.front();
    }
    if (things.size() > mostInACell) {
        throw Error{fmt::format("a cell cannot hold more than {} things", mostInACell)};
    }
    for (std::size_t i = 0; i < now.legend.size(); ++i) {
        if (isLive(i + 1) && now.legend[i].stack == things) {
            return static_cast<EntryNumber>(i + 1);
        }
    }
    return append({0, {}, things}, U"&%@+");
}

void Document::setCell(GridCell cell, EntryNumber entry) {
    if (at(cell) == entry) {
        return;
    }
    if (!hasOpenStep() || !std::holds_alternative<CellChanges>(open.changes.back())) {
        record(CellChanges{});
    }
    apply(std::get<CellChanges>(open.changes.back())
              .cells.emplace_back(CellChange{indexOf(cell), entry}));
    versionNow = ++lastVersion;
}

void Document::setThing(EntryNumber entry, Thing changed) {
    if (changed != thing(entry)) {
        record(
            EntryChange{entry, LegendEntry{now.legend[entry - 1U].character, std::move(changed)}});
    }
}

void Document::setSettings(LevelSettings changed) {
    std::ranges::sort(changed.setup.flags, {}, &SavedFlag::name);
    if (changed != now.settings) {
        record(std::move(changed));
    }
}

void Document::resize(CellArea area) {
    if (area.columns() < 1 || area.rows() < 1 ||
        std::max(area.columns(), area.rows()) > std::int64_t{Level::longestSide} ||
        std::int64_t{area.columns()} * area.rows() > Level::mostCells) {
        throw Error{fmt::format("a level has from 1 to {} cells a side, and at most {} in all",
                                Level::longestSide, Level::mostCells)};
    }
    if (area == bounds()) {
        return;
    }
    for (std::int32_t row = 0; row < now.rows; ++row) {
        for (std::int32_t column = 0; column < now.columns; ++column) {
            if (!area.contains({column, row})) {
                setCell({column, row}, 0);
            }
        }
    }
    record(Resize{area});
}

void Document::replace(SourcePtr other) {
    LevelContent content = other->content;
    record(Replacement{std::move(other), std::move(content)});
}

void Document::record(Change change) {
    if (!hasOpenStep()) {
        open.version = versionNow;
    }
    std::visit([this](auto& held) { apply(held); }, open.changes.emplace_back(std::move(change)));
    versionNow = ++lastVersion;
}

void Document::commit() {
    if (hasOpenStep()) {
        for (Change& change : open.changes) {
            if (auto* cells = std::get_if<CellChanges>(&change)) {
                cells->cells.shrink_to_fit();
            }
        }
        past.push_back(std::exchange(open, {}));
        future.clear();
        countsBefore = counts;
    }
}

void Document::rollBack() {
    if (hasOpenStep()) {
        reverse(open);
        open = {};
    }
}

void Document::undo() {
    reverse(future.emplace_back(std::move(past.back())));
    past.pop_back();
}

void Document::redo() {
    reverse(past.emplace_back(std::move(future.back())));
    future.pop_back();
}

// It leaves the step ready to be reversed again.
void Document::reverse(Step& step) {
    std::ranges::reverse(step.changes);
    for (Change& change : step.changes) {
        std::visit([this](auto& held) { apply(held); }, change);
    }
    std::swap(step.version, versionNow);
    countsBefore = counts;
}

Document Document::withoutHistory() const {
    Document copy;
    copy.origin = origin;
    copy.now = now;
    copy.counts = copy.countsBefore = counts;
    return copy;
}

std::size_t Document::historyBytes() const {
    std::size_t bytes = 0;
    for (const std::vector<Step>* steps : {&past, &future}) {
        for (const Step& step : *steps) {
            bytes += sizeof step + step.changes.capacity() * sizeof(Change);
            for (const Change& change : step.changes) {
                if (const auto* cells = std::get_if<CellChanges>(&change)) {
                    bytes += cells->cells.capacity() * sizeof(CellChange);
                } else if (const auto* other = std::get_if<Replacement>(&change)) {
                    bytes += other->content.cells.size() * sizeof(EntryNumber) +
                             other->source->bytes.size() + other->source->text.size();
                }
            }
        }
    }
    return bytes;
}

void Document::apply(CellChange& change) {
    count(now.cells[change.index], -1);
    count(change.entry, 1);
    std::swap(now.cells[change.index], change.entry);
}

void Document::apply(CellChanges& change) {
    std::ranges::reverse(change.cells);
    for (CellChange& cell : change.cells) {
        apply(cell);
    }
}

void Document::apply(EntryChange& change) {
    if (!change.entry) {
        change.entry = std::move(now.legend.back());
        now.legend.pop_back();
    } else if (change.number > now.legend.size()) {
        now.legend.push_back(std::move(*change.entry));
        change.entry.reset();
    } else {
        std::swap(now.legend[change.number - 1U], *change.entry);
    }
    counts.resize(now.legend.size() + 1);
}

void Document::apply(LevelSettings& change) {
    std::swap(now.settings, change);
}

void Document::apply(Resize& change) {
    const CellArea area = change.area;
    std::vector<EntryNumber> cells(static_cast<std::size_t>(area.columns()) * area.rows());
    const std::int32_t left = std::max(area.first.column, 0);
    const std::int32_t width = std::min(area.last.column + 1, now.columns) - left;
    for (std::int32_t row = std::max(area.first.row, 0);
         width > 0 && row < std::min(area.last.row + 1, now.rows); ++row) {
        const GridCell to = GridCell{left, row} - area.first;
        std::copy_n(&now.cells[indexOf({left, row})], width,
                    &cells[to.row * area.columns() + to.column]);
    }
    change.area = bounds().movedBy(GridCell{} - area.first);
    shifted = shifted - area.first;
    now.columns = area.columns();
    now.rows = area.rows();
    now.cells = std::move(cells);
}

void Document::apply(Replacement& change) {
    std::swap(origin, change.source);
    std::swap(now, change.content);
    recount();
}

void Document::count(EntryNumber entry, std::int32_t difference) {
    if (entry != 0) {
        counts[entry] += difference;
        for (const EntryNumber part : now.legend[entry - 1U].stack) {
            counts[part] += difference;
        }
    }
}

void Document::recount() {
    counts.assign(now.legend.size() + 1, 0);
    for (const EntryNumber entry : now.cells) {
        count(entry, 1);
    }
    countsBefore = counts;
}

} // namespace graft::host::editor
