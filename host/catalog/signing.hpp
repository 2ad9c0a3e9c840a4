// Ed25519 signatures and SHA-256, by libsodium. Keys, signatures and hashes are hexadecimal text.
#pragma once

#include "os/files.hpp"

#include <array>

namespace graft::host {

inline constexpr std::size_t signatureDigits = 128;

/// Call it before any function of libsodium.
void startSodium();
[[nodiscard]] const unsigned char* sodiumBytes(std::string_view text);

[[nodiscard]] std::string sha256Of(std::string_view bytes);
/// Whether it is as `sha256Of` writes one, and so safe in a path.
[[nodiscard]] bool isSha256(std::string_view text);

/// In lower case, from one as a person has pasted it. Throws an Error.
[[nodiscard]] std::string parsePublicKey(std::string_view text);
[[nodiscard]] bool isSignedBy(std::string_view publicKey, std::string_view signature,
                              std::string_view message);

class SecretKey {
public:
    [[nodiscard]] static SecretKey generate();
    /// Throws an Error, which never quotes the file.
    [[nodiscard]] static SecretKey read(const fs::path& file);

    /// What `read` reads.
    [[nodiscard]] std::string fileText() const;
    [[nodiscard]] std::string publicKey() const;
    [[nodiscard]] std::string sign(std::string_view message) const;

private:
    using Seed = std::array<unsigned char, 32>;

    explicit SecretKey(const Seed& from);

    Seed seed;
    std::array<unsigned char, 32> publicPart{};
    std::array<unsigned char, 64> secretPart{};
};

} // namespace graft::host
