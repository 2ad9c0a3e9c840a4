#include "editor/document/edits.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace graft::host::editor {
namespace {

bool isSameThing(const Thing& a, const Thing& b) {
    return a.type == b.type && a.id == b.id &&
           std::ranges::is_permutation(a.properties, b.properties);
}

} // namespace

std::vector<GridCell> lineOfCells(GridCell from, GridCell to) {
    const GridCell way = to - from;
    const std::int32_t steps = std::max(std::abs(way.column), std::abs(way.row));
    std::vector<GridCell> cells{from};
    for (std::int32_t step = 1; step <= steps; ++step) {
        const auto part = [&](std::int32_t whole) {
            return static_cast<std::int32_t>(
                std::lround(static_cast<double>(whole) * step / steps));
        };
        cells.push_back(from + GridCell{part(way.column), part(way.row)});
    }
    return cells;
}

std::set<std::string> Edits::namedKeys() const {
    std::set<std::string> keys{document.content().settings.setup.start};
    for (const EntryNumber entry : document.usedEntries()) {
        const std::vector<std::string> named = referencesOf(document.thing(entry), types);
        keys.insert(named.begin(), named.end());
    }
    return keys;
}

EntryNumber Edits::entryWithKey(const std::string& key) const {
    const std::vector<LegendEntry>& legend = document.content().legend;
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const auto entry = static_cast<EntryNumber>(i + 1);
        if (document.isLive(entry) && legend[i].stack.empty() && document.keyOf(entry) == key) {
            return entry;
        }
    }
    return 0;
}

std::string Edits::freeId(const std::string& wanted, const std::set<std::string>& taken) const {
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string id = wanted;
    for (int number = 2; entryWithKey(id) != 0 || taken.contains(id); ++number) {
        id = stem + std::to_string(number);
    }
    return id;
}

EntryNumber Edits::entryFor(const Thing& thing, char32_t wish) {
    if (const EntryNumber unused = thing.id.empty() ? 0 : entryWithKey(thing.id)) {
        document.setThing(unused, thing);
        return unused;
    }
    // A character that a property names must stay in one cell.
    const std::set<std::string> named = namedKeys();
    const std::vector<LegendEntry>& legend = document.content().legend;
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const auto entry = static_cast<EntryNumber>(i + 1);
        if (document.isLive(entry) && isSameThing(legend[i].thing, thing) &&
            !named.contains(document.keyOf(entry))) {
            return entry;
        }
    }
    std::u32string wishes(wish != 0 ? 1 : 0, wish);
    for (const LegendEntry& basic : types.basics) {
        wishes.append(basic.thing.type == thing.type ? 1 : 0, basic.character);
    }
    if (const char initial = labelOf(shortName(thing.type))[0]; initial >= 'A' && initial <= 'Z') {
        wishes += {static_cast<char32_t>(initial - 'A' + 'a'), static_cast<char32_t>(initial)};
    }
    return document.addEntry(thing, wishes);
}

Stack Edits::with(Stack things, EntryNumber added) const {
    const std::string& type = document.thing(added).type;
    const bool isTile = types.isTile(type);
    const auto givesWay = [&](EntryNumber entry) {
        const std::string& other = document.thing(entry).type;
        return other == type || (isTile && types.isTile(other));
    };
    if (const auto same = std::ranges::find(things, added);
        same != things.end() && std::ranges::count_if(things, givesWay) == 1) {
        return things;
    }
    std::erase_if(things, givesWay);
    things.insert(isTile ? things.begin() : things.end(), added);
    return things;
}

void Edits::removeOthers(const std::string& type) {
    std::vector<EntryNumber> entries = document.usedEntries();
    std::erase_if(entries, [&](EntryNumber entry) { return document.thing(entry).type != type; });
    for (const auto& [cell, entry] : document.placesOf(entries)) {
        Stack things = document.thingsAt(cell);
        std::erase(things, entry);
        document.setCell(cell, document.entryFor(things));
    }
}

void Edits::paint(std::span<const GridCell> cells, Thing brush) {
    const auto isInside = [&](GridCell cell) { return document.bounds().contains(cell); };
    if (std::ranges::none_of(cells, isInside)) {
        return;
    }
    brush.id.clear();
    // It may have been picked up in another level.
    brush = withReferences(brush, types, [&](const std::string& key) {
        return document.countOf(entryWithKey(key)) == 1 ? key : "";
    });
    if (types.isSingle(brush.type)) {
        cells = {&*std::find_if(cells.rbegin(), cells.rend(), isInside), 1};
        std::vector<EntryNumber> others = document.usedEntries();
        std::erase_if(others,
                      [&](EntryNumber entry) { return document.thing(entry).type != brush.type; });
        // The one that is there moves, and so keeps its properties and its id.
        if (const std::vector<Placed> old = document.placesOf(others);
            old.size() == 1 && brush.properties.empty()) {
            const Stack things = document.thingsAt(old[0].cell);
            move({{old[0].cell, old[0].cell},
                  std::ranges::find(things, old[0].entry) - things.begin()},
                 cells[0] - old[0].cell);
            return;
        }
        removeOthers(brush.type);
    }
    const EntryNumber entry = entryFor(brush);
    std::map<EntryNumber, EntryNumber> painted; // by what was there
    for (const GridCell cell : cells) {
        if (isInside(cell)) {
            const auto [result, isNew] = painted.try_emplace(document.at(cell));
            if (isNew) {
                result->second = document.entryFor(with(document.thingsAt(cell), entry));
            }
            document.setCell(cell, result->second);
        }
    }
}

