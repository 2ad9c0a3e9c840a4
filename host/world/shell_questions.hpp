// The world's side of its questions to the shell, and the answers that it keeps.
#pragma once

#include "base/error.hpp"
#include "base/wire.hpp"
#include "model/questions.hpp"

#include <map>
#include <tuple>
#include <utility>

namespace graft::host {

/// Each call throws an Error with the shell's words, if the shell has no result to give.
class ShellQuestions {
public:
    void connect(AskShell asker) { askShell = std::move(asker); }

    /// Kept for as long as the plugins are loaded, so later calls need no file.
    [[nodiscard]] const std::string& file(std::uint32_t plugin, std::string_view path,
                                          bool isText) {
        std::tuple key{plugin, checkedPath(path), isText};
        if (const auto known = files.find(key); known != files.end()) {
            return known->second;
        }
        std::string bytes = ask(questions::ReadFile{plugin, std::get<1>(key), isText});
        return files[std::move(key)] = std::move(bytes);
    }

    [[nodiscard]] Sheet sheet(std::uint32_t plugin, std::string_view path) const {
        return ask(questions::ReadSheet{plugin, checkedPath(path)});
    }

    /// Only for drawing.
    [[nodiscard]] TextLayout layOut(std::string_view text, float wrapAt) {
        constexpr std::size_t mostKept = 1024;
        std::pair key{std::string{text.substr(0, questions::LayOutText::longestText)}, wrapAt};
        if (const auto known = layouts.find(key); known != layouts.end()) {
            return known->second;
        }
        if (layouts.size() == mostKept) {
            layouts.clear();
        }
        TextLayout layout = ask(questions::LayOutText{key.first, wrapAt});
        return layouts[std::move(key)] = std::move(layout);
    }

    /// Before each list of requests, since the player may have changed the language or the device.
    void forgetLayouts() { layouts.clear(); }

private:
    static std::string checkedPath(std::string_view path) {
        if (path.size() > questions::ReadFile::longestPath) {
            throw Error{"the path of a file may have at most " +
                        std::to_string(questions::ReadFile::longestPath) + " bytes"};
        }
        return std::string{path};
    }

    template <class Asked> [[nodiscard]] typename Asked::Result ask(Asked question) const {
        const Answer answer =
            askShell ? askShell(std::move(question)) : Answer{"this world has no game to ask", {}};
        if (!answer.error.empty()) {
            throw Error{answer.error};
        }
        return wire::decode<typename Asked::Result>(answer.result);
    }

    AskShell askShell;
    std::map<std::tuple<std::uint32_t, std::string, bool>, std::string> files;
    std::map<std::pair<std::string, float>, TextLayout> layouts;
};

} // namespace graft::host
