#include "session/answerer.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "formats/source_text.hpp"
#include "media/text/lettering.hpp"

#include <fmt/format.h>

namespace graft::host {

Answer Answerer::answer(const Question& question) {
    try {
        return {
            {},
            std::visit([this](const auto& asked) { return wire::encode(this->resultOf(asked)); },
                       question)};
    } catch (const Error& error) {
        return {printable(error.what()), {}};
    }
}

const PluginFile& Answerer::readerOf(std::uint32_t plugin, const std::string& path) {
    // A lone level's folder may be anybody's, and it has no code to ask for a file with.
    if (!isLoading || plugin >= plugins.size() || !plugins[plugin]->hasLibrary) {
        throw Error{path + ": a file must first be read in GRAFT_PLUGIN or in describe"};
    }
    std::set<std::string>& paths = uses[plugin].paths;
    if (paths.size() == mostFiles && !paths.contains(path)) {
        throw Error{fmt::format("{}: a plugin may read at most {} files", path, mostFiles)};
    }
    paths.insert(path);
    return *plugins[plugin];
}

std::string Answerer::resultOf(const questions::ReadFile& question) {
    const PluginFile& plugin = readerOf(question.plugin, question.path);
    std::size_t& total = uses[question.plugin].bytes;
    const auto bytes =
        total <= mostBytes ? plugin.data->bytes(plugin.files, question.path) : nullptr;
    total += bytes ? bytes->size() : 0;
    if (!bytes || total > mostBytes) {
        throw Error{fmt::format("{}: a plugin may read at most {} MiB in all", question.path,
                                mostBytes / mebibyte)};
    }
    return question.isText ? decodeText(*bytes, question.path) : *bytes;
}

Sheet Answerer::resultOf(const questions::ReadSheet& question) {
    const PluginFile& plugin = readerOf(question.plugin, question.path);
    return plugin.data->sheet(plugin.files, question.path);
}

TextLayout Answerer::resultOf(const questions::LayOutText& question) {
    return layOutAsShown(question.text, question.wrapAt);
}

} // namespace graft::host
