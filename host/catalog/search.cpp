#include "catalog/search.hpp"

#include "assets/file_names.hpp"
#include "base/text.hpp"

#include <array>
#include <set>

namespace graft::host {
namespace {

bool passesFilter(const ModListing& listing, const ModFilter& filter) {
    switch (filter.kind) {
    case ModFilter::Kind::installed:
        return listing.installed != nullptr;
    case ModFilter::Kind::updates:
        return listing.hasUpdate;
    case ModFilter::Kind::tag:
        return std::ranges::count(listing.manifest().tags, filter.tag) > 0;
    case ModFilter::Kind::all:
        break;
    }
    return true;
}

} // namespace

ModDirectory::ModDirectory(Catalogs known, Inventory found)
    : catalogs(std::move(known)), inventory(std::move(found)) {
    std::set<const InstalledMod*> listed;
    for (const ModCatalog& catalog : catalogs) {
        const std::vector<Release>& all = catalog.index->releases;
        for (auto next = all.begin(); next != all.end();) {
            const auto first = next;
            const std::string& name = first->manifest.name;
            next = std::find_if(first, all.end(),
                                [&](const Release& other) { return other.manifest.name != name; });
            const auto usable = std::find_if(first, next, runsOnThisSystem);
            ModListing listing{&*(usable != next ? usable : first), &catalog.id};
            if (const InstalledMod* mod = inventory.find(name);
                mod != nullptr && mod->source == catalog.id) {
                listing.installed = *listed.insert(mod).first;
                listing.hasUpdate = planner().updateFor(*mod) != nullptr;
            }
            add(std::move(listing));
        }
    }
    for (const InstalledMod& mod : inventory.mods) {
        if (!listed.contains(&mod)) {
            add({&mod.release, &mod.source, &mod});
        }
    }
    std::ranges::stable_sort(listings, {}, &ModListing::foldedTitle);

    std::map<std::string_view, std::size_t> counts;
    for (const ModListing& listing : listings) {
        for (const std::string& tag : listing.manifest().tags) {
            ++counts[tag];
        }
    }
    for (const auto& [tag, count] : counts) {
        tagCounts.emplace_back(tag, count);
    }
    std::ranges::stable_sort(tagCounts, std::greater{}, [](const auto& tag) { return tag.second; });
}

void ModDirectory::add(ModListing listing) {
    const Manifest& manifest = listing.manifest();
    std::string text =
        manifest.name + ' ' + manifest.title + ' ' + manifest.author + ' ' + manifest.description;
    for (const std::string& tag : manifest.tags) {
        text += ' ' + tag;
    }
    listing.foldedTitle = foldedForSearch(listing.title());
    listing.foldedText = foldedForSearch(text);
    updates += listing.hasUpdate ? 1 : 0;
    listings.push_back(std::move(listing));
}

std::vector<const ModListing*> ModDirectory::search(const std::string& text,
                                                    const ModFilter& filter) const {
    const std::string wanted = foldedForSearch(text);
    const std::vector<std::string_view> words = split(wanted, ' ');
    const auto hasWords = [&](std::string_view searched) {
        return std::ranges::all_of(words, [&](std::string_view word) {
            return searched.find(word) != std::string_view::npos;
        });
    };
    std::array<std::vector<const ModListing*>, 3> ranks;
    for (const ModListing& listing : listings) {
        if (passesFilter(listing, filter) && hasWords(listing.foldedText)) {
            const std::string_view name{listing.foldedText.data(), listing.foldedText.find(' ')};
            const bool isExact = name == wanted || listing.foldedTitle == wanted;
            ranks[isExact ? 0 : (hasWords(name) || hasWords(listing.foldedTitle) ? 1 : 2)]
                .push_back(&listing);
        }
    }
    for (const std::size_t rank : {1, 2}) {
        ranks[0].insert(ranks[0].end(), ranks[rank].begin(), ranks[rank].end());
    }
    return std::move(ranks[0]);
}

} // namespace graft::host
