// The shell's side of a world's questions.
#pragma once

#include "model/questions.hpp"
#include "mods/plugin_file.hpp"

#include <set>

namespace graft::host {

/// For one world. Any of its plugins may have forged a question.
class Answerer {
public:
    /// For each plugin.
    static constexpr std::size_t mostFiles = 256;
    static constexpr std::size_t mostBytes = 64 * mebibyte;

    explicit Answerer(std::vector<PluginPtr> loadOrder)
        : plugins(std::move(loadOrder)), uses(plugins.size()) {}

    [[nodiscard]] Answer answer(const Question& question);
    /// No file is given out from now on.
    void endLoading() { isLoading = false; }

private:
    struct Use {
        std::set<std::string> paths;
        std::size_t bytes = 0;
    };

    const PluginFile& readerOf(std::uint32_t plugin, const std::string& path);

    std::string resultOf(const questions::ReadFile& question);
    Sheet resultOf(const questions::ReadSheet& question);
    static TextLayout resultOf(const questions::LayOutText& question);

    std::vector<PluginPtr> plugins;
    std::vector<Use> uses; ///< one for each plugin
    bool isLoading = true;
};

} // namespace graft::host
