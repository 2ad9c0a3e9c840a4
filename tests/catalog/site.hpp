// A catalogue on a real web server on loopback: see serve.py.
#pragma once

#include "catalog/index_file.hpp"
#include "catalog/records.hpp"
#include "catalog/zip_writer.hpp"
#include "os/tool.hpp"
#include "support/eventually.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>

#include <map>

namespace graft::host {

class CatalogSite : public Scratch {
public:
    using Files = std::map<std::string, std::string>;

    explicit CatalogSite(bool usesTls = false) {
        write("secret.key", key.fileText());
        write("fault", "");
        write("log", "");
        fs::create_directory(folder);
        std::vector<std::string> command{"python3", "-S",
                                         std::string{GRAFT_SOURCE_DIR} + "/tests/catalog/serve.py",
                                         folder.string(), (*this / "").string()};
        if (usesTls) {
            const std::string tlsKey = (*this / "tls.key").string();
            static_cast<void>(runTool({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                                       "ec_paramgen_curve:P-256", "-nodes", "-subj",
                                       "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1",
                                       "-keyout", tlsKey, "-out", certificate().string()}));
            command.insert(command.end(), {certificate().string(), tlsKey});
        }
        server = std::jthread{
            [command](const std::stop_token& stop) { static_cast<void>(runTool(command, stop)); }};
        if (!eventually([&] { return stampOf(*this / "port").has_value(); })) {
            throw Error{"the web server did not start"};
        }
        id = {
            fmt::format("http{}://127.0.0.1:{}/", usesTls ? "s" : "", readFile(*this / "port", 9)),
            key.publicKey()};
    }

    /// Writes a mod's archive, and lists it without `graft catalog build`, which takes longer.
    /// `requirement` is as in mod.toml, and `rest` is the rest of that file.
    Release& add(const std::string& name, const std::string& version,
                 const std::string& requirement = {}, const std::string& rest = {},
                 Files files = {}) {
        files["mod.toml"] =
            fmt::format("name = '{}'\nversion = '{}'\nrequires = [{}]\n{}", name, version,
                        requirement.empty() ? "" : "'" + requirement + "'", rest);
        Release& release = list(name, version, files);
        if (!requirement.empty()) {
            release.manifest.dependencies = {parseDependency(requirement, false)};
        }
        return release;
    }

    Release& list(const std::string& name, const std::string& version, const Files& files) {
        const Scratch source;
        for (const auto& [path, bytes] : files) {
            source.write("mod/" + path, bytes);
        }
        Release release{.file = fmt::format("{} #{}.zip", name, version),
                        .systems = {"linux", "windows"}};
        writeZip(source / "mod", folder / release.file);
        const std::string bytes = readFile(folder / release.file, 64 * mebibyte);
        release.size = bytes.size();
        release.sha256 = sha256Of(bytes);
        release.manifest.name = name;
        release.manifest.version = version;
        return index.releases.emplace_back(std::move(release));
    }

    void publish() {
        ++index.serial;
        writeFile(folder / indexFileName, writeIndex(index, key));
    }

    void fail(const std::string& fault) const { write("fault", fault); }
    [[nodiscard]] std::string requests() const { return readFile(*this / "log", mebibyte); }
    [[nodiscard]] fs::path certificate() const { return *this / "tls.pem"; }

    fs::path folder = *this / "www";
    SecretKey key = SecretKey::generate();
    CatalogId id;
    CatalogIndex index;
    std::jthread server;
};

/// Each file below the folder, with its bytes.
[[nodiscard]] inline CatalogSite::Files filesBelow(const fs::path& folder) {
    CatalogSite::Files files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder, missing}) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(folder).generic_string()] =
                readFile(entry.path(), 64 * mebibyte);
        }
    }
    return files;
}

} // namespace graft::host
