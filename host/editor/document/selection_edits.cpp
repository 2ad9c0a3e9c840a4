// The Edits that act on a selection.
#include "editor/document/edits.hpp"

#include "editor/document/level_writer.hpp"

namespace graft::host::editor {

Edits::Lifted Edits::thingsOf(const Selection& selection) const {
    Lifted things;
    if (const std::optional<Placed> one = thingOf(selection)) {
        things.push_back(*one);
    } else if (!selection.only) {
        for (const GridCell cell : selection.area.cells()) {
            for (const EntryNumber entry : document.thingsAt(cell)) {
                things.push_back({cell, entry});
            }
        }
    }
    return things;
}

void Edits::remove(const Selection& selection) {
    if (!selection.only) {
        erase(selection.area.cells());
    } else if (const std::optional<Placed> one = thingOf(selection)) {
        Stack things = document.thingsAt(one->cell);
        things.erase(things.begin() + static_cast<std::ptrdiff_t>(*selection.only));
        document.setCell(one->cell, document.entryFor(things));
    }
}

// The things of one cell arrive together, so that they do not take each other's place.
Selection Edits::drop(const Lifted& things, Selection selection) {
    for (auto next = things.begin(); next != things.end();) {
        const GridCell cell = next->cell;
        Stack staying = document.thingsAt(cell);
        Stack arriving;
        for (; next != things.end() && next->cell == cell; ++next) {
            staying = with(staying, arriving.emplace_back(next->entry));
            std::erase(staying, next->entry);
        }
        const bool hasTile = types.isTile(document.thing(arriving.front()).type);
        if (selection.only) {
            selection.only = hasTile ? 0 : staying.size();
        }
        staying.insert(hasTile ? staying.begin() : staying.end(), arriving.begin(), arriving.end());
        document.setCell(cell, document.entryFor(staying));
    }
    return selection;
}

Selection Edits::move(const Selection& selection, GridCell offset) {
    const CellArea room{GridCell{} - selection.area.first,
                        document.bounds().last - selection.area.last};
    offset = room.nearest(offset);
    if (offset == GridCell{}) {
        return selection;
    }
    Lifted things = thingsOf(selection);
    remove(selection);
    for (Placed& thing : things) {
        thing.cell = thing.cell + offset;
    }
    return drop(things, {selection.area.movedBy(offset), selection.only});
}

Selection Edits::flip(const Selection& selection, bool isHorizontal) {
    if (const std::optional<Placed> one = thingOf(selection)) {
        change(selection, flipped(document.thing(one->entry), types, isHorizontal));
        return selection;
    }
    Lifted things = thingsOf(selection);
    std::map<EntryNumber, EntryNumber> mirrored;
    const GridCell sum = selection.area.first + selection.area.last;
    for (auto& [cell, entry] : things) {
        const auto [twin, isNew] = mirrored.try_emplace(entry, entry);
        if (isNew) {
            Thing turned = flipped(document.thing(entry), types, isHorizontal);
            if (document.countOf(entry) == 1) {
                document.setThing(entry, turned);
            } else if (turned != document.thing(entry)) {
                turned.id.clear();
                twin->second = entryFor(turned);
            }
        }
        entry = twin->second;
        cell = isHorizontal ? GridCell{sum.column - cell.column, cell.row}
                            : GridCell{cell.column, sum.row - cell.row};
    }
    remove(selection);
    return drop(things, selection);
}

std::string Edits::copy(const Selection& selection) const {
    static const SourcePtr blank = readLevelSource("map = '''\n.\n'''\n", "", Origin::game);
    Document part{blank};
    part.resize({{}, selection.area.last - selection.area.first});
    std::map<EntryNumber, EntryNumber> copies;
    std::map<GridCell, Stack> cells;
    const std::set<std::string> named = namedKeys();
    for (const auto& [cell, entry] : thingsOf(selection)) {
        const auto [copied, isNew] = copies.try_emplace(entry);
        if (isNew) {
            Thing thing = document.thing(entry);
            thing.id = named.contains(document.keyOf(entry)) ? document.keyOf(entry) : thing.id;
            copied->second =
                part.addEntry(thing, {&document.content().legend[entry - 1U].character, 1});
        }
        cells[cell - selection.area.first].push_back(copied->second);
    }
    for (const auto& [cell, things] : cells) {
        part.setCell(cell, part.entryFor(things));
    }
    return textOf(part);
}

// By the key that each has in the part.
std::map<std::string, std::string> Edits::idsForPasted(const Document& part) const {
    const std::vector<EntryNumber> used = part.usedEntries();
    std::set<std::string> named;
    for (const EntryNumber entry : used) {
        const std::vector<std::string> keys = referencesOf(part.thing(entry), types);
        named.insert(keys.begin(), keys.end());
    }
    std::map<std::string, std::string> ids;
    std::set<std::string> taken;
    for (const EntryNumber entry : used) {
        const std::string key = part.keyOf(entry);
        const bool isCharacter = key == textOf(part.content().legend[entry - 1U].character);
        if (isCharacter && !named.contains(key)) {
            continue;
        }
        const bool isWord = !isCharacter && key.size() > 1;
        // What was cut comes back with its own id.
        const bool isFree =
            isWord && document.countOf(entryWithKey(key)) == 0 && !taken.contains(key);
        ids[key] =
            isFree ? key : freeId(isWord ? key : shortName(part.thing(entry).type) + "1", taken);
        taken.insert(ids[key]);
    }
    return ids;
}

Selection Edits::paste(const LevelContent& other, GridCell corner) {
    const Document part{std::make_shared<const LevelSource>(LevelSource{{}, {}, {}, other})};
    const GridCell last = document.bounds().last;
    document.resize(
        {{}, {std::max(last.column, other.columns - 1), std::max(last.row, other.rows - 1)}});
    corner = CellArea{{}, document.bounds().last - part.bounds().last}.nearest(corner);

    const std::vector<EntryNumber> used = part.usedEntries();
    for (const EntryNumber entry : used) {
        if (types.isSingle(part.thing(entry).type)) {
            removeOthers(part.thing(entry).type);
        }
    }
    std::map<std::string, std::string> ids = idsForPasted(part);
    std::map<EntryNumber, EntryNumber> entries;
    for (const EntryNumber entry : used) {
        Thing thing = withReferences(part.thing(entry), types, [&](const std::string& key) {
            const bool isHere = document.countOf(entryWithKey(key)) == 1;
            return ids.contains(key) ? ids[key] : key.substr(0, isHere ? key.size() : 0);
        });
        thing.id = ids.contains(part.keyOf(entry)) ? ids[part.keyOf(entry)] : "";
        const char32_t character = other.legend[entry - 1U].character;
        entries[entry] = entryFor(thing, character);
    }
    Lifted things = part.placesOf(used);
    for (auto& [cell, entry] : things) {
        cell = cell + corner;
        entry = entries[entry];
    }
    const bool isOne = things.size() == 1 && other.cells.size() == 1;
    return drop(things, {part.bounds().movedBy(corner),
                         isOne ? std::optional<std::size_t>{0} : std::nullopt});
}

} // namespace graft::host::editor
