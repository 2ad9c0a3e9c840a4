#include "cli/outputs.hpp"

#include "base/error.hpp"

namespace graft::host {

Outputs::Outputs(const Arguments& arguments, const Folders& folders) {
    using Kind = OutputFile::Kind;
    for (const auto& [name, kind] : {std::pair{arguments.dump, Kind::dump},
                                     {arguments.screenshot, Kind::picture},
                                     {arguments.record, Kind::recording}}) {
        if (!name.empty() && name != "-") {
            files.try_emplace(name, name, kind, folders);
        }
    }
}

void Outputs::check() {
    for (auto& [name, file] : files) {
        file.check();
    }
}

void Outputs::write(const std::map<std::string, std::string>& bytesByName,
                    const StandardOutput& output) {
    std::string failures;
    for (const auto& [name, bytes] : bytesByName) {
        try {
            name == "-" ? output.write(bytes) : files.at(name).write(bytes);
        } catch (const Error& error) {
            failures.append(failures.empty() ? "" : ". ").append(error.what());
        }
    }
    if (!failures.empty()) {
        throw Error{failures};
    }
}

} // namespace graft::host
