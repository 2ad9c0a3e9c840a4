#include "tools/catalog/web_page.hpp"

#include "catalog/descriptions.hpp"
#include "catalog/index_file.hpp"
#include "catalog/pictures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace graft::host {
namespace {

constexpr std::string_view generatorMark =
    R"(<meta name="generator" content="graft catalog build">)";

constexpr std::string_view pageHead = R"(<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src 'self'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mods for Graft</title>
<style>
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif;
  background: #1c2247; color: #d6f2ee; overflow-wrap: anywhere; }
h1, h2 { color: #ffc63f; margin: 0; }
a { color: #cdee7a; }
article { border-top: 2px solid #2c3c70; padding: 1rem 0; content-visibility: auto; }
code { background: #231a2e; padding: 0.2rem; }
img { image-rendering: pixelated; max-width: 100%; }
.icon { float: right; width: 64px; }
.facts { color: #aaa6b8; }
.problem { color: #f9a08c; }
</style>
)";

// For text and for attributes alike.
std::string escapedHtml(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        const bool isMarkup = std::string_view{"<>&\"'"}.find(c) != std::string_view::npos;
        escaped += isMarkup ? fmt::format("&#{};", static_cast<int>(c)) : std::string{c};
    }
    return escaped;
}

std::string htmlFact(std::string_view label, const std::vector<std::string>& items) {
    const std::string list = escapedHtml(fmt::to_string(fmt::join(items, ", ")));
    return list.empty() ? "" : fmt::format("{} {}. ", label, list);
}

std::string htmlImage(const std::string& hash, std::string_view kind) {
    return hash.empty() ? ""
                        : fmt::format("<img class=\"{}\" src=\"{}\" alt=\"\" loading=\"lazy\">\n",
                                      kind, picturePath(hash));
}

std::string htmlHeading(const Release& release) {
    const Manifest& mod = release.manifest;
    std::string html = fmt::format("<article id=\"{}\">\n{}<h2>{}</h2>\n<p class=\"facts\">{}{}",
                                   mod.name, htmlImage(release.icon, "icon"),
                                   escapedHtml(mod.title.empty() ? mod.name : mod.title),
                                   htmlFact("By", {mod.author}), htmlFact("Tags:", mod.tags));
    if (!mod.homepage.empty()) {
        html += fmt::format(R"(<a href="{}" rel="nofollow noreferrer">Homepage</a>)",
                            escapedHtml(mod.homepage));
    }
    return html +
           fmt::format("</p>\n{}<p>{}</p>\n<p><code>graft mods install {}{}</code></p>\n<ul>\n",
                       htmlImage(release.picture, "picture"), escapedHtml(mod.description),
                       mod.name.starts_with('-') ? "-- " : "", mod.name);
}

std::string htmlVersion(const Release& release) {
    const std::string check =
        release.problems.empty()
            ? (release.isChecked ? "It passed <code>graft check</code>." : "It was not checked.")
            : fmt::format("<span class=\"problem\">{}</span>",
                          htmlFact("It failed <code>graft check</code>:", release.problems));
    return fmt::format(
        "<li><a href=\"./{}\" title=\"SHA-256 {}\">Version {}</a>, {}. {}{}{}{}</li>\n",
        percentEncoded(release.file), release.sha256, release.manifest.version,
        sizeText(release.size), htmlFact("For", release.systems),
        htmlFact("Needs", dependencyTexts(release.manifest, false)),
        htmlFact("Does not work with", incompatibilityTexts(release.manifest)), check);
}

} // namespace

std::string webPageOf(const CatalogIndex& index, const std::string& publicKey) {
    std::string html = fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n{}\n{}<h1>Mods for Graft</h1>\n"
        "<p>To get these mods and their updates in the game, add this catalogue on the mods "
        "screen, "
        "with this page's address and the key below. Or run this, with the address for URL:</p>\n"
        "<p><code>graft mods add-catalog URL {}</code></p>\n",
        generatorMark, pageHead, publicKey);
    const std::vector<Release>& all = index.releases;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::string& name = all[i].manifest.name;
        if (i == 0 || all[i - 1].manifest.name != name) {
            html += htmlHeading(all[i]);
        }
        html += htmlVersion(all[i]);
        if (i + 1 == all.size() || all[i + 1].manifest.name != name) {
            html += "</ul>\n</article>\n";
        }
    }
    return html + "</html>\n";
}

bool isGeneratedPage(std::string_view page) {
    return page.find(generatorMark) != std::string_view::npos;
}

} // namespace graft::host