void Edits::erase(std::span<const GridCell> cells) {
    for (const GridCell cell : cells) {
        if (document.bounds().contains(cell)) {
            document.setCell(cell, 0);
        }
    }
}

std::vector<GridCell> Edits::regionAt(GridCell start) const {
    if (!document.bounds().contains(start)) {
        return {};
    }
    const auto tilesAt = [&](GridCell cell) {
        Stack things = document.thingsAt(cell);
        std::erase_if(things,
                      [&](EntryNumber entry) { return !types.isTile(document.thing(entry).type); });
        return things;
    };
    const LevelContent& content = document.content();
    const Stack wanted = tilesAt(start);
    std::vector<std::optional<bool>> matches(content.legend.size() + 1); // by entry
    std::vector<bool> isSeen(content.cells.size());
    std::vector<GridCell> region;
    const auto visit = [&](GridCell cell) {
        if (!document.bounds().contains(cell) || isSeen[cell.row * content.columns + cell.column]) {
            return;
        }
        isSeen[cell.row * content.columns + cell.column] = true;
        std::optional<bool>& isSame = matches[document.at(cell)];
        if (!isSame) {
            isSame = tilesAt(cell) == wanted;
        }
        if (*isSame) {
            region.push_back(cell);
        }
    };
    visit(start);
    for (std::size_t done = 0; done < region.size();) {
        const GridCell cell = region[done++];
        for (const GridCell side :
             {GridCell{1, 0}, GridCell{-1, 0}, GridCell{0, 1}, GridCell{0, -1}}) {
            visit(cell + side);
        }
    }
    return region;
}

std::optional<Placed> Edits::thingOf(const Selection& selection) const {
    const Stack things = document.thingsAt(selection.area.first);
    if (!selection.only || *selection.only >= things.size()) {
        return std::nullopt;
    }
    return Placed{selection.area.first, things[*selection.only]};
}

void Edits::change(const Selection& one, Thing changed) {
    const std::optional<Placed> placed = thingOf(one);
    if (!placed || changed == document.thing(placed->entry)) {
        return;
    }
    const bool isAlone = document.countOf(placed->entry) == 1;
    const std::string oldKey = document.keyOf(placed->entry);
    if (!isAlone && changed.id == document.thing(placed->entry).id) {
        changed.id.clear(); // the others keep it
    }
    const EntryNumber holder = changed.id.empty() ? 0 : entryWithKey(changed.id);
    if (holder != 0 && !(isAlone && holder == placed->entry)) {
        throw Error{fmt::format("another thing already has the id '{}'", printable(changed.id))};
    }
    // Without its id it is called by its character, which may be another's id.
    const std::string character = textOf(document.content().legend[placed->entry - 1U].character);
    const EntryNumber rival = changed.id.empty() ? entryWithKey(character) : 0;
    if (isAlone && (rival == 0 || rival == placed->entry)) {
        document.setThing(placed->entry, std::move(changed));
        const std::string newKey = document.keyOf(placed->entry);
        renameKeys([&](const std::string& key) { return key == oldKey ? newKey : key; });
        return;
    }
    Stack things = document.thingsAt(placed->cell);
    things[one.only.value_or(0)] = entryFor(changed);
    document.setCell(placed->cell, document.entryFor(things));
}

std::string Edits::keyFor(const Selection& one) {
    const std::optional<Placed> placed = thingOf(one);
    if (!placed) {
        return {};
    }
    Thing thing = document.thing(placed->entry);
    // A key is part of the name by which saves know a thing, so one that will do is kept.
    if (document.countOf(placed->entry) == 1) {
        return document.keyOf(placed->entry);
    }
    thing.id = freeId(shortName(thing.type) + "1");
    change(one, thing);
    return thing.id;
}

void Edits::renameKeys(const std::function<std::string(const std::string&)>& rename) {
    for (const EntryNumber entry : document.usedEntries()) {
        document.setThing(entry, withReferences(document.thing(entry), types, rename));
    }
    LevelSettings settings = document.content().settings;
    settings.setup.start = settings.setup.start.empty() ? "" : rename(settings.setup.start);
    document.setSettings(std::move(settings));
}

void Edits::commit() {
    if (!document.hasOpenStep()) {
        return;
    }
    std::set<std::string> gone;
    std::int64_t gems = 0;
    bool hasOtherGems = false;
    for (std::size_t i = 0; i < document.content().legend.size(); ++i) {
        const auto entry = static_cast<EntryNumber>(i + 1);
        const std::size_t count = document.countOf(entry);
        if (count == 0 && (document.countBeforeStep(entry) > 0 || document.isNewInStep(entry))) {
            gone.insert(document.keyOf(entry));
        }
        if (const TypeFacts* type = types.find(document.thing(entry).type);
            type != nullptr && type->isGem) {
            gems += static_cast<std::int64_t>(count);
            hasOtherGems = hasOtherGems || count != document.countBeforeStep(entry);
        }
    }
    if (!gone.empty()) {
        renameKeys([&](const std::string& key) { return gone.contains(key) ? "" : key; });
    }
    if (hasOtherGems) {
        LevelSettings settings = document.content().settings;
        settings.gems = static_cast<std::uint32_t>(std::min<std::int64_t>(gems, 99));
        document.setSettings(std::move(settings));
    }
    document.commit();
}

} // namespace graft::host::editor
