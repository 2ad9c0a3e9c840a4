#include "editor/document/review.hpp"

#include "base/text.hpp"
#include "media/text/translations.hpp"

namespace graft::host::editor {
namespace {

/// A solid thing that names a flag, and does not set it when touched, is taken to wait for it.
struct FlagUsers {
    std::vector<EntryNumber> waiting;
    std::vector<EntryNumber> setting;
    bool isSetOtherwise = false; ///< by the level, or by a type with no such property, as coins are
};

class Reviewer {
public:
    Reviewer(const Document& edited, const TypeIndex& known) : document(edited), types(known) {}

    Review run() {
        for (const SavedFlag& flag : document.content().settings.setup.flags) {
            flags[flag.name].isSetOtherwise = true;
        }
        const std::vector<EntryNumber> used = document.usedEntries();
        for (const EntryNumber entry : used) {
            byKey[document.keyOf(entry)] = entry;
        }
        for (const EntryNumber entry : used) {
            if (const TypeFacts* type = types.find(document.thing(entry).type)) {
                sort(entry, *type);
            }
        }
        for (const auto& [cell, entry] : document.placesOf(wanted)) {
            places[entry].push_back(cell);
        }
        for (const auto& [from, to] : references) {
            link(from, to, false);
        }
        for (const EntryNumber gem : gems) {
            review.gems.insert(review.gems.end(), places[gem].begin(), places[gem].end());
        }
        std::ranges::sort(review.gems);
        if (types.isProbed) {
            addProblems();
        }
        return std::move(review);
    }

private:
    void sort(EntryNumber entry, const TypeFacts& type) {
        const Thing& thing = document.thing(entry);
        hasGoal = hasGoal || type.finishes;
        if (types.isHero(thing.type)) {
            review.hero = thing;
        }
        if (type.isGem) {
            gems.push_back(wanted.emplace_back(entry));
        }
        std::set<std::string> setOtherwise = type.flagsSet;
        for (const PropertySummary& property : type.summary.properties) {
            const std::string flag = namesFlag(property) ? textIn(valueOf(thing, property)) : "";
            if (!flag.empty()) {
                const bool sets = setOtherwise.erase(textIn(property.defaultValue)) > 0;
                (type.isSolid && !sets ? flags[flag].waiting : flags[flag].setting)
                    .push_back(entry);
                wanted.push_back(entry);
            }
        }
        for (const std::string& flag : setOtherwise) {
            flags[flag].isSetOtherwise = true;
        }
        for (const std::string& key : referencesOf(thing, types)) {
            if (const auto target = byKey.find(key); target != byKey.end()) {
                references.emplace_back(entry, target->second);
                wanted.insert(wanted.end(), {entry, target->second});
            }
        }
    }

    void link(EntryNumber from, EntryNumber to, bool isFlag) {
        for (const GridCell start : places[from]) {
            for (const GridCell end : places[to]) {
                if (review.links.size() == Review::mostLinks) {
                    return;
                }
                review.links.push_back({start, end, isFlag});
            }
        }
    }

    void addProblems() {
        if (!review.hero) {
            review.problems.push_back({tr("There is no hero. Place one from the palette.")});
        }
        if (!hasGoal) {
            review.problems.push_back({tr("There is no goal. Place one from the palette.")});
        }
        for (const auto& [flag, users] : flags) {
            for (const EntryNumber gate : users.waiting) {
                for (const EntryNumber opener : users.setting) {
                    link(opener, gate, true);
                }
                if (users.setting.empty() && !users.isSetOtherwise) {
                    review.problems.push_back(
                        {tr("{thing}: nothing opens it, since nothing sets the flag '{flag}'.",
                            {{"thing", labelOf(shortName(document.thing(gate).type))},
                             {"flag", printable(flag, 60)}}),
                         places[gate].front()});
                }
            }
        }
    }

    const Document& document;
    const TypeIndex& types;
    Review review;
    bool hasGoal = false;
    std::map<std::string, EntryNumber> byKey;
    std::map<std::string, FlagUsers> flags;
    std::vector<std::pair<EntryNumber, EntryNumber>> references;
    std::vector<EntryNumber> gems;
    std::vector<EntryNumber> wanted; ///< whose places are needed
    std::map<EntryNumber, std::vector<GridCell>> places;
};

} // namespace

Review reviewOf(const Document& document, const TypeIndex& types) {
    return Reviewer{document, types}.run();
}

} // namespace graft::host::editor
